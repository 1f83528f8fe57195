import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** Initialisation, inheritance, dispatch and nested classes. */
class ObjectsAndClasses extends Probe {
  static final List<String> log = new ArrayList<>();

  static int note(String event) {
    log.add(event);
    return log.size();
  }

  static String takeLog() {
    String events = log.toString();
    log.clear();
    return events;
  }

  public static void main(String[] args) {
    initialisation();
    dispatch();
    nesting();
  }

  static class Parent {
    static int parentStatic = note("parent static");
    int parentField = note("parent field");

    Parent() {
      note("parent constructor sees " + peek());
    }

    long peek() {
      return -1;
    }
  }

  static class Child extends Parent {
    static final int CONSTANT = 5;
    static int childStatic = note("child static");
    long childField = note("child field");

    Child() {
      note("child constructor");
    }

    @Override
    long peek() {
      return childField;
    }
  }

  static class Egg {
    static int value = Hen.value + 1;
  }

  static class Hen {
    static int value = Egg.value + 10;
  }

  static class Broken {
    static int value = Integer.parseInt("frog");
  }

  static class Lazy {
    static int ready = note("initialised");

    static void use(int argument) {
      note("called");
    }
  }

  interface Plain {
    int MARK = note("plain interface");
  }

  interface WithDefault {
    int MARK = note("interface with a default");

    default void rest() { }
  }

  static class Both implements Plain, WithDefault { }

  static void initialisation() {
    show("constants and arrays initialise nothing", () -> all(Child.CONSTANT, new Child[1], takeLog()));
    show("an inherited static initialises its owner", () -> all(Child.parentStatic, takeLog()));
    show("order of the first construction", () -> all(new Child().peek(), takeLog()));
    show("order of the second construction", () -> all(new Child().peek(), takeLog()));
    show("initialisers in a cycle", () -> all(Egg.value, Hen.value));
    show("arguments come before initialisation", () -> {
      Lazy.use(note("argument"));
      return takeLog();
    });
    show("initialisation of interfaces", () -> all(new Both().getClass(), takeLog()));
    show("a constant of an interface", () -> all(Plain.MARK, takeLog()));
    show("an initialiser fails", () -> {
      try {
        return Broken.value;
      } catch (ExceptionInInitializerError error) {
        return all(describe(error), describe(error.getCause()));
      }
    });
    show("a class whose initialiser failed", () -> Broken.value);
    for (String time : List.of("first", "second")) {
      show("the " + time + " use of its subclass", () -> {
        try {
          return ChildOfBroken.own;
        } catch (NoClassDefFoundError error) {
          return error.getClass().getName();
        }
      });
    }
  }

  static class ChildOfBroken extends Broken {
    static int own = 7;
  }

  interface Swimmer {
    default String move() {
      return style() + " swim";
    }

    private String style() {
      return "slow";
    }

    static String habitat() {
      return "river";
    }
  }

  interface Diver extends Swimmer {
    @Override
    default String move() {
      return "dive";
    }
  }

  interface Jumper {
    default String move() {
      return "jump";
    }
  }

  static class Fish implements Swimmer { }

  static class Pike extends Fish implements Diver { }

  abstract static class Animal {
    String name = "animal";

    abstract Object sound();

    private String secret() {
      return "animal's secret";
    }

    String tell() {
      return secret();
    }
  }

  static class Frog extends Animal implements Swimmer, Jumper {
    String name = "frog";

    @Override
    String sound() {
      return "croak of " + name + ", an " + super.name;
    }

    String secret() {
      return "frog's secret";
    }

    @Override
    public String move() {
      return Swimmer.super.move() + " and " + Jumper.super.move();
    }
  }

  /** Its members have names that mean something to JavaScript. */
  static class AwkwardNames {
    int constructor = 1, prototype = 2, __proto__ = 3, length = 4, $ = 5, 青蛙 = 6;

    int length() {
      int arguments = constructor + prototype, function = __proto__ + length, undefined = $ + 青蛙;
      return arguments * function * undefined;
    }
  }

  static class Sheep implements Cloneable {
    long age = 3;
    int[] shared = {1};

    @Override
    public Sheep clone() throws CloneNotSupportedException {
      return (Sheep) super.clone();
    }
  }

  static class Goat {
    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  static String kind(long value) {
    return "long";
  }

  static String kind(Object value) {
    return "object";
  }

  static String kind(int... values) {
    return values.length + " ints";
  }

  static void dispatch() {
    show("default methods", () -> all(new Fish().move(), new Frog().move(), Swimmer.habitat()));
    show("the most specific default wins", () -> ((Fish) new Pike()).move());
    show("shadowed fields", () -> {
      Frog frog = new Frog();
      ((Animal) frog).name = "amphibian";
      return all(frog.name, ((Animal) frog).name, ((Animal) frog).sound());
    });
    show("a private method is not overridden", () -> all(new Frog().tell(), new Frog().secret()));
    show("overloads", () -> all(kind(1), kind(Integer.valueOf(1)), kind(1, 2), kind()));
    show("instanceof through parents", () -> {
      Object pike = new Pike();
      return all(pike instanceof Swimmer, pike instanceof Fish, pike instanceof Jumper);
    });
    show("awkward names", () -> new AwkwardNames().length());
    show("clone", () -> {
      Sheep sheep = new Sheep();
      Sheep copy = sheep.clone();
      copy.age++;
      copy.shared[0]++;
      return all(sheep.age, copy.age, sheep.shared, copy.getClass() == sheep.getClass());
    });
    show("clone without Cloneable", () -> new Goat().copy());
    show("identity", () -> {
      Object object = new Object();
      return all(object.equals(new Object()), object.hashCode() == System.identityHashCode(object));
    });
  }

  static class River {
    private int width = 10;

    class Stone {
      private int width = 1;

      int widen() {
        return River.this.width += width;
      }
    }
  }

  static void nesting() {
    show("inner class", () -> {
      River river = new River();
      return all(river.new Stone().widen(), river.new Stone().widen(), river.width);
    });
    show("local class", () -> {
      long step = log.size() + 3;
      class Walker implements Supplier<Long> {
        long position;

        @Override
        public Long get() {
          return position += step;
        }
      }
      Supplier<Long> walker = new Walker();
      return all(walker.get(), walker.get(), walker.getClass().getSimpleName());
    });
    show("anonymous iterator", () -> {
      Iterable<Integer> countdown = () -> new Iterator<>() {
        int left = 3;

        @Override
        public boolean hasNext() {
          return left > 0;
        }

        @Override
        public Integer next() {
          return left--;
        }
      };
      countdown.forEach(value -> note("at " + value));
      return takeLog();
    });
    show("double braces", () -> new ArrayList<Integer>() {{ add(1); add(2); }});
    show("names of classes", () -> all(
        River.Stone.class, Swimmer.class, int.class, new Object() { }.getClass()));
  }
}
