import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Enums, records, sealed types and the switches over them. */
class ModernSyntax extends Probe {
  enum Colour { RED, GREEN, BLUE }

  enum Step {
    SHORTER(-1),
    LONGER(1) {
      @Override
      int after(int jump) {
        return super.after(jump) * 10;
      }
    };

    final int change;

    Step(int change) {
      this.change = change;
    }

    int after(int jump) {
      return jump + change;
    }
  }

  record Mixed(int count, long sum, String name) { }

  record Narrow(boolean flag, char letter, byte small, float ratio, double mean) { }

  record State(int stone, int jump) {
    State {
      if (jump < 0) {
        throw new IllegalArgumentException("jump " + jump);
      }
    }
  }

  record Pair<A, B>(A first, B second) { }

  sealed interface Place permits Stone, Water { }

  record Stone(int position) implements Place { }

  record Water() implements Place { }

  public static void main(String[] args) {
    enums();
    records();
    switches();
  }

  static void enums() {
    show("enum basics", () -> all(Colour.values(), Colour.BLUE.ordinal(), Colour.RED.compareTo(Colour.BLUE)));
    show("enum switch", () -> switch (Colour.valueOf("GREEN")) {
      case RED -> 1;
      case GREEN, BLUE -> 2;
    });
    show("an unknown enum name", () -> Colour.valueOf("PINK"));
    show("an enum constant with a body", () -> all(
        Step.SHORTER.after(3), Step.LONGER.after(3), Step.valueOf("LONGER").getDeclaringClass()));
    show("EnumMap", () -> new EnumMap<>(Map.of(Colour.BLUE, 3, Colour.RED, 1)));
    show("EnumSet", () -> all(EnumSet.complementOf(EnumSet.of(Colour.GREEN)), EnumSet.allOf(Step.class)));
  }

  static void records() {
    show("record methods", () -> {
      Mixed mixed = new Mixed(1, 2, "x");
      return all(mixed, mixed.hashCode(), mixed.equals(new Mixed(1, 2, "x")), mixed.equals(null));
    });
    show("a record with null", () -> all(new Mixed(-1, -1L << 40, null), new Mixed(-1, 7, null).hashCode()));
    show("a record of other primitives", () -> {
      Narrow narrow = new Narrow(true, 'a', (byte) -1, 0.1f, Double.NaN);
      Narrow twin = new Narrow(true, 'a', (byte) -1, 0.1f, Double.NaN);
      return all(narrow, narrow.hashCode(), narrow.equals(twin));
    });
    show("an empty record", () -> all(new Water(), new Water().hashCode(), new Water().equals(new Water())));
    show("records compare their parts", () -> all(
        new Pair<>(500, "a").equals(new Pair<>(500, "a")),
        new Pair<>(new int[0], 1).equals(new Pair<>(new int[0], 1))));
    show("records as keys", () -> new HashSet<>(List.of(new State(3, 2), new State(1, 1), new State(3, 2))));
    show("a compact constructor", () -> new State(0, -1));
  }

  static String name(Object value) {
    return switch (value) {
      case null -> "null";
      case Integer number when number > 9 -> "large";
      case Integer number -> "small " + number;
      case CharSequence text -> "text of " + text.length();
      case int[] row -> "row of " + row.length;
      case Pair(Stone(int position), var second) -> "stone " + position + " with " + second;
      case Colour colour -> colour.name();
      default -> "other";
    };
  }

  static int position(Place place) {
    return switch (place) {
      case Stone(int position) -> position;
      case Water water -> -1;
    };
  }

  static String shade(Colour colour) {
    return switch (colour) {
      case RED -> "warm";
      case Colour other when other.ordinal() == 1 -> "fresh";
      case Colour other -> "cold";
    };
  }

  static String size(Integer value) {
    return switch (value) {
      case 0 -> "none";
      case Integer other when other < 0 -> "negative";
      default -> "some";
    };
  }

  static int rank(String word) {
    // "Aa" and "BB" have the same hash.
    return switch (word) {
      case "Aa" -> 1;
      case "BB" -> 2;
      default -> 0;
    };
  }

  static void switches() {
    show("type patterns", () -> all(name(null), name(10), name(2), name("ab"), name(new int[3]), name(1L)));
    show("nested record patterns", () -> all(name(new Pair<>(new Stone(4), 1)), name(new Pair<>(1, 1))));
    show("a sealed switch", () -> all(position(new Stone(8)), position(new Water())));
    show("a sealed switch on null", () -> position(null));
    show("enum patterns", () -> all(shade(Colour.RED), shade(Colour.GREEN), shade(Colour.BLUE)));
    show("constants among patterns", () -> all(size(0), size(-3), size(3)));
    show("string switch", () -> all(rank("Aa"), rank("BB"), rank("C#")));
    show("instanceof patterns", () -> {
      Object value = new State(5, 2);
      return value instanceof State(int stone, int jump) && jump > 1 ? stone + jump : -1;
    });
    show("text block", () -> """
        frog \
        jump
          "over"
        """);
  }
}
