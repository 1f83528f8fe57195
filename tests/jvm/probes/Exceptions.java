import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Throwing, catching, null and the line that is blamed. */
class Exceptions extends Probe {
  static int zero = 0;
  static int[] missingStones;

  static class Node {
    Node next;
    int value;
    Map<Integer, Boolean> memo;
  }

  @SuppressWarnings("serial")
  static class Splash extends RuntimeException {
    final int stone;

    Splash(int stone) {
      super("fell at " + stone);
      this.stone = stone;
    }
  }

  record Resource(String name, List<String> log) implements AutoCloseable {
    @Override
    public void close() {
      log.add("closed " + name);
      if (name.equals("faulty")) {
        throw new IllegalStateException(name);
      }
    }
  }

  public static void main(String[] args) {
    nulls();
    throwing();
    catching();
    cleaningUp();
  }

  static void nulls() {
    show("unboxing a missing map value", () -> {
      Map<Integer, Integer> indexOf = new HashMap<>();
      int index = indexOf.get(1);
      return index;
    });
    show("unboxing a null element", () -> {
      Boolean[] memo = new Boolean[1];
      return memo[0] ? 1 : 0;
    });
    show("call on a null field", () -> new Node().memo.get(1));
    show("read through a null field", () -> new Node().next.value);
    show("write through a null field", () -> new Node().next.value = 1);
    show("length of a null static field", () -> missingStones.length);
    show("read from a null row", () -> {
      int[][] table = new int[2][];
      return table[1][0];
    });
    show("write to a null row", () -> {
      boolean[][] table = new boolean[2][];
      return table[zero][0] = true;
    });
    show("call on a null local", () -> {
      String word = null;
      return word.length();
    });
    show("loop over a missing map value", () -> {
      Map<Integer, List<Integer>> jumps = new HashMap<>();
      for (int jump : jumps.get(0)) {
        return jump;
      }
      return "empty";
    });
    show("throw null", () -> {
      throw null;
    });
    show("null passes a cast", () -> {
      Object nothing = null;
      return all((String) nothing, nothing instanceof String);
    });
    show("Objects.requireNonNull", () -> Objects.requireNonNull(null, "stones"));
  }

  static void throwing() {
    show("failed cast", () -> {
      Object word = "x";
      return (Integer) word;
    });
    show("failed cast to an interface", () -> (Runnable) new Object());
    show("own exception", () -> {
      throw new Splash(3);
    });
    show("checked exception without a message", () -> {
      throw new IOException();
    });
    show("the line is where it was made", () -> {
      Splash splash = new Splash(4);
      throw splash;
    });
    show("the line within a long expression", () -> List.of(1, 2)
        .subList(0, 1)
        .get(1)
        .toString());
    show("thrown by a lambda under the JDK", () -> {
      List.of(1, 0).forEach(divisor -> {
        zero = 0 / divisor;
      });
      return "done";
    });
    show("thrown by a method reference", () -> {
      Function<String, Integer> parse = Integer::parseInt;
      return parse.apply("frog");
    });
    show("assert is off", () -> {
      assert zero == 1;
      return "went on";
    });
    show("exceptions as text", () -> all(new Splash(1), new Error(), new RuntimeException(new Splash(2))));
  }

  static String classify(Runnable action) {
    try {
      try {
        action.run();
        return "nothing";
      } catch (Splash splash) {
        return "splash " + splash.stone;
      } catch (ArithmeticException | IndexOutOfBoundsException fault) {
        return "fault " + fault.getClass().getSimpleName();
      }
    } catch (RuntimeException other) {
      return "outer " + other.getClass().getSimpleName();
    }
  }

  static void catching() {
    show("the first handler that fits", () -> all(
        classify(() -> { }), classify(() -> { throw new Splash(5); }), classify(() -> zero /= zero),
        classify(() -> "".charAt(0)), classify(() -> missingStones[0]++)));
    show("an Error is not an Exception", () -> classify(() -> { throw new AssertionError("no"); }));
    show("a handler does not guard itself", () -> {
      try {
        return 1 / zero;
      } catch (ArithmeticException first) {
        return 2 % zero;
      }
    });
    show("a cause keeps its line", () -> {
      try {
        return 1 / zero;
      } catch (ArithmeticException cause) {
        return describe(new IllegalStateException("wrapped", cause).getCause());
      }
    });
    show("locals survive a throw", () -> {
      long progress = 0;
      for (int i = -2; i <= 2; i++) {
        try {
          progress += 1;
          progress += 100 / i;
          progress += 1000;
        } catch (ArithmeticException expected) {
          progress *= 2;
        }
      }
      return progress;
    });
    show("try inside an argument", () -> all(1L, 2 + switch (zero) {
      case 1 -> 0;
      default -> {
        try {
          yield 1 / zero;
        } catch (ArithmeticException expected) {
          yield 40;
        }
      }
    }));
  }

  @SuppressWarnings({"finally", "try"})
  static void cleaningUp() {
    show("finally comes after the value", () -> {
      int value = 1;
      try {
        return value;
      } finally {
        value = 2;
      }
    });
    show("finally swallows a throw", () -> {
      try {
        throw new Splash(1);
      } finally {
        return "swallowed";
      }
    });
    show("finally keeps the line", () -> {
      try {
        return 1 / zero;
      } finally {
        zero = 0;
      }
    });
    show("finally on break and continue", () -> {
      List<String> log = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        try {
          try {
            if (i == 0) {
              continue;
            }
            if (i == 2) {
              break;
            }
            log.add("body");
          } finally {
            log.add("inner " + i);
          }
        } finally {
          log.add("outer " + i);
        }
      }
      return log;
    });
    show("resources close in reverse", () -> {
      List<String> log = new ArrayList<>();
      try (var first = new Resource("first", log);
          Resource none = null;
          var last = new Resource("last", log)) {
        log.add("body");
      }
      return log;
    });
    show("a failed close is suppressed", () -> {
      try (var faulty = new Resource("faulty", new ArrayList<>())) {
        throw new Splash(6);
      } catch (Splash splash) {
        return all(splash, splash.getSuppressed());
      }
    });
    show("a throw leaves synchronized", () -> {
      synchronized (Exceptions.class) {
        return 1 / zero;
      }
    });
  }
}
