package queenside;

import java.nio.charset.StandardCharsets;
import java.util.*;

/** The words of planNumbers, in their order, and then the input and the arguments in Base64. */
final class Plan {
  static final int PLAIN = 0, MERGE = 2;
  final double mode, size, seed, limitMs, limitCalls, keepOutput, mostOutput, trace, room;
  final double cutDepth, hides, crowd, draw, burstDepth, burstCalls;
  final double[] functions, skip, weights;
  final byte[] input;
  final List<String> args = new ArrayList<>();

  Plan(String line) {
    Iterator<String> words = Arrays.asList(line.split(" ", -1)).iterator();
    mode = number(words);
    size = number(words);
    seed = number(words);
    limitMs = number(words);
    limitCalls = number(words);
    keepOutput = number(words);
    mostOutput = number(words);
    trace = number(words);
    room = number(words);
    cutDepth = number(words);
    hides = number(words);
    crowd = number(words);
    draw = number(words);
    burstDepth = number(words);
    burstCalls = number(words);
    functions = numbers(words);
    skip = numbers(words);
    weights = numbers(words);
    input = Base64.getDecoder().decode(words.next());
    while (words.hasNext())
      args.add(new String(Base64.getDecoder().decode(words.next()), StandardCharsets.UTF_8));
  }

  static double number(Iterator<String> words) { return Double.parseDouble(words.next()); }

  static double[] numbers(Iterator<String> words) {
    double[] list = new double[(int) number(words)];
    for (int at = 0; at < list.length; at++) list[at] = number(words);
    return list;
  }
}
