import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Strings, concatenation, formatting and printing. */
class Text extends Probe {
  // Not final, so that javac leaves the concatenation to the JVM.
  static String frog = "frog", missing = null;
  static int one = 1;

  public static void main(String[] args) {
    concatenation();
    methods();
    beyondLatin();
    formatting();
  }

  static void concatenation() {
    show("every type joined", () -> frog + one + (long) one + (char) (96 + one) + (one > 0) + (byte) -one
        + (short) one + one / 10f + one / 1.0 + missing + List.of(one));
    show("joined from the left", () -> all(one + 2 + frog + one + 2, 'a' + one + frog));
    show("joined doubles", () -> 1.0 / (3 * one) + " " + 1e10 * one + " " + -0.0 * one + " " + 0.1f * one);
    show("the markers of javac's recipe", () -> ("\1" + one + "\2" + frog).chars().boxed().toList());
    show("quotes and backslashes", () -> "\"'`${x}\\" + one + "</script>\n");
    show("toString gives null", () -> frog + new Object() {
      @Override
      public String toString() {
        return null;
      }
    });
    show("identity of strings", () -> {
      String built = frog + one;
      return all(frog == "frog", built == "frog1", built.intern() == "frog1", new String(frog) == frog);
    });
  }

  static void methods() {
    show("hashCode", () -> all("".hashCode(), frog.hashCode(), "1999,1000 and more".hashCode()));
    show("comparison", () -> all(frog.compareTo("fry"), frog.compareTo("f"), frog.equalsIgnoreCase("FROG")));
    show("searching", () -> all(frog.indexOf('o'), frog.lastIndexOf("x"), frog.contains("ro")));
    show("changing", () -> all(frog.toUpperCase(), frog.repeat(2).replace("og", "ee"), " a ".strip()));
    show("charAt past the end", () -> frog.charAt(4));
    show("substring backwards", () -> frog.substring(3, 2));
    show("split", () -> all("1,,2,,".split(","), "1,,2,".split(",", -1), "1|2".split("|"), "1.2".split(".")));
    show("split by a pattern", () -> all(" 1  2".split("\\s+"), "3_4-5".split("[_-]"), "1|2".split("\\|")));
    show("regular expressions", () -> {
      Matcher matcher = Pattern.compile("(\\d+)#(\\d+)").matcher("at 12#3");
      return all(matcher.find(), matcher.group(2), matcher.replaceAll("$2#$1"), frog.matches("f.*"));
    });
    show("joining", () -> all(String.join("-", "a", "b"), new StringJoiner(",", "(", ")").add("1").add("2")));
    show("StringTokenizer", () -> new StringTokenizer("1 2  3").countTokens());
    show("StringBuilder", () -> new StringBuilder()
        .append(1).append('c').append(-2L).append(0.5).append(true).append(missing)
        .insert(0, "<").deleteCharAt(2).replace(1, 2, "one").reverse());
    show("StringBuilder past the end", () -> new StringBuilder("a").deleteCharAt(1));
    show("StringBuffer", () -> new StringBuffer(frog).append(1).reverse());
    show("Character", () -> all(Character.isDigit('7'), Character.getNumericValue('b'), (int) '\0'));
  }

  static void beyondLatin() {
    show("Latin-1", () -> all("é" + one, "ÿß".toUpperCase(), "é".getBytes()));
    show("Chinese", () -> all("青蛙" + one + "过河", "青蛙过河".indexOf("过"), "青蛙".hashCode()));
    show("Cyrillic", () -> all("Лягушка".toUpperCase(), Character.isLetter('я'), "я".compareTo("z")));
    show("surrogate pairs", () -> all(
        "🐸".length(), "🐸".codePointAt(0), "🐸".getBytes(), new StringBuilder("a🐸b").reverse()));
    show("back to Latin-1", () -> new StringBuilder(frog).append('蛙').substring(0, 4).equals(frog));
    show("the zero character", () -> all("a\0b".toCharArray().length, "a\0b".getBytes()));
  }

  static void formatting() {
    show("format", () -> String.format("%5d|%-4s|%.2f|%b|%x", 42, "a", 3.14159, true, 255));
    show("format with flags", () -> String.format("%05d|%d|%+d|%c|%%|%2$x", -42, 1234567L, 1, 'z'));
    show("format rounds half up", () -> "%.0f|%.1f|%.2f|%.3e".formatted(2.5, 0.25, 1.005, 12345.678));
    show("format of the wrong type", () -> String.format("%d", 1.5));
    show("format without its argument", () -> String.format("%s %s", 1));
    show("printf and print", () -> {
      System.out.printf("%d:%s ", 1, "蛙");
      System.out.print(new char[] {'o', 'k'});
      System.out.print(1.5f);
      System.out.print(' ');
      return "printed";
    });
  }
}
