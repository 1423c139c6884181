package queenside;

import java.lang.reflect.Array;
import java.util.*;

/** Values as text. That of numbers, strings, collections and maps by name is JSON. */
final class Text {
  /** It looks at no more of a value than there is room for. */
  static String of(Object value, int room) {
    StringBuilder text = new StringBuilder();
    append(value, text, room);
    return text.length() <= room ? text.toString() : text.substring(0, room - 1) + "…";
  }

  static String keyOf(Object[] args) {
    StringBuilder key = new StringBuilder();
    for (Object each : args) {
      key.append(' ');
      if (each instanceof Number || each instanceof Character || each instanceof Boolean || each instanceof Enum) key.append(each);
      else if (each instanceof CharSequence) key.append(((CharSequence) each).length());
      else if (each instanceof Collection) key.append(((Collection<?>) each).size());
      else if (each instanceof Map) key.append(((Map<?, ?>) each).size());
      else if (each != null && each.getClass().isArray()) key.append(Array.getLength(each));
    }
    return key.toString();
  }

  private static void append(Object value, StringBuilder text, int room) {
    if (value instanceof char[]) value = new String((char[]) value);
    if (value == null || value instanceof Number || value instanceof Boolean) text.append(value);
    else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
      text.append('"');
      for (char each : value.toString().toCharArray()) {
        if (each >= ' ' && each != '"' && each != '\\' && each < 127) text.append(each);
        else text.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
      }
      text.append('"');
    } else if (value instanceof Map.Entry) {
      append(((Map.Entry<?, ?>) value).getKey(), text, room);
      append(((Map.Entry<?, ?>) value).getValue(), text.append(": "), room);
    } else if (value instanceof Map || value instanceof Collection || value.getClass().isArray()) {
      Collection<?> items = value instanceof Map ? ((Map<?, ?>) value).entrySet() : value instanceof Collection ? (Collection<?>) value : null;
      Iterator<?> rest = items == null ? null : items.iterator();
      text.append(value instanceof Map ? '{' : '[');
      for (int at = 0, count = items == null ? Array.getLength(value) : items.size(); at < count && text.length() <= room; at++) {
        append(rest == null ? Array.get(value, at) : rest.next(), text.append(at > 0 ? ", " : ""), room);
      }
      text.append(value instanceof Map ? '}' : ']');
    } else text.append(value.getClass().getSimpleName());
  }
}
