import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Lambdas, method references with their conversions, comparators, streams and Optional. */
class LambdasAndStreams extends Probe {
  static final List<String> WORDS = List.of("frog", "on", "a", "wet", "stone", "in", "river");

  static class Greeter {
    String greet() {
      return "hello";
    }
  }

  static class LoudGreeter extends Greeter {
    @Override
    String greet() {
      return "HELLO";
    }

    String greetThreeWays() {
      Supplier<String> own = this::greet, inherited = super::greet, lambda = () -> greet() + "!";
      return all(own.get(), inherited.get(), lambda.get());
    }
  }

  interface Marker { }

  static long twice(long value) {
    return 2 * value;
  }

  public static void main(String[] args) {
    lambdas();
    references();
    streams();
  }

  @SuppressWarnings({"rawtypes", "unchecked"})
  static void lambdas() {
    show("captures of every width", () -> {
      int count = WORDS.size();
      long wide = (long) count << 40;
      double half = count / 2.0;
      char letter = WORDS.get(0).charAt(0);
      LongFunction<String> lambda = argument -> all(count, wide, half, letter, argument);
      return lambda.apply(-1);
    });
    show("each turn of a loop is captured", () -> {
      List<IntSupplier> suppliers = new ArrayList<>();
      for (int value : new int[] {1, 2, 3}) {
        suppliers.add(() -> value);
      }
      return all(suppliers.get(0).getAsInt(), suppliers.get(2).getAsInt());
    });
    show("composition", () -> {
      Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
      Predicate<String> empty = String::isEmpty;
      return all(add.apply(1).andThen(x -> x * 10).apply(2), empty.negate().and(WORDS::contains).test("a"));
    });
    show("a lambda with two interfaces", () -> {
      Object lambda = (Runnable & Marker) () -> { };
      return all(lambda instanceof Runnable, lambda instanceof Marker, lambda instanceof Supplier);
    });
    show("a lambda checks its argument", () -> {
      Function<String, Object> typed = word -> "accepted";
      return ((Function) typed).apply(1);
    });
    show("comparator chain", () -> WORDS.stream()
        .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
        .toList());
    show("nulls first", () -> Stream.of(2, null, 1).sorted(Comparator.nullsFirst(Integer::compare)).toList());
  }

  static void references() {
    show("references that box and widen", () -> {
      Function<Integer, Long> boxed = LambdasAndStreams::twice;
      IntToDoubleFunction widened = LambdasAndStreams::twice;
      ToLongFunction<String> length = String::length;
      ToIntFunction<Character> code = Character::charValue;
      return all(boxed.apply(3), widened.applyAsDouble(4), length.applyAsLong("frog"), code.applyAsInt('a'));
    });
    show("references that box each result type", () -> {
      Function<Integer, Object> letter = "frog"::charAt;
      Supplier<Object> empty = ""::isEmpty;
      Function<String, Object> small = Byte::parseByte, real = Float::parseFloat;
      return all(letter.apply(1), empty.get(), small.apply("1").getClass(), real.apply("1"));
    });
    show("references that unbox a result", () -> {
      ToLongFunction<List<Integer>> first = List::getFirst;
      IntPredicate known = Set.of(500)::contains;
      return all(first.applyAsLong(List.of(7)), known.test(500));
    });
    show("a reference that drops its result", () -> {
      List<Long> list = new ArrayList<>();
      LongStream.of(1, 2).forEach(list::add);
      return list;
    });
    show("references to constructors", () -> {
      Function<String, StringBuilder> builder = StringBuilder::new;
      IntFunction<long[][]> table = long[][]::new;
      UnaryOperator<int[]> copy = int[]::clone;
      return all(builder.apply("a"), table.apply(2), copy.apply(new int[] {4}));
    });
    show("a reference with varargs", () -> {
      BiFunction<Integer, Integer, List<Integer>> pair = Arrays::asList;
      return pair.apply(1, 2);
    });
    show("references to this and super", () -> new LoudGreeter().greetThreeWays());
    show("an unbound reference dispatches", () -> Stream.of(new Greeter(), new LoudGreeter())
        .map(Greeter::greet)
        .toList());
    show("a reference bound to null", () -> {
      String word = null;
      IntSupplier length = word::length;
      return "bound";
    });
  }

  static void streams() {
    show("groupingBy", () -> IntStream.range(0, 9).boxed()
        .collect(Collectors.groupingBy(value -> value % 3, TreeMap::new, Collectors.counting())));
    show("partitioningBy", () -> WORDS.stream()
        .collect(Collectors.partitioningBy(word -> word.length() > 2, Collectors.joining("+", "<", ">"))));
    show("toSet", () -> Arrays.stream(new int[] {0, 17, 3, 100, 3}).boxed().collect(Collectors.toSet()));
    show("toMap", () -> WORDS.stream().collect(Collectors.toMap(Function.identity(), String::length)));
    show("toMap with a duplicate", () -> WORDS.stream().collect(Collectors.toMap(String::length, w -> w)));
    show("sort and average", () -> all(Stream.of(3, 1, 2).sorted().toList(), IntStream.of(1, 2).average()));
    show("sums", () -> all(
        IntStream.of(Integer.MAX_VALUE, 1).sum(), LongStream.rangeClosed(1, 25).reduce(1, (a, b) -> a * b),
        DoubleStream.of(0.1, 0.2, 0.3).sum()));
    show("statistics", () -> WORDS.stream().mapToInt(String::length).summaryStatistics());
    show("flatMap and distinct", () -> all(
        IntStream.of(1, 2).flatMap(k -> IntStream.rangeClosed(k - 1, k + 1)).distinct().toArray()));
    show("endless streams", () -> Stream.iterate(1, n -> n * 2).skip(2).takeWhile(n -> n < 99).toList());
    show("streams are lazy", () -> {
      List<String> seen = new ArrayList<>();
      return all(WORDS.stream().peek(seen::add).anyMatch(word -> word.length() == 1), seen);
    });
    show("a stream used twice", () -> {
      IntStream stream = IntStream.of(1);
      return stream.sum() + stream.sum();
    });
    show("Optional", () -> all(
        Optional.of("frog").map(String::length).filter(length -> length > 3),
        Optional.empty().orElseGet(() -> "none"), Optional.ofNullable(null)));
    show("an empty Optional", () -> IntStream.empty().max().getAsInt());
  }
}
