package queenside;

import java.lang.management.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.Callable;

/** Counts, thins and times the calls of one run. A rewritten program calls what is public here. */
public final class Probe {
  static final int MOST_FUEL = 1 << 16;
  static final double LARGEST = 1e300, TICK_MS = 20;
  static final String DENIED = ".*(Read-only file|Permission denied|AccessDenied|not permitted).*";
  static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  static final List<GarbageCollectorMXBean> COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans();

  /** Calls pass unseen while there is fuel. */
  public static int fuel;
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

  public interface Action {
    void run() throws Exception;
  }

  final Plan plan;
  final Random draws;
  final double processBegan = processMs();
  final Call outside = new Call();
  final List<Level> levels = new ArrayList<>();
  final List<Object> trace = new ArrayList<>(), bursts = new ArrayList<>();
  final Map<Integer, Object> nothing = new HashMap<>();
  final Map<String, Call> table = new HashMap<>();
  final Map<String, Object> report = new HashMap<>();
  Call top = outside, burst;
  Thread thread;
  Object given;
  boolean isOver;
  double granted, nextCheck, step, began, checked, spoke, burstStart, burstBegan, solutions;

  Probe(Plan plan) {
    this.plan = plan;
    draws = new Random(new SplittableRandom((long) plan.draw).nextLong());
    outside.depth = -1;
    run = this;
    size = (int) plan.size;
    random = new Random((long) plan.seed);
  }

  Map<String, Object> finish() {
    end("finished");
    double[][] sums = new double[3][levels.size()];
    for (int at = 0; at < levels.size(); at++) {
      sums[0][at] = levels.get(at).weights;
      sums[1][at] = levels.get(at).seen;
      sums[2][at] = levels.get(at).kept;
    }
    report.put("levels", sums[0]);
    report.put("seen", sums[1]);
    report.put("kept", sums[2]);
    report.put("calls", granted);
    report.put("solutions", solutions + outside.solutions);
    report.put("trace", trace);
    report.put("bursts", bursts);
    report.put("total", outside.total);
    report.put("distinct", table.size());
    return report;
  }

  void fail(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    if (isOver) return;
    Map<String, Object> failure = new HashMap<>();
    failure.put("kind", error.toString().matches(DENIED) ? "denied" : "threw");
    if (error instanceof StackOverflowError) failure.put("kind", "overflow");
    if (error instanceof OutOfMemoryError) failure.put("kind", "memory");
    failure.put("text", error.toString().replaceFirst("^java(\\.[a-z]+)+\\.", ""));
    Set<String> methods = new HashSet<>();
    for (StackTraceElement frame : error.getStackTrace()) {
      if (!"Program.java".equals(frame.getFileName())) continue;
      failure.putIfAbsent("line", frame.getLineNumber());
      if (!methods.add(frame.getMethodName())) failure.put("isInside", true);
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

  static double processMs() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  void end(String ending) {
    if (isOver) return;
    report.put("ending", ending);
    // The process's clock also counts the collector's and the compiler's threads, but is coarse.
    double whole = plan.mode == Plan.PLAIN ? processMs() - processBegan - TICK_MS : 0;
    report.put("ms", Math.max(checked - began, whole));
    refuel(0);
    isOver = true;
  }

  void stop(String ending) {
    checked = Math.max(checked, now());
    end(ending);
    throw new Stop();
  }

  /** Stands in for System.exit. */
  public static void exit(int status) { run.stop("finished"); }

  /** The compiler chooses between these two by whether the call has a value. */
  public static void start(Action call) throws Exception { call.run(); }
  public static void start(Callable<Object> call) throws Exception {
    Object value = call.call();
    run.checked = now();
    run.end("finished");
    int room = (int) run.plan.keepOutput;
    if (value != null && room > 0) run.report.put("returned", Values.show(value, room));
  }

  /** Lets this many calls by, in place of any that are still to pass. */
  void refuel(double calls) {
    granted += calls - fuel;
    fuel = (int) calls;
  }

  public static boolean counts(int function) {
    for (double each : run.plan.functions)
      if (each == function) return true;
    return false;
  }

  /**
   * Says whether a call that found no fuel is to be watched. If not, it is made again, with some.
   */
  public boolean meet() {
    fuel = 0;
    if (granted >= nextCheck || isOver) checkLimits();
    granted++;
    double unseen = plan.mode == Plan.PLAIN ? LARGEST : 0;
    if (burst != null) unseen = burstStart + plan.burstCalls - granted;
    if (unseen <= 0) return true;
    refuel(Math.min(unseen, nextCheck - granted));
    fuel++;
    return false;
  }

  void checkLimits() {
    if (thread == null) thread = Thread.currentThread();
    if (thread != Thread.currentThread())
      fail(new Error("Recursion on several threads cannot be followed"));
    double time = now();
    if (isOver || granted >= plan.limitCalls || time - began > plan.limitMs) stop("limit");
    if (time - spoke > 20) {
      spoke = time;
      Guest.send("alive");
    }
    step = time - checked < 2 ? Math.min(2 * step + 1, MOST_FUEL) : Math.floor(step / 2);
    checked = time;
    nextCheck = Math.min(granted + step + 1, plan.limitCalls);
  }

  /** Says whether a watched call is to run. If so, it is made again, with fuel for itself alone. */
  public boolean enter(int function, boolean isSolution, Object[] args) {
    Call call = new Call();
    call.caller = top;
    call.function = function;
    call.depth = top.depth + 1;
    call.weight = top.weight;
    call.total = 1;
    call.solutions = isSolution ? 1 : 0;
    given = nothing.get(function);
    if (burst != null || !(plan.mode == Plan.MERGE ? lookUp(call, args) : watch(call, args)))
      return false;
    top = call;
    fuel = 1;
    return true;
  }

  /** Counts a call, and says whether it is to run. */
  boolean watch(Call call, Object[] args) {
    if (call.depth == levels.size()) levels.add(new Level());
    Level level = levels.get(call.depth);
    if (level.seen++ == 0) level.next = draws.nextDouble();
    level.weights = Math.min(LARGEST, level.weights + call.weight);
    solutions = Math.min(LARGEST, solutions + call.weight * call.solutions);
    if (trace.size() < plan.trace) {
      String[] shown = new String[plan.room > 0 ? args.length : 0];
      for (int at = 0; at < shown.length; at++) shown[at] = Values.show(args[at], (int) plan.room);
      trace.add(
          call.traced = new Object[] {call.depth, call.function, call.solutions > 0, shown, null});
    }
    if (call.depth >= plan.cutDepth || Arrays.binarySearch(plan.skip, granted - 1) >= 0)
      return false;
    if (plan.weights.length > 0 && nothing.containsKey(call.function)) {
      double chance = Math.min(
                 1, call.weight / plan.weights[Math.min(call.depth, plan.weights.length - 1)]),
             hits = 0;
      if (level.kept > plan.crowd) chance *= plan.crowd / level.kept;
      if (chance < 1) {
        for (level.mass += chance; level.next < level.mass; hits++)
          level.next = Math.floor(level.next) + 1 + draws.nextDouble();
        if (hits == 0) return false;
        call.weight = Math.min(LARGEST, call.weight * hits / chance);
      }
    }
    level.kept++;
    if (call.depth == plan.burstDepth) {
      burst = call;
      burstStart = granted;
      burstBegan = now();
    }
    return true;
  }

  /** Says whether a call is to run, or has been answered from the table. */
  boolean lookUp(Call call, Object[] args) {
    String key = Values.keyOf(call.function, args);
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
    if (call.traced != null && plan.room > 0 && value != null)
      call.traced[4] = Values.show(value, (int) plan.room);
    if (!nothing.containsKey(call.function)) nothing.put(call.function, Values.copy(value));
    if (known != null && known.total == 0) {
      known.total = call.total;
      known.solutions = call.solutions;
      known.value = Values.copy(value);
    }
    if (known != null && (known.total != call.total || known.solutions != call.solutions))
      stop("mismatch");
    given = nothing.get(call.function);
    return plan.hides == 0;
  }

  /** Ends the running call, whether it returned or threw. */
  public void leave() {
    Call call = top;
    top = call.caller;
    if (call.known != null) add(call);
    if (burst == null) return;
    refuel(0);
    bursts.add(new double[] {granted - burstStart + 1, now() - burstBegan});
    burst = null;
  }

  @SuppressWarnings("unchecked")
  public <T> T given(T zero) {
    return given == null ? zero : (T) Values.copy(given);
  }
}
