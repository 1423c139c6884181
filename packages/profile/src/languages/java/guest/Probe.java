package queenside;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.net.*;
import java.util.*;
import java.util.concurrent.Callable;

/** Runs a Java program plan after plan, as run/protocol.ts describes. An instance is one run, and takes what it prints. */
public final class Probe extends OutputStream {
  static final int PLAIN = 0, MERGE = 2, MOST_FUEL = 1 << 16;
  static final double LARGEST = 1e300;
  static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();
  static final PrintStream HOST = System.out;

  /** Calls pass unseen while there is fuel. One that does not count costs none. */
  static long fuel;
  static final int[] COST = new int[1024];
  static OutputStream nowhere;
  public static Probe run;
  public static int size;
  public static Random random;

  /** Unwinds a program whose run is over. */
  static final class Stop extends Error {}

  /** A watched call. */
  static final class Call {
    Call caller, known;
    int function, depth;
    long visits;
    double weight = 1, total, solutions;
    Object value;
    Object[] traced;
  }

  static final class Level { double weights, seen, kept, mass, next; }

  public interface Action { void run() throws Exception; }

  // In the order of planNumbers.
  final Iterator<String> words;
  final double mode, seed, limitMs, limitCalls, keepOutput, mostOutput, traceLength, room, cutDepth, hides, crowd, burstDepth, burstCalls;
  final double[] skip, weights;
  final Random draws;

  final Call outside = new Call();
  final List<Level> levels = new ArrayList<>();
  final List<Object> trace = new ArrayList<>(), bursts = new ArrayList<>();
  final Map<Integer, Object> nothing = new HashMap<>();
  final Map<String, Call> table = new HashMap<>();
  final Map<String, Object> report = new HashMap<>();
  final ByteArrayOutputStream output = new ByteArrayOutputStream();
  Call top = outside, burst;
  Thread thread;
  Object given;
  boolean isReentering, isOver, failedInside;
  double granted, nextCheck, step, began, checked, spoke, burstStart, burstBegan, solutions, printed;

  Probe(String plan) {
    words = Arrays.asList(plan.split(" ", -1)).iterator();
    mode = number(); size = (int) number(); seed = number(); limitMs = number(); limitCalls = number(); keepOutput = number();
    mostOutput = number(); traceLength = number(); room = number(); cutDepth = number(); hides = number(); crowd = number();
    draws = new Random(new SplittableRandom((long) number()).nextLong());
    burstDepth = number(); burstCalls = number();
    Arrays.fill(COST, 0);
    for (double function : numbers()) COST[(int) function] = 1;
    skip = numbers(); weights = numbers();
    random = new Random((long) seed);
    outside.depth = -1;
  }

  double number() { return Double.parseDouble(words.next()); }

  double[] numbers() {
    double[] list = new double[(int) number()];
    for (int at = 0; at < list.length; at++) list[at] = number();
    return list;
  }

  /** Its arguments are the program's folder of classes, the class that starts it, and the null device. */
  public static void main(String[] args) throws Exception {
    URL[] classes = {new File(args[0]).toURI().toURL()};
    nowhere = new FileOutputStream(args[2]);
    BufferedReader plans = new BufferedReader(new InputStreamReader(System.in));
    System.setErr(new PrintStream(nowhere));
    for (String plan; (plan = plans.readLine()) != null; HOST.println("\1queenside " + Text.of(run.report, Integer.MAX_VALUE))) {
      // A new loader gives the program new static fields.
      try (URLClassLoader loader = new URLClassLoader(classes)) { (run = new Probe(plan)).execute(loader, args[1]); }
    }
    System.exit(0);
  }

  void execute(ClassLoader loader, String start) throws Exception {
    System.setIn(new ByteArrayInputStream(Base64.getDecoder().decode(words.next())));
    System.setOut(new PrintStream(this, false, "UTF-8"));
    List<String> args = new ArrayList<>();
    while (words.hasNext()) args.add(new String(Base64.getDecoder().decode(words.next()), "UTF-8"));
    ThreadGroup threads = new ThreadGroup("program") {
      @Override public void uncaughtException(Thread dying, Throwable error) { fail(error); }
    };
    new Thread(threads, null, "main", 1 << 24) {
      @Override public void run() {
        began = checked = spoke = now();
        try {
          Method method = loader.loadClass(start).getDeclaredMethod("queenside$start", String[].class);
          method.setAccessible(true);
          method.invoke(null, (Object) args.toArray(new String[0]));
        } catch (Throwable error) { fail(error); }
        checked = Math.max(checked, now());
      }
    }.start();
    for (Thread[] running = new Thread[1]; threads.enumerate(running) > 0 && !running[0].isDaemon(); ) running[0].join();
    end("finished");
    double[][] sums = new double[3][levels.size()];
    for (int at = 0; at < levels.size(); at++) {
      sums[0][at] = levels.get(at).weights; sums[1][at] = levels.get(at).seen; sums[2][at] = levels.get(at).kept;
    }
    Object[] fields = {"calls", granted, "output", output.toString("UTF-8"), "levels", sums[0], "seen", sums[1], "kept", sums[2],
      "solutions", solutions + outside.solutions, "trace", trace, "bursts", bursts, "total", outside.total, "distinct", table.size()};
    for (int at = 0; at < fields.length; at += 2) report.put((String) fields[at], fields[at + 1]);
  }

  void fail(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    if (isOver) return;
    Map<String, Object> failure = new HashMap<>();
    boolean isDenied = error instanceof IOException && error.toString().matches(".*(Read-only file|Permission denied|AccessDenied|not permitted).*");
    failure.put("kind", error instanceof StackOverflowError ? "overflow" : error instanceof OutOfMemoryError ? "memory" : isDenied ? "denied" : "threw");
    failure.put("text", error.toString().replaceFirst("^java(\\.[a-z]+)+\\.", ""));
    failure.put("isInside", failedInside);
    for (StackTraceElement frame : error.getStackTrace()) {
      if ("Program.java".equals(frame.getFileName())) failure.putIfAbsent("line", frame.getLineNumber());
    }
    report.put("failure", failure);
    end("failed");
  }

  /** The CPU time of this thread, with the collector's pauses. */
  static double now() {
    double ms = THREADS.getCurrentThreadCpuTime() / 1e6;
    for (GarbageCollectorMXBean collector : COLLECTORS) ms += collector.getCollectionTime();
    return ms;
  }

  void end(String ending) {
    if (isOver) return;
    report.put("ending", ending);
    report.put("ms", (Thread.currentThread().getId() == 1 ? checked : Math.max(checked, now())) - began);
    refuel(0);
    isOver = true;
  }

  void stop(String ending) { end(ending); throw new Stop(); }

  /** Stands in for System.exit. */
  public static void exit(int status) { run.stop("finished"); }
  public static void start(Action call) throws Exception { call.run(); }
  public static void start(Callable<Object> call) throws Exception {
    Object value = call.call();
    run.end("finished");
    if (value != null && run.keepOutput > 0) run.report.put("returned", Text.of(value, (int) run.keepOutput));
  }

  @Override public void write(int one) throws IOException { write(new byte[] {(byte) one}, 0, 1); }
  @Override public void write(byte[] bytes, int from, int length) throws IOException {
    if (isOver) throw new Stop();
    // Printing should take the time that it really would.
    nowhere.write(bytes, from, length);
    output.write(bytes, from, (int) Math.min(length, keepOutput - output.size()));
    if ((printed += length) > mostOutput && mostOutput > 0) stop("flood");
  }

  /** Lets this many calls by, in place of any that are still to pass. */
  void refuel(double calls) {
    granted += calls - fuel;
    fuel = (long) calls;
  }

  /** Says whether a call is to be watched. If so, it calls its function again. */
  public static boolean meets(int function) { return (fuel -= COST[function]) < 0 && run.meet(); }

  boolean meet() {
    fuel = 0;
    if (isReentering) return isReentering = false;
    if (granted >= nextCheck || isOver) checkLimits();
    granted++;
    double unseen = burst != null ? burstStart + burstCalls - granted : mode == PLAIN ? LARGEST : 0;
    if (unseen > 0) refuel(Math.min(unseen, nextCheck - granted));
    return unseen <= 0;
  }

  void checkLimits() {
    if (thread == null) thread = Thread.currentThread();
    if (thread != Thread.currentThread()) fail(new Error("Recursion on several threads cannot be followed"));
    double time = now();
    if (isOver || granted >= limitCalls || time - began > limitMs) stop("limit");
    if (time - spoke > 20) { spoke = time; HOST.println("\1queenside \"alive\""); }
    step = time - checked < 2 ? Math.min(2 * step + 1, MOST_FUEL) : Math.floor(step / 2);
    checked = time;
    nextCheck = Math.min(granted + step + 1, limitCalls);
  }

  public boolean enter(int function, boolean isSolution, Object[] args) {
    Call call = new Call();
    call.caller = top; call.function = function; call.depth = top.depth + 1; call.weight = top.weight;
    call.total = 1; call.solutions = isSolution ? 1 : 0;
    given = nothing.get(function);
    isReentering = burst == null && (mode == MERGE ? lookUp(call, args) : watch(call, args));
    if (isReentering) top = call;
    return isReentering;
  }

  /** Counts a call, and says whether it is to run. */
  boolean watch(Call call, Object[] args) {
    if (call.depth == levels.size()) levels.add(new Level());
    Level level = levels.get(call.depth);
    if (level.seen++ == 0) level.next = draws.nextDouble();
    level.weights = Math.min(LARGEST, level.weights + call.weight);
    solutions = Math.min(LARGEST, solutions + call.weight * call.solutions);
    if (trace.size() < traceLength) {
      String[] shown = new String[room > 0 ? args.length : 0];
      for (int at = 0; at < shown.length; at++) shown[at] = Text.of(args[at], (int) room);
      trace.add(call.traced = new Object[] {call.depth, call.function, call.solutions > 0, shown, null});
    }
    if (call.depth >= cutDepth || Arrays.binarySearch(skip, granted - 1) >= 0) return false;
    if (weights.length > 0 && nothing.containsKey(call.function)) {
      double chance = Math.min(1, call.weight / weights[Math.min(call.depth, weights.length - 1)]), hits = 0;
      if (level.kept > crowd) chance *= crowd / level.kept;
      if (chance < 1) {
        for (level.mass += chance; level.next < level.mass; hits++) level.next = Math.floor(level.next) + 1 + draws.nextDouble();
        if (hits == 0) return false;
        call.weight = Math.min(LARGEST, call.weight * hits / chance);
      }
    }
    level.kept++;
    if (call.depth == burstDepth) { burst = call; burstStart = granted; burstBegan = now(); }
    return true;
  }

  /** Says whether a call is to run, or has been answered from the table. */
  boolean lookUp(Call call, Object[] args) {
    String key = call.function + Text.keyOf(args);
    if (!table.containsKey(key)) table.put(key, new Call());
    Call known = call.known = table.get(key);
    if (Long.bitCount(++known.visits) == 1 || known.total == 0) return true;
    given = known.value;
    add(known);
    return false;
  }

  void add(Call known) {
    top.total = Math.min(LARGEST, top.total + known.total);
    top.solutions = Math.min(LARGEST, top.solutions + known.solutions);
  }

  /** Says whether the call is to return its own value. If not, it returns `given`. */
  public boolean returns(Object value) {
    Call call = top, known = call.known;
    if (call.traced != null && room > 0 && value != null) call.traced[4] = Text.of(value, (int) room);
    if (!nothing.containsKey(call.function)) nothing.put(call.function, copy(value));
    if (known != null && known.total == 0) { known.total = call.total; known.solutions = call.solutions; known.value = copy(value); }
    if (known != null && (known.total != call.total || known.solutions != call.solutions)) stop("mismatch");
    given = nothing.get(call.function);
    call.value = call;
    return hides == 0;
  }

  /** Ends the running call, whether it returned or threw. */
  public void leave() {
    Call call = top;
    top = call.caller;
    failedInside = call.value == null;
    if (call.known != null) add(call);
    if (burst == null) return;
    refuel(0);
    bursts.add(new double[] {granted - burstStart + 1, now() - burstBegan});
    burst = null;
  }

  @SuppressWarnings("unchecked")
  public <T> T given(T zero) { return given == null ? zero : (T) copy(given); }

  static Object copy(Object value) {
    if (!(value instanceof Cloneable)) return value;
    try {
      if (!value.getClass().isArray()) return value.getClass().getMethod("clone").invoke(value);
      Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
      System.arraycopy(value, 0, copy, 0, Array.getLength(value));
      return copy;
    } catch (ReflectiveOperationException hidden) { return value; }
  }
}
