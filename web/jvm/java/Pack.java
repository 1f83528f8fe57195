package jvm;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import jdk.internal.org.objectweb.asm.Attribute;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassVisitor;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.FieldVisitor;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.ModuleVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/**
 * Packs classes of the JDK that runs it into one file: {@code Pack WITH_CODE_TXT OUR_CLASSES OUTPUT}.
 *
 * <p>The classes that {@code with-code.txt} names can run. The other public classes of {@code java.base} are stubs,
 * whose methods have no code, so that javac still accepts a program that names them.
 *
 * <p>For each class, in order of name, the file has the name's length in 2 bytes, a name such as
 * {@code java/lang/String}, the class file's size in 4 bytes, and the class file. Numbers are big-endian.
 */
final class Pack {
    private static final Path MODULES = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
    /** The page has only {@code java.base}, so that is made to export these packages of {@code java.desktop}. */
    private static final List<String> ADOPTED_PACKAGES = List.of("java/awt", "java/awt/geom");

    private final Map<String, Path> files = new HashMap<>();
    private final Set<String> withCode;

    private Pack(Path withCodeTxt) throws IOException {
        withCode = new HashSet<>(Files.readAllLines(withCodeTxt));
    }

    public static void main(String[] arguments) throws IOException {
        Pack pack = new Pack(Path.of(arguments[0]));
        pack.findClasses(Path.of(arguments[1]));
        for (String module : List.of("java.base", "java.compiler", "java.desktop", "jdk.compiler")) {
            pack.findClasses(MODULES.resolve(module));
        }
        pack.write(Path.of(arguments[2]));
    }

    /** Of two classes with one name, as with {@code module-info}, the first to be found counts. */
    private void findClasses(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                String name = folder.relativize(path).toString().replace('\\', '/');
                if (name.endsWith(".class")) {
                    files.putIfAbsent(name.substring(0, name.length() - ".class".length()), path);
                }
            }
        }
    }

    private void write(Path output) throws IOException {
        Set<String> names = new TreeSet<>(Set.of("module-info"));
        for (String name : files.keySet()) {
            if (hasCode(name) || isPublicApi(name)) {
                addWithSupertypes(name, names);
            }
        }
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(output)))) {
            for (String name : names) {
                byte[] bytes = trimmed(name);
                out.writeUTF(name);
                out.writeInt(bytes.length);
                out.write(bytes);
            }
        }
    }

    private boolean hasCode(String name) {
        String itsPackage = name.substring(0, name.lastIndexOf('/') + 1);
        String outerClass = name.split("\\$")[0];
        if (itsPackage.isEmpty() || withCode.contains("-" + outerClass)) {
            return false;
        }
        return withCode.contains(itsPackage) || withCode.contains(outerClass);
    }

    private boolean isPublicApi(String name) throws IOException {
        boolean isInBase = name.startsWith("java") && files.get(name).startsWith(MODULES.resolve("java.base"));
        boolean isAdopted = ADOPTED_PACKAGES.contains(name.replaceFirst("/[^/]*$", ""));
        return (isInBase || isAdopted) && isVisible(read(name).getAccess());
    }

    private static boolean isVisible(int access) {
        return (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
    }

    /** Neither javac nor a JVM can load a class without its supertypes, even those that are not public. */
    private void addWithSupertypes(String name, Set<String> names) throws IOException {
        if (name == null || !names.add(name)) {
            return;
        }
        ClassReader reader = read(name);
        addWithSupertypes(reader.getSuperName(), names);
        for (String itsInterface : reader.getInterfaces()) {
            addWithSupertypes(itsInterface, names);
        }
    }

    private ClassReader read(String name) throws IOException {
        return new ClassReader(Files.readAllBytes(files.get(name)));
    }

    private byte[] trimmed(String name) throws IOException {
        boolean isStub = !hasCode(name);
        int skipped = ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES | (isStub ? ClassReader.SKIP_CODE : 0);
        ClassWriter writer = new ClassWriter(0);
        read(name).accept(new Trimmer(writer, isStub, name.startsWith("com/")), skipped);
        return writer.toByteArray();
    }

    /** Passes a class on, without what neither javac nor the JVM will look at. */
    private static final class Trimmer extends ClassVisitor {
        private final boolean isStub;
        /** Nothing is compiled against javac's own classes, so they need no generic types and no {@code throws}. */
        private final boolean isOnlyRun;

        Trimmer(ClassWriter writer, boolean isStub, boolean isOnlyRun) {
            super(Opcodes.ASM9, writer);
            this.isStub = isStub;
            this.isOnlyRun = isOnlyRun;
        }

        @Override
        public FieldVisitor visitField(int access, String name, String type, String generic, Object value) {
            if (isStub && !isVisible(access)) {
                return null;
            }
            return super.visitField(access, name, type, isOnlyRun ? null : generic, value);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
            // A stub keeps its static initialiser, with no code. The JVM then stops, and reads no unset field as null.
            if (isStub && !isVisible(access) && !name.equals("<clinit>")) {
                return null;
            }
            if (isOnlyRun) {
                return super.visitMethod(access, name, type, null, null);
            }
            return super.visitMethod(access, name, type, generic, thrown);
        }

        @Override
        public ModuleVisitor visitModule(String name, int access, String version) {
            ModuleVisitor module = super.visitModule(name, access, version);
            for (String adopted : ADOPTED_PACKAGES) {
                module.visitExport(adopted, 0);
            }
            return module;
        }

        /** Leaves out what only the JDK's own tools read, such as the hashes of its other modules. */
        @Override
        public void visitAttribute(Attribute attribute) {}
    }
}
