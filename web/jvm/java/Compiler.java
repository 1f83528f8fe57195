package jvm;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.main.Option;
import com.sun.tools.javac.main.OptionHelper;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.ListBuffer;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.Set;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Runs OpenJDK's own javac. It skips the public way in, {@code ToolProvider}, which needs a file system. */
final class Compiler {
    /** With the first, {@code a + b} on strings becomes calls to StringBuilder, in place of {@code invokedynamic}. */
    private static final String[] USUAL_OPTIONS = {"-XDstringConcat=inline", "-proc:none", "-nowarn"};
    /** To recognise some of the others, javac needs classes that are not packed. */
    private static final Set<Option> KNOWN_OPTIONS = EnumSet.of(Option.NOWARN, Option.PROC, Option.XD, Option.XMAXERRS);

    private Compiler() {}

    /** The classes of a package such as {@code java/util}, as {@code java/util/List java/util/Map}. */
    static native String list(String packagePath);

    /** The class file of a library class such as {@code java/util/List}. */
    static native byte[] read(String name);

    /** Hands over a class file that javac has made. */
    static native void emit(String name, byte[] bytes);

    /**
     * Compiles the files together, and returns javac's messages, or "" if there was no error.
     *
     * @param namesAndTexts a name such as {@code Main.java}, then that file's text, and so on
     * @param options as on javac's command line
     */
    static String compile(String[] namesAndTexts, String[] options) throws Throwable {
        StringWriter messages = new StringWriter();
        Context context = new Context();
        context.put(Log.errKey, new PrintWriter(messages));
        context.put(JavaFileManager.class, new MemoryFiles());

        setOptions(context, USUAL_OPTIONS);
        setOptions(context, options);

        ListBuffer<JavaFileObject> sources = new ListBuffer<>();
        for (int at = 0; at < namesAndTexts.length; at += 2) {
            sources.add(new MemoryFiles.Source(namesAndTexts[at], namesAndTexts[at + 1]));
        }
        JavaCompiler javac = JavaCompiler.instance(context);
        javac.compile(sources.toList());
        return javac.errorCount() == 0 ? "" : messages.toString();
    }

    private static void setOptions(Context context, String[] options) throws Option.InvalidValueException {
        OptionHelper helper = new OptionHelper.GrumpyHelper(null) {
            @Override
            public void put(String name, String value) {
                Options.instance(context).put(name, value);
            }

            @Override
            public void remove(String name) {
                Options.instance(context).remove(name);
            }
        };
        for (Iterator<String> words = Arrays.asList(options).iterator(); words.hasNext(); ) {
            String word = words.next();
            Option.lookup(word, KNOWN_OPTIONS).handleOption(helper, word, words);
        }
    }
}
