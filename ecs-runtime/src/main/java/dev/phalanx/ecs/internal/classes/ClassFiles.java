package dev.phalanx.ecs.internal.classes;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads classes for one compilation, each once, and rejects any whose file may not be what the JVM is running. */
public final class ClassFiles {
    /** The JDK's loaders for the class path, module layers and URLs define the bytes that they find. */
    private static final Set<String> PLAIN_LOADERS = Set.of(
            "jdk.internal.loader.ClassLoaders$AppClassLoader",
            "jdk.internal.loader.Loader",
            "java.net.URLClassLoader",
            "java.net.FactoryURLClassLoader");

    /** So does the loader of {@code java Game.java}, which keeps them in memory. */
    private static final String SOURCE_LAUNCHER = "com.sun.tools.javac.launcher.";

    private static final int VERSION_OFFSET = 6;
    private static final int VERSION_OF_JAVA_0 = 44;

    private final Map<Class<?>, ClassNode> read = new HashMap<>();
    private final Map<MethodNode, MethodCode> analysed = new HashMap<>();

    /** Whether a class is the JDK's own. Those are never read. */
    public static boolean isOfJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
    }

    private ClassNode of(Class<?> type) {
        return read.computeIfAbsent(type, ClassFiles::parse);
    }

    /** A method that a class declares, unanalysed. */
    public MethodNode find(Class<?> owner, String name, MethodType type) {
        String descriptor = type.toMethodDescriptorString();
        return of(owner).methods.stream()
                .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                .filter(method -> method.instructions.size() > 0)
                .findFirst()
                .orElseThrow(() -> new NotCompilable("it has no bytecode"));
    }

    public MethodCode codeOf(Class<?> owner, MethodNode method) {
        ClassNode file = of(owner);
        return analysed.computeIfAbsent(method, key -> new MethodCode(owner, method, file.sourceFile));
    }

    /** Whether a class declares a method of this name, or cannot be read and so might. */
    public boolean mayDeclare(Class<?> type, String name) {
        try {
            return of(type).methods.stream().anyMatch(method -> method.name.equals(name));
        } catch (NotCompilable unreadable) {
            return true;
        }
    }

    /** Opens a resource without keeping its jar open afterwards. */
    static InputStream open(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    private static ClassNode parse(Class<?> type) {
        if (isOfJdk(type)) {
            throw new NotCompilable(type.getName() + " is a class of the JDK");
        }
        String loader = type.getClassLoader().getClass().getName();
        if (!PLAIN_LOADERS.contains(loader) && !loader.startsWith(SOURCE_LAUNCHER)) {
            throw new NotCompilable("the class loader " + loader + " may have changed " + type.getName());
        }
        try {
            byte[] bytes = bytesOf(type, !loader.startsWith(SOURCE_LAUNCHER));
            int java = ByteBuffer.wrap(bytes).getChar(VERSION_OFFSET) - VERSION_OF_JAVA_0;
            if (java > Runtime.version().feature()) {
                throw new NotCompilable(fileOf(type) + " is for Java " + java + ", which is newer than this JVM");
            }
            ClassNode parsed = new ClassNode();
            new ClassReader(bytes).accept(parsed, ClassReader.SKIP_FRAMES);
            return parsed;
        } catch (IOException | URISyntaxException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new NotCompilable(fileOf(type) + " cannot be read", e);
        }
    }

    private static byte[] bytesOf(Class<?> type, boolean onDisk) throws IOException, URISyntaxException {
        URL url = type.getResource("/" + type.getName().replace('.', '/') + ".class");
        if (url == null) {
            throw new NotCompilable(fileOf(type) + " cannot be found");
        }
        byte[] bytes;
        try (InputStream in = open(url)) {
            bytes = in.readAllBytes();
        }
        // After the read, so that a change during it shows.
        if (onDisk && !url.getProtocol().equals("jrt")) {
            requireLoadedFile(type, url.openConnection() instanceof JarURLConnection jar ? jar.getJarFileURL() : url);
        }
        return bytes;
    }

    private static void requireLoadedFile(Class<?> type, URL url) throws IOException, URISyntaxException {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        Path file = localPath(type, url);
        if (source == null || source.getLocation() == null || !file.startsWith(localPath(type, source.getLocation()))) {
            throw new NotCompilable(type.getName() + " was not loaded from " + file);
        }
        // An archive from another time zone unpacks to files of the future, whose change time tells the truth.
        boolean hasChangeTime =
                file.getFileSystem().supportedFileAttributeViews().contains("unix");
        if (isAfterStart(Files.getLastModifiedTime(file))
                && (!hasChangeTime || isAfterStart((FileTime) Files.getAttribute(file, "unix:ctime")))) {
            throw new NotCompilable(file + " is newer than the JVM's start, so it may not be the code that runs");
        }
    }

    private static Path localPath(Class<?> type, URL url) throws IOException, URISyntaxException {
        if (!url.getProtocol().equals("file")) {
            throw new NotCompilable(fileOf(type) + " is no local file, so it may have changed");
        }
        return Path.of(url.toURI()).toRealPath();
    }

    private static boolean isAfterStart(FileTime time) {
        return time.toInstant().isAfter(JvmLaunch.THIS.start());
    }

    private static String fileOf(Class<?> type) {
        return "the class file of " + type.getName();
    }
}
