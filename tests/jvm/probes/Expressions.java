import java.util.ArrayList;
import java.util.List;

/** Order of evaluation, compound assignment and control flow: the ways javac uses the operand stack. */
class Expressions extends Probe {
  static int counter;
  static long total;

  static class Cell {
    int count = 1;
    long sum = 1L << 40;
    double mean = 0.5;
    byte small = 127;
    Cell next;
  }

  static int bump() {
    return ++counter;
  }

  public static void main(String[] args) {
    assignments();
    order();
    control();
  }

  @SuppressWarnings("lossy-conversions")
  static void assignments() {
    show("int elements as values", () -> {
      int[] row = {1, 2};
      return all(row[0]++, ++row[0], row[1] += 5, row[1] <<= 2, row[0] = row[1] = 9, row);
    });
    show("long elements as values", () -> {
      long[] row = {Long.MAX_VALUE, 2};
      return all(row[0]++, --row[0], row[1] |= 1L << 40, row[1] >>>= 1, row);
    });
    show("double elements as values", () -> {
      double[] row = {0.5};
      return all(row[0]++, row[0] *= 3, row);
    });
    show("narrow elements wrap", () -> {
      byte[] bytes = {127, -1};
      short[] shorts = {Short.MIN_VALUE};
      char[] chars = {0};
      return all(++bytes[0], bytes[1] >>>= 1, --shorts[0], (int) --chars[0]);
    });
    show("boolean elements", () -> {
      boolean[][] table = {{false, true}};
      return all(table[0][0] |= table[0][1], table[0][1] ^= true, table[0][0] &= false, table);
    });
    show("fields as values", () -> {
      Cell cell = new Cell();
      return all(cell.count++, cell.sum++, cell.sum *= 3, cell.mean--, ++cell.small, cell.count, cell.mean);
    });
    show("a static long as a value", () -> all(total++, total += 10, total--, total));
    show("compound assignment narrows", () -> {
      int rounded = 7;
      int wrapped = 1;
      rounded *= 1.5;
      wrapped += Long.MAX_VALUE;
      return all(rounded, wrapped);
    });
    show("boxed and string elements", () -> {
      Integer[] counts = {1};
      String[] words = {null};
      return all(counts[0]++, counts[0] += 2, words[0] += 1, words[0] += 'c');
    });
  }

  static void order() {
    show("a local changed within an expression", () -> {
      int i = 1;
      int sum = i + i++ * ++i + (i = 10) + i;
      i = i++;
      return all(sum, i);
    });
    show("a long local changed within an expression", () -> {
      long i = 1;
      return i + i++ * ++i - (i = 10);
    });
    show("the index comes before the value", () -> {
      int[] row = new int[3];
      int i = 0;
      row[i++] = i++;
      row[i] = i = 0;
      return all(row, i);
    });
    show("a field is read before a call changes it", () -> all(counter + bump(), counter += bump(), counter));
    show("an element is read before it is stored", () -> {
      int[] row = {1, 2};
      row[0] = row[0] + row[1] - (row[1] = row[0]);
      return all(row);
    });
    show("the receiver comes before the value", () -> {
      Cell first = new Cell();
      Cell last = first;
      last.next = last = new Cell();
      return all(first.next == last, last.next == null);
    });
    show("the value comes before the bounds check", () -> {
      int[] row = {};
      counter = 0;
      try {
        row[0] = bump();
      } catch (ArrayIndexOutOfBoundsException expected) {
        return counter;
      }
      return "stored";
    });
    show("the arguments come before the null check", () -> {
      List<Integer> missing = null;
      counter = 0;
      try {
        return missing.add(bump());
      } catch (NullPointerException expected) {
        return counter;
      }
    });
    show("short circuits", () -> {
      counter = 0;
      return all(bump() > 5 && bump() > 0, bump() > 0 || bump() > 0, bump() > 5 & bump() > 0, counter);
    });
    show("ternaries inside arguments", () -> {
      counter = 0;
      return all(counter, bump() > 0 ? bump() : -1, Math.max(5L, counter > 9 ? 1L : bump() > 0 ? 7L : 2L));
    });
    show("a ternary inside a constructor call", () -> new StringBuilder(counter > 0 ? "yes" : "no"));
    show("the type of a ternary", () -> all(counter > 0 ? 1 : 2.0, counter > 0 ? 'a' : 0));
  }

  @SuppressWarnings("fallthrough")
  static String fallThrough(int value) {
    String seen = "";
    switch (value) {
      case -1:
        seen += "a";
      case 0:
        seen += "b";
        break;
      default:
        seen += "c";
      case 2:
        seen += "d";
    }
    return seen;
  }

  static int sparse(int value) {
    return switch (value) {
      case Integer.MIN_VALUE -> 1;
      case 1000, 1000000 -> 2;
      default -> 3;
    };
  }

  static void control() {
    show("dense switch", () -> all(fallThrough(-1), fallThrough(0), fallThrough(1), fallThrough(2)));
    show("sparse switch", () -> all(sparse(Integer.MIN_VALUE), sparse(1000000), sparse(0)));
    show("labelled break and continue", () -> {
      List<Integer> seen = new ArrayList<>();
      rows:
      for (int row = 0; row < 5; row++) {
        for (int column = 0; ; column++) {
          if (column > row) {
            continue rows;
          }
          if (row * column == 4) {
            break rows;
          }
          seen.add(row * 10 + column);
        }
      }
      return seen;
    });
    show("a switch inside do-while", () -> {
      int i = 0;
      int sum = 0;
      do {
        switch (i % 3) {
          case 0:
            continue;
          case 1:
            sum += 100;
            break;
          default:
            sum += i;
        }
        sum++;
      } while (++i < 7 || sum < 400);
      return all(i, sum);
    });
    show("a loop inside an argument", () -> all(1L, 2 + switch (counter) {
      case -1 -> 0;
      default -> {
        int sum = 0;
        for (int i = 0; i < 5; i++) {
          sum += i;
        }
        yield sum;
      }
    }));
    show("one slot holds several types", () -> {
      String seen = "";
      for (long wide = 1; wide < 3; wide++) {
        seen += wide;
      }
      for (String word : List.of("a", "b")) {
        seen += word;
      }
      for (double half = 0.5; half < 2; half++) {
        seen += half;
      }
      return seen;
    });
  }
}
