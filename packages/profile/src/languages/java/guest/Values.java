package queenside;

import java.lang.reflect.Array;
import java.util.*;

/** Shows, keys and copies a program's values. */
final class Values {
  /** It is JSON where it can be, and looks at no more of a value than there is room for. */
  static String show(Object value, int room) {
    StringBuilder text = new StringBuilder();
    append(value, text, room);
    return text.length() <= room ? text.toString() : text.substring(0, room - 1) + "…";
  }

  static String keyOf(int function, Object[] args) {
    StringBuilder key = new StringBuilder().append(function);
    for (Object each : args) {
      key.append(' ');
      if (each instanceof Number || each instanceof Character || each instanceof Boolean
          || each instanceof Enum)
        key.append(each);
      else if (each instanceof CharSequence) key.append(((CharSequence) each).length());
      else if (each instanceof Collection) key.append(((Collection<?>) each).size());
      else if (each instanceof Map) key.append(((Map<?, ?>) each).size());
      else if (each != null && each.getClass().isArray()) key.append(Array.getLength(each));
    }
    return key.toString();
  }

  /** A shallow one, where the class allows. */
  static Object copy(Object value) {
    if (!(value instanceof Cloneable)) return value;
    try {
      if (!value.getClass().isArray()) return value.getClass().getMethod("clone").invoke(value);
      Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
      System.arraycopy(value, 0, copy, 0, Array.getLength(value));
      return copy;
    } catch (ReflectiveOperationException hidden) {
      return value;
    }
  }

  private static void append(Object value, StringBuilder text, int room) {
    if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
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
    } else if (value instanceof Map) {
      appendAll(((Map<?, ?>) value).entrySet(), text.append('{'), room).append('}');
    } else if (value instanceof Collection) {
      appendAll((Collection<?>) value, text.append('['), room).append(']');
    } else if (value.getClass().isArray()) {
      Object[] items = new Object[Math.min(room, Array.getLength(value))];
      for (int at = 0; at < items.length; at++) items[at] = Array.get(value, at);
      append(Arrays.asList(items), text, room);
    } else text.append(value.getClass().getSimpleName());
  }

  private static StringBuilder appendAll(Collection<?> items, StringBuilder text, int room) {
    for (Iterator<?> rest = items.iterator(); rest.hasNext() && text.length() <= room;) {
      append(rest.next(), text, room);
      if (rest.hasNext()) text.append(", ");
    }
    return text;
  }
}
