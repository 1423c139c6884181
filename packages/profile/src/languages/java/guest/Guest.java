package queenside;

import java.io.*;
import java.lang.reflect.Method;
import java.net.*;
import java.util.*;

/**
 * Runs a program plan after plan, as run/protocol.ts describes. An instance takes one run's
 * printing.
 */
public final class Guest extends OutputStream {
  static final PrintStream HOST = System.out;
  static OutputStream nowhere;
  final ByteArrayOutputStream output = new ByteArrayOutputStream();
  final Plan plan;
  final Probe probe;
  long printed;

  Guest(Plan plan) {
    this.plan = plan;
    probe = new Probe(plan);
  }

  /** Its arguments are the program's classes, the one that starts it, and the null device. */
  public static void main(String[] args) throws Exception {
    URL[] classes = {new File(args[0]).toURI().toURL()};
    nowhere = new FileOutputStream(args[2]);
    System.setErr(new PrintStream(nowhere));
    BufferedReader plans = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = plans.readLine()) != null;) {
      // A new loader gives the program new static fields.
      try (URLClassLoader loader = new URLClassLoader(classes)) {
        send(new Guest(new Plan(line)).run(loader, args[1]));
      }
    }
    System.exit(0);
  }

  static void send(Object message) {
    HOST.println("\1queenside ".concat(Values.show(message, Integer.MAX_VALUE)));
  }

  Map<String, Object> run(ClassLoader loader, String home) throws Exception {
    System.setIn(new ByteArrayInputStream(plan.input));
    System.setOut(new PrintStream(this, false, "UTF-8"));
    ThreadGroup threads = new ThreadGroup("program") {
      @Override
      public void uncaughtException(Thread dying, Throwable error) {
        probe.fail(error);
      }
    };
    new Thread(threads, null, "main", 1 << 24) {
      @Override
      public void run() {
        probe.began = probe.checked = probe.spoke = Probe.now();
        try {
          Method start =
              loader.loadClass(home).getDeclaredMethod("queenside$start", String[].class);
          start.setAccessible(true);
          start.invoke(null, (Object) plan.args.toArray(new String[0]));
        } catch (Throwable error) {
          probe.fail(error);
        }
        probe.checked = Math.max(probe.checked, Probe.now());
      }
    }.start();
    Thread[] running = new Thread[1];
    while (threads.enumerate(running) > 0 && !running[0].isDaemon()) running[0].join();
    probe.report.put("output", output.toString("UTF-8"));
    return probe.finish();
  }

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    if (probe.isOver) throw new Probe.Stop();
    // Printing should take the time that it really would.
    nowhere.write(bytes, from, length);
    output.write(bytes, from, (int) Math.min(length, plan.keepOutput - output.size()));
    printed += length;
    if (plan.mostOutput > 0 && printed > plan.mostOutput) probe.stop("flood");
  }
}
