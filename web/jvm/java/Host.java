package jvm;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** What a real JVM takes from the operating system: its properties, and its standard streams. */
final class Host {
    private Host() {}

    /** Prints {@code n} bytes of UTF-8. The native methods of this package are written in JavaScript. */
    static native void write(byte[] bytes, int from, int n);

    /** The system properties without which the class library does not start. */
    static Properties properties() {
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

    /** Sends {@code System.out} and {@code System.err} to {@link #write}, and leaves nothing to read. */
    static void boot() {
        PrintStream printer = new PrintStream(new Output(), true, StandardCharsets.UTF_8);
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(new ByteArrayInputStream(new byte[0]));
    }

    private static final class Output extends OutputStream {
        @Override
        public void write(int oneByte) {
            Host.write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int n) {
            Host.write(bytes, from, n);
        }
    }
}
