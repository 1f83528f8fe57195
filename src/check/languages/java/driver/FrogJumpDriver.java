// One by one, because a class of the solution would hide one that was imported with a star.
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Runs a Java solution for the judge. README.md has the protocol. */
public final class FrogJumpDriver {
  private static final PrintStream MESSAGES = System.out;
  private static final String MARKER = System.getenv("FROG_JUMP_MARKER");

  private FrogJumpDriver() {}

  /** Starts the loop on a thread whose stack is deep enough for any right solution. */
  public static void main(String[] arguments) throws IOException {
    // As in Outer$Inner#canCross.
    String[] entry = Files.readString(Path.of("frog_jump_entry.txt")).split("#");
    BufferedReader rivers = new BufferedReader(new InputStreamReader(System.in));
    System.setIn(new ByteArrayInputStream(new byte[0]));
    if (System.getenv().getOrDefault("FROG_JUMP_PRINTS", "").isEmpty()) {
      System.setOut(new Silence());
      System.setErr(new Silence());
    } else {
      System.setOut(new Unclosable());
    }
    new Thread(null, () -> serve(rivers, entry), "solution", 32 << 20).start();
  }

  private static void serve(BufferedReader rivers, String[] entry) {
    try {
      Class<?> owner = Class.forName(entry[0]);
      Method method = find(owner, entry[1]);
      method.setAccessible(true);
      say("ready", "");
      for (String line = rivers.readLine(); line != null; line = rivers.readLine()) {
        answer(method, line);
      }
    } catch (NoSuchMethodException | ClassNotFoundException absent) {
      say("absent", "");
    } catch (Throwable error) {
      report(error);
    }
  }

  private static Method find(Class<?> owner, String name) throws NoSuchMethodException {
    for (Class<?> type : new Class<?>[] {int[].class, long[].class, Integer[].class, List.class}) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), new Class<?>[] {type})) {
          return method;
        }
      }
    }
    throw new NoSuchMethodException(name);
  }

  private static Object stones(String line, Class<?> type) {
    String[] words = line.split(" ");
    Object stones = Array.newInstance(type.isArray() ? type.getComponentType() : Integer.class, words.length - 1);
    for (int index = 1; index < words.length; index++) {
      Array.set(stones, index - 1, Integer.valueOf(words[index]));
    }
    return type.isArray() ? stones : new ArrayList<>(Arrays.asList((Integer[]) stones));
  }

  private static void answer(Method method, String line) {
    Object stones = stones(line, method.getParameterTypes()[0]);
    try {
      long started = System.nanoTime();
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      Object result = method.invoke(isStatic ? null : instantiate(method.getDeclaringClass()), stones);
      long micros = (System.nanoTime() - started) / 1000;
      say("answer", micros + " " + (result instanceof String ? "\"" + result + "\"" : result));
    } catch (NoSuchMethodException | InstantiationException needsMore) {
      say("unable", "its class cannot be made with no arguments: give it such a constructor");
    } catch (Throwable error) {
      report(error);
    }
  }

  private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(instantiate(outer));
  }

  private static void report(Throwable thrown) {
    boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    Throwable error = isWrapped ? thrown.getCause() : thrown;
    String frames =
        Arrays.stream(error.getStackTrace())
            .filter(frame -> "solution.java".equals(frame.getFileName()))
            .map(frame -> "\n  at solution.java:" + frame.getLineNumber() + " in " + frame.getMethodName())
            .distinct()
            .limit(5)
            .collect(Collectors.joining());
    say(error instanceof OutOfMemoryError ? "memory" : "error", error + frames);
  }

  private static void say(String kind, String text) {
    String oneLine = text.substring(0, Math.min(text.length(), 3000)).replace('\n', '\u001e');
    MESSAGES.print("\n" + MARKER + " " + kind + " " + oneLine + "\n");
    MESSAGES.flush();
  }

  /** A solution may close what it prints to, and the messages must still get out. */
  private static final class Unclosable extends PrintStream {
    Unclosable() {
      super(MESSAGES, true);
    }

    @Override
    public void close() {}
  }

  /** Drops what is printed, and where it can, before it is turned into text. */
  private static final class Silence extends PrintStream {
    Silence() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void print(String text) {}

    @Override
    public void print(Object value) {}

    @Override
    public void println(String text) {}

    @Override
    public void println(Object value) {}

    @Override
    public PrintStream format(String format, Object... values) {
      return this;
    }
  }
}
