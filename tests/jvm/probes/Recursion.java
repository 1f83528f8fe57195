import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Calls nested twice as deep as the longest river has stones. */
class Recursion extends Probe {
  static final int DEPTH = 4000;
  static int unwound;
  static IntUnaryOperator countByLambda;

  final Map<Integer, Long> memo = new HashMap<>();

  static class Chain {
    final Chain next;

    Chain(int length) {
      next = length == 1 ? null : new Chain(length - 1);
    }

    int length() {
      return next == null ? 1 : 1 + next.length();
    }
  }

  static int count(int n) {
    return n == 0 ? 0 : 1 + count(n - 1);
  }

  long fibonacci(int n) {
    if (n < 2) {
      return n;
    }
    if (!memo.containsKey(n)) {
      memo.put(n, fibonacci(n - 1) + fibonacci(n - 2));
    }
    return memo.get(n);
  }

  static boolean isEven(int n) {
    return n == 0 || isOdd(n - 1);
  }

  static boolean isOdd(int n) {
    return n != 0 && isEven(n - 1);
  }

  static double mix(int n, long sum, double mean) {
    return n == 0 ? sum + mean : n * 0.5 + mix(n - 1, sum + n, mean + 0.25) - sum;
  }

  static int fall(int n) {
    return n == 0 ? 1 / n : 1 + fall(n - 1);
  }

  static int fallThroughFinally(int n) {
    try {
      if (n == 0) {
        throw new IllegalStateException("bottom");
      }
      return fallThroughFinally(n - 1);
    } finally {
      unwound++;
    }
  }

  static int catchHalfway(int n) {
    try {
      return n == 0 ? 1 / n : 1 + catchHalfway(n - 1);
    } catch (ArithmeticException fault) {
      if (n < DEPTH / 2) {
        throw fault;
      }
      return 0;
    }
  }

  public static void main(String[] args) {
    show("static", () -> count(DEPTH));
    show("instance, with a memo", () -> new Recursion().fibonacci(DEPTH));
    show("mutual", () -> all(isEven(DEPTH), isOdd(DEPTH)));
    show("wide values wait on the stack", () -> mix(DEPTH, 0, 0));
    show("constructors", () -> new Chain(DEPTH).length());
    show("through a lambda", () -> {
      countByLambda = n -> n == 0 ? 0 : 1 + countByLambda.applyAsInt(n - 1);
      return countByLambda.applyAsInt(DEPTH);
    });
    show("thrown at the bottom", () -> fall(DEPTH));
    show("thrown through finally", () -> fallThroughFinally(DEPTH));
    show("every finally ran", () -> unwound);
    show("caught halfway", () -> catchHalfway(DEPTH));
  }
}
