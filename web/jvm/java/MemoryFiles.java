package jvm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** The files that javac sees: the sources that it is given, and the pack as one module, {@code java.base}. */
final class MemoryFiles implements JavaFileManager {
    /** A file to compile, with a name such as {@code Main.java}. */
    static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(String name, String text) {
            super(URI.create("memory:/" + name), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    /** A class to read or to write, with a name such as {@code java/util/List}. */
    private static final class ClassFile extends SimpleJavaFileObject {
        /** javac lists whole packages, and to parse an address for each class would be slow. */
        private static final URI SHARED_ADDRESS = URI.create("memory:/class");

        private final String name;

        ClassFile(String name) {
            super(SHARED_ADDRESS, Kind.CLASS);
            this.name = name;
        }

        @Override
        public String getName() {
            return name + ".class";
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return wanted == kind && (name.equals(simpleName) || name.endsWith("/" + simpleName));
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(Compiler.read(name));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    Compiler.emit(name, toByteArray());
                }
            };
        }
    }

    private static final Location JAVA_BASE = new Location() {
        @Override
        public String getName() {
            return "java.base";
        }

        @Override
        public boolean isOutputLocation() {
            return false;
        }
    };

    @Override
    public boolean hasLocation(Location location) {
        return location == JAVA_BASE
            || location == StandardLocation.SYSTEM_MODULES
            || location == StandardLocation.CLASS_PATH;
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(JAVA_BASE)) : List.of();
    }

    @Override
    public String inferModuleName(Location location) {
        return JAVA_BASE.getName();
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<Kind> kinds, boolean recurse) {
        List<JavaFileObject> classes = new ArrayList<>();
        if (location != JAVA_BASE || !kinds.contains(Kind.CLASS)) {
            return classes;
        }
        for (String name : Compiler.list(packageName.replace('.', '/')).split(" ")) {
            if (!name.isEmpty()) {
                classes.add(new ClassFile(name));
            }
        }
        return classes;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return ((ClassFile) file).name.replace('/', '.');
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
        boolean isModuleInfo = location == JAVA_BASE && kind == Kind.CLASS && name.equals("module-info");
        return isModuleInfo ? new ClassFile(name) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, Kind kind, FileObject sibling) {
        return new ClassFile(name.replace('.', '/'));
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one == other;
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return true;
    }

    // There are no other modules, no plugins, no resources and no options.

    @Override
    public Location getLocationForModule(Location location, String moduleName) {
        return null;
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override
    public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        return null;
    }

    @Override
    public boolean handleOption(String option, Iterator<String> remaining) {
        return false;
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
