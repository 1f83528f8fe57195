package jvm;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** What a real JVM takes from the operating system: its properties, and its standard streams. */
final class Host {
    private Host() {}

    /** Prints {@code count} bytes of UTF-8. The native methods of this package are written in JavaScript. */
    static native void write(byte[] bytes, int from, int count);

    /** Sets what {@code System} keeps to itself. */
    private static native void startSystem(Properties properties, String lineSeparator);

    /** Leaves nothing to read. If prints are wanted, {@code System.out} and {@code System.err} go to {@link #write}. */
    static void boot(boolean wantsPrints) {
        startSystem(properties(), "\n");
        PrintStream printer = wantsPrints ? new Printer() : new Silence();
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(new ByteArrayInputStream(new byte[0]));
    }

    /** The system properties without which the class library does not start. */
    private static Properties properties() {
        Properties properties = new Properties();
        for (String key : new String[] {"java.home", "java.io.tmpdir", "user.dir", "user.home"}) {
            properties.put(key, "/");
        }
        for (String key : new String[] {"os.arch", "os.name", "os.version", "user.name"}) {
            properties.put(key, "unknown");
        }
        for (String key : new String[] {"file.encoding", "native.encoding", "sun.jnu.encoding"}) {
            properties.put(key, "UTF-8");
        }
        properties.put("file.separator", "/");
        properties.put("line.separator", "\n");
        properties.put("path.separator", ":");
        properties.put("user.language", "en");
        // Streams then use `synchronized`, which costs nothing here, in place of locks that need a Thread.
        properties.put("jdk.io.useMonitors", "true");
        return properties;
    }

    private static class Printer extends PrintStream {
        Printer() {
            super(new Output(), true, StandardCharsets.UTF_8);
        }

        /** It is both streams, and to close one must not silence the other. */
        @Override
        public void close() {}
    }

    /** Where it can, it drops what is printed before that is turned into text. */
    private static final class Silence extends Printer {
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

    private static final class Output extends OutputStream {
        @Override
        public void write(int oneByte) {
            Host.write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) {
            Host.write(bytes, from, count);
        }
    }
}
