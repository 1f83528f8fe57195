package jvm;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.ListBuffer;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.PrintWriter;
import java.io.StringWriter;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Runs OpenJDK's own javac. It skips the public way in, {@code ToolProvider}, which needs a file system. */
final class Compiler {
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
     */
    static String compile(String[] namesAndTexts) throws Throwable {
        StringWriter messages = new StringWriter();
        Context context = new Context();
        context.put(Log.errKey, new PrintWriter(messages));
        context.put(JavaFileManager.class, new MemoryFiles());

        Options options = Options.instance(context);
        // `a + b` on strings becomes calls to StringBuilder, in place of `invokedynamic`.
        options.put("stringConcat", "inline");
        options.put("-Xmaxerrs", "10000");
        for (String flag : new String[] {"-proc:none", "-nowarn", "-Xlint:none"}) {
            options.put(flag, flag);
        }

        ListBuffer<JavaFileObject> sources = new ListBuffer<>();
        for (int at = 0; at < namesAndTexts.length; at += 2) {
            sources.add(new MemoryFiles.Source(namesAndTexts[at], namesAndTexts[at + 1]));
        }
        JavaCompiler javac = JavaCompiler.instance(context);
        javac.compile(sources.toList());
        return javac.errorCount() == 0 ? "" : messages.toString();
    }
}
