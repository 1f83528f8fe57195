import java.util.Arrays;
import java.util.concurrent.Callable;

/** Prints what a piece of Java does, one line a probe, so that two JVMs can be compared line by line. */
class Probe {
  /** Prints `name = value`, or `name = class: message @ file:line` if the probe throws. */
  static void show(String name, Callable<Object> probe) {
    String outcome;
    try {
      outcome = String.valueOf(probe.call());
    } catch (Throwable thrown) {
      outcome = describe(thrown);
    }
    System.out.println(name + " = " + outcome.replace("\n", "\\n"));
  }

  /** Several values as one, with arrays written out. */
  static String all(Object... values) {
    return Arrays.deepToString(values);
  }

  static String describe(Throwable thrown) {
    // The message of a failed cast names modules and class loaders, which belong to the JVM.
    String message = thrown instanceof ClassCastException ? "" : ": " + thrown.getMessage();
    return thrown.getClass().getName() + message + " @ " + place(thrown);
  }

  private static String place(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      // The probes are in no package, and every class of the JDK is in one.
      if (!frame.getClassName().contains(".")) {
        return frame.getFileName() + ":" + frame.getLineNumber();
      }
    }
    return "nowhere";
  }
}
