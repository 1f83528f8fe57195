import java.awt.Point;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The collections, with the order in which they give their elements back. */
class CollectionsOrder extends Probe {
  /** Every key lands in the same bin. */
  record Colliding(int value) implements Comparable<Colliding> {
    @Override
    public int hashCode() {
      return 1;
    }

    @Override
    public int compareTo(Colliding other) {
      return Integer.compare(value, other.value);
    }

    @Override
    public String toString() {
      return "#" + value;
    }
  }

  static List<Integer> listOf(Integer... values) {
    return new ArrayList<>(List.of(values));
  }

  public static void main(String[] args) {
    hashed();
    sorted();
    sequences();
    utilities();
  }

  static void hashed() {
    show("HashSet of ints", () -> {
      Set<Integer> set = new HashSet<>();
      for (int i = 0; i < 14; i++) {
        set.add(i * i * 37 + 70000);
      }
      return set;
    });
    show("HashSet of extremes", () -> new HashSet<>(Arrays.asList(-1, null, Integer.MIN_VALUE, 16, 0)));
    show("HashMap of strings", () -> {
      Map<String, Integer> counts = new HashMap<>();
      for (String word : "the frog jumps over the river".split(" ")) {
        counts.merge(word, 1, Integer::sum);
      }
      return counts;
    });
    show("Long keys", () -> {
      Map<Long, Integer> map = new HashMap<>();
      for (int i = 0; i < 6; i++) {
        map.put((long) i << 32 | 5 * i, i);
      }
      return all(map, map.get(0L), map.get(0));
    });
    show("a tree bin of ints", () -> {
      Set<Integer> set = new HashSet<>(64);
      for (int i = 0; i < 20; i++) {
        set.add(i * 7 % 20 * 1024);
      }
      set.remove(3072);
      return set;
    });
    show("a tree bin of own keys", () -> {
      Set<Colliding> set = new HashSet<>();
      for (int i = 0; i < 20; i++) {
        set.add(new Colliding(i * 7 % 20));
      }
      return all(set, set.contains(new Colliding(13)));
    });
    show("a tree bin of keys without an order", () -> {
      Set<List<Integer>> set = new HashSet<>();
      for (int i = 0; i < 30; i++) {
        set.add(List.of(i, -31 * i));
      }
      return all(set.size(), set.contains(List.of(2, -62)), set.contains(List.of(30, -930)));
    });
    show("lists and entries as keys", () -> new HashSet<>(List.of(
        List.of(1, 2), Arrays.asList(1, 2), Map.entry(3, 4), new AbstractMap.SimpleEntry<>(3, 4))));
    show("arrays as keys", () -> new HashSet<>(List.of(new int[] {1}, new int[] {1})).size());
    show("points as keys", () -> new HashSet<>(List.of(new Point(1, 2), new Point(1, 2), new Point(5, 0))));
    show("default methods of Map", () -> {
      Map<Integer, Integer> map = new HashMap<>();
      return all(
          map.putIfAbsent(1, 2), map.getOrDefault(2, -1), map.computeIfAbsent(3, key -> key * 2),
          map.compute(1, (key, value) -> null), map.computeIfPresent(3, Integer::sum), map);
    });
    show("adding to a set while looping", () -> {
      Set<Integer> set = new HashSet<>(List.of(1, 2, 3));
      for (int value : set) {
        set.add(value + 10);
      }
      return set;
    });
    show("recursive computeIfAbsent", () -> {
      Map<Integer, Integer> memo = new HashMap<>();
      return memo.computeIfAbsent(1, outer -> memo.computeIfAbsent(2, inner -> 3));
    });
    show("LinkedHashMap in access order", () -> {
      LinkedHashMap<Integer, Integer> map = new LinkedHashMap<>(4, 0.75f, true);
      List.of(3, 1, 2, 3).forEach(key -> map.put(key, -key));
      return all(map, map.firstEntry(), map.reversed());
    });
    show("Hashtable", () -> {
      Map<Integer, Integer> table = new Hashtable<>();
      List.of(3, 14, 1, 25).forEach(key -> table.put(key, key));
      return table;
    });
    show("ConcurrentHashMap", () -> {
      Map<Integer, Integer> map = new ConcurrentHashMap<>();
      for (int i = 0; i < 40; i++) {
        map.merge(i % 20 * 37, i, Integer::sum);
      }
      return all(map.size(), map);
    });
    show("a growing concurrent set", () -> {
      Set<Integer> set = ConcurrentHashMap.newKeySet();
      set.add(1);
      for (int value : set) {
        set.add(Math.min(value + 1, 5));
      }
      return set;
    });
  }

  static void sorted() {
    show("TreeMap", () -> {
      TreeMap<Integer, String> map = new TreeMap<>(Map.of(5, "e", 1, "a", 9, "i", 3, "c"));
      return all(map.floorKey(4), map.higherEntry(9), map.subMap(2, 9), map.descendingMap());
    });
    show("TreeSet with a comparator", () -> {
      TreeSet<Integer> set = new TreeSet<>(Comparator.reverseOrder());
      set.addAll(List.of(4, 8, 1, 8));
      return all(set.ceiling(5), set.pollFirst(), set);
    });
    show("TreeSet of keys without an order", () -> new TreeSet<int[]>().add(new int[1]));
    show("first of an empty TreeSet", () -> new TreeSet<Integer>().first());
    show("PriorityQueue with ties", () -> {
      Queue<int[]> queue = new PriorityQueue<>((a, b) -> b[0] - a[0]);
      for (int i = 0; i < 8; i++) {
        queue.add(new int[] {i % 3, i});
      }
      return all(queue.poll(), queue.poll(), queue.toArray());
    });
    show("BitSet", () -> {
      BitSet bits = new BitSet();
      bits.set(3);
      bits.set(62, 71);
      bits.flip(64);
      return all(bits, bits.cardinality(), bits.nextSetBit(4), bits.previousClearBit(70), bits.toLongArray());
    });
    show("BitSet at a negative index", () -> new BitSet().get(-1));
  }

  static void sequences() {
    show("ArrayList past the end", () -> listOf(1).get(1));
    show("remove by index and by value", () -> {
      List<Integer> list = listOf(2, 0, 1, 7);
      return all(list.remove(2), list.remove(Integer.valueOf(2)), list);
    });
    show("removing the last but one while looping", () -> {
      List<Integer> list = listOf(1, 2, 3);
      for (Integer value : list) {
        if (value == 2) {
          list.remove(value);
        }
      }
      return list;
    });
    show("views and bulk changes", () -> {
      List<Integer> list = listOf(1, 2, 3, 4, 5, 6);
      list.subList(1, 3).clear();
      list.removeIf(value -> value == 5);
      list.replaceAll(value -> value * 10);
      return all(list.reversed(), list.getLast(), list.toArray(new Integer[0]), list.toArray(Integer[]::new));
    });
    show("ArrayDeque wraps and grows", () -> {
      Deque<Integer> deque = new ArrayDeque<>(2);
      for (int i = 0; i < 6; i++) {
        deque.push(i);
        deque.offer(-i);
      }
      return all(deque.pollLast(), deque.pop(), deque);
    });
    show("null in an ArrayDeque", () -> new ArrayDeque<Integer>().add(null));
    show("LinkedList", () -> {
      LinkedList<Integer> list = new LinkedList<>(List.of(1, 2, 3));
      list.listIterator(1).add(null);
      return all(list.poll(), list.peekLast(), list);
    });
    show("remove from an empty LinkedList", () -> new LinkedList<Integer>().remove());
    show("Stack", () -> {
      Stack<Integer> stack = new Stack<>();
      return all(stack.push(1), stack.push(2), stack.push(3), stack.pop(), stack.search(1), stack);
    });
    show("pop from an empty Stack", () -> new Stack<Integer>().pop());
  }

  static void utilities() {
    show("List.of cannot change", () -> List.of(1).add(2));
    show("List.of refuses null", () -> List.of(1, null));
    show("Set.of refuses duplicates", () -> Set.of(1, 2, 1));
    show("Set.of and Map.of", () -> all(Set.of(1, 2, 3).contains(3), Map.of(1, 2, 3, 4).get(3)));
    show("Collections reorders", () -> {
      List<Integer> list = listOf(1, 2, 3, 4, 5, 6);
      Collections.shuffle(list, new Random(4));
      Collections.rotate(list, 2);
      Collections.swap(list, 0, 5);
      Collections.reverse(list);
      return list;
    });
    show("Collections searches", () -> all(
        Collections.max(listOf(1, 9, 3)), Collections.binarySearch(listOf(1, 3, 5), 4),
        Collections.frequency(Collections.nCopies(3, 500), 500), Collections.emptySet().contains(1)));
    show("atomics", () -> {
      AtomicInteger count = new AtomicInteger(1);
      AtomicBoolean found = new AtomicBoolean();
      return all(
          count.incrementAndGet(), count.updateAndGet(value -> value * 5), count.compareAndSet(1, 0),
          found.compareAndSet(false, true), found.getAndSet(false), new AtomicLong(1L << 40).addAndGet(1));
    });
  }
}
