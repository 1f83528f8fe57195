import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;

/** Arrays, their faults and java.util.Arrays. */
class ArrayUse extends Probe {
  static int minusOne = -1;

  public static void main(String[] args) {
    basics();
    copies();
    library();
  }

  static void basics() {
    show("default elements", () -> all(
        new int[1], new long[1], new float[1], new double[1], new boolean[1], new String[1], new byte[1]));
    show("three dimensions", () -> {
      long[][][] table = new long[2][1][2];
      table[1][0][1] = 5;
      return all(table, new int[2][1][], new int[0][3]);
    });
    show("rows shared by fill", () -> {
      int[][] table = new int[2][];
      Arrays.fill(table, new int[2]);
      table[0][1] = 7;
      return Arrays.deepToString(table);
    });
    show("read past the end", () -> (new int[2])[2]);
    show("read before the start", () -> (new boolean[2])[minusOne]);
    show("write past the end", () -> (new long[2])[2] = 1);
    show("write before the start", () -> (new String[2])[minusOne] = "frog");
    show("column n of a square table", () -> (new Boolean[3][3])[2][3]);
    show("negative length", () -> new int[minusOne]);
    show("negative length of references", () -> new String[minusOne]);
    show("negative length behind an empty dimension", () -> new int[0][minusOne]);
    show("store of the wrong class", () -> {
      Object[] words = new String[1];
      words[0] = null;
      return words[0] = 1;
    });
    show("store of the wrong row", () -> {
      Object[] table = new int[1][];
      return table[0] = new long[1];
    });
    show("instanceof on arrays", () -> {
      Object row = new int[1];
      Object table = new Integer[1][1];
      return all(
          row instanceof Object[], row instanceof float[], row instanceof Cloneable,
          table instanceof Object[], table instanceof Number[][], table instanceof Comparable<?>[][],
          table instanceof Long[][]);
    });
    show("cast of an Object array", () -> (Integer[]) Arrays.asList(1).stream().toArray());
    show("names of array classes", () -> all(int[][].class.getName(), new String[0].getClass().getName()));
    show("clone is shallow", () -> {
      int[][] table = {{1}, {2}};
      int[][] copy = table.clone();
      copy[0][0] = 8;
      copy[1] = copy[1].clone();
      copy[1][0] = 9;
      return all(table, copy, table.equals(copy));
    });
  }

  static String copy(Object source, int from, Object target, int to, int length) {
    System.arraycopy(source, from, target, to, length);
    return all(target);
  }

  static void copies() {
    show("overlapping copy upwards", () -> {
      int[] row = {1, 2, 3, 4};
      return copy(row, 0, row, 1, 3);
    });
    show("overlapping copies of references", () -> {
      String[] row = {"a", "b", "c", "d"};
      return all(copy(row, 0, row, 1, 3), copy(row, 2, row, 1, 2));
    });
    show("empty copy at the end", () -> copy(new long[1], 1, new long[1], 1, 0));
    show("copy past the source", () -> copy(new int[2], 1, new int[5], 0, 2));
    show("copy past the target", () -> copy(new String[5], 0, new String[2], 0, 3));
    show("copy from a negative index", () -> copy(new int[2], -1, new int[2], 0, 1));
    show("copy of a negative length", () -> copy(new int[2], 0, new int[2], 0, -1));
    show("copy between primitive types", () -> copy(new int[2], 0, new long[2], 0, 1));
    show("copy of the wrong element", () -> copy(new Object[] {"a", 1}, 0, new String[2], 0, 2));
    show("copy from null", () -> copy(null, 0, new int[2], 0, 1));
    show("Arrays.copyOf", () -> all(
        Arrays.copyOf(new long[] {1}, 2), Arrays.copyOfRange(new int[] {1, 2, 3}, 1, 4),
        Arrays.copyOf(new String[] {"a"}, 2), Arrays.copyOf(new int[][] {{1}}, 2).getClass().getName()));
    show("Arrays.copyOfRange backwards", () -> Arrays.copyOfRange(new int[3], 2, 1));
  }

  static void library() {
    show("Arrays.binarySearch", () -> {
      int[] stones = {0, 1, 3, 5, 6};
      return all(Arrays.binarySearch(stones, 5), Arrays.binarySearch(stones, 1, 3, 4));
    });
    show("Arrays.binarySearch backwards", () -> Arrays.binarySearch(new int[3], 3, 2, 0));
    show("Arrays.fill and setAll", () -> {
      int[] row = new int[5];
      Arrays.setAll(row, i -> i * i);
      Arrays.fill(row, 1, 3, -1);
      return all(row);
    });
    show("Arrays.fill past the end", () -> {
      Arrays.fill(new int[2], 0, 3, 1);
      return "filled";
    });
    show("Arrays.equals and compare", () -> all(
        Arrays.equals(new int[20], new int[20]), Arrays.compare(new long[] {1, 2}, new long[] {1, 3}),
        Arrays.mismatch("a frog on a stone".toCharArray(), "a frog on a stove".toCharArray()),
        Arrays.deepEquals(new int[][] {{1}}, new int[][] {{1}})));
    show("Arrays.hashCode", () -> all(
        Arrays.hashCode(new int[] {1, -2, 3}), Arrays.hashCode(new byte[] {-1, 2}),
        Arrays.hashCode(new long[] {-1L << 40}), Arrays.deepHashCode(new boolean[][] {{true}})));
    show("Arrays.sort of many numbers", () -> {
      int[] ints = new Random(2).ints(5000).toArray();
      long[] longs = new Random(3).longs(500).toArray();
      Arrays.sort(ints);
      Arrays.sort(longs);
      return all(Arrays.hashCode(ints), Arrays.hashCode(longs));
    });
    show("Arrays.sort is stable", () -> {
      int[][] pairs = new int[200][];
      Arrays.setAll(pairs, i -> new int[] {i * 7 % 5, i});
      Arrays.sort(pairs, Comparator.comparingInt(pair -> pair[0]));
      return Arrays.deepHashCode(pairs);
    });
    show("Arrays.asList of an int array", () -> Arrays.asList(new int[] {1, 2}).size());
    show("Arrays.asList cannot grow", () -> Arrays.asList(1, 2).add(3));
  }
}
