import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.Collectors;

/** Runs a Java solution for the judge. README.md has the protocol. */
public final class FrogJumpDriver {
  private static final PrintStream MESSAGES = System.out;
  private static final String MARKER = System.getenv("FROG_JUMP_MARKER");

  private FrogJumpDriver() {}

  /** Starts the loop on a thread whose stack is deep enough for any right solution. */
  public static void main(String[] arguments) {
    BufferedReader rivers = new BufferedReader(new InputStreamReader(System.in));
    System.setIn(new ByteArrayInputStream(new byte[0]));
    if (System.getenv("FROG_JUMP_PRINTS") == null) {
      System.setOut(new Silence());
      System.setErr(new Silence());
    }
    new Thread(null, () -> serve(rivers), "solution", 32 << 20).start();
  }

  private static void serve(BufferedReader rivers) {
    try {
      String[] entry = System.getenv("FROG_JUMP_ENTRY").split("#");
      Class<?> owner = Class.forName(entry[0]);
      Method method = owner.getDeclaredMethod(entry[1], int[].class);
      method.setAccessible(true);
      say("ready", "");
      rivers.lines().forEach(line -> answer(method, line));
    } catch (NoSuchMethodException | ClassNotFoundException absent) {
      say("absent", "");
    } catch (Throwable error) {
      report(error);
    }
  }

  private static void answer(Method method, String line) {
    Object stones = Arrays.stream(line.split(" ")).skip(1).mapToInt(Integer::parseInt).toArray();
    try {
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      Object result = method.invoke(isStatic ? null : instantiate(method.getDeclaringClass()), stones);
      say("answer", result instanceof String ? "\"" + result + "\"" : String.valueOf(result));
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
