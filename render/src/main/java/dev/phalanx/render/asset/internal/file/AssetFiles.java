package dev.phalanx.render.asset.internal.file;

import dev.phalanx.internal.IoCauses;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds a file under the asset root or on the class path. Any thread may use it. */
public final class AssetFiles {
    /** Several times what the most frames or glyphs take. A parsed file is some ten times as large. */
    public static final int MAX_DESCRIPTOR_BYTES = 16 << 20;

    public static final int MAX_FILE_BYTES = 64 << 20;

    /** Of all that has been read or looked for through this object. */
    public final FileStamps stamps = new FileStamps();

    private final Path root;
    private final ClassLoader loader;

    /** Uses the class path of the calling thread, whichever thread reads. */
    public AssetFiles(Path root) {
        this.root = root;
        loader = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
    }

    /** The one spelling of a path that the game gave. */
    public static String normal(String path) {
        if (Objects.requireNonNull(path, "a file's path is null").isBlank()) {
            throw new IllegalArgumentException("a file's path is blank");
        }
        if (path.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("a file's path has a zero character: " + path.replace('\0', '?'));
        }
        return path.replace('\\', '/');
    }

    public byte[] read(String path) {
        byte[] bytes = find(path);
        if (bytes == null) {
            throw new BadFile(missing(path));
        }
        return bytes;
    }

    /** Null for a file that is missing, or too large to be a descriptor. */
    public byte @Nullable [] findDescriptor(String path) {
        try {
            byte[] bytes = find(path);
            return bytes == null || bytes.length > MAX_DESCRIPTOR_BYTES ? null : bytes;
        } catch (BadFile e) {
            return null;
        }
    }

    /**
     * Reads a file that a descriptor names. Tools often write a path of the artist's machine, so the bare name is
     * tried too. macOS keeps a letter and its accent apart, and Git joins them in the file's name but not in its text.
     */
    public byte @Nullable [] findBeside(String descriptor, String name) {
        return placesBeside(descriptor, name)
                .map(this::find)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The path of the file that {@link #findBeside} would read, or else of the first place that it would try. */
    public String pathBeside(String descriptor, String name) {
        if (name.isBlank() || name.indexOf(0) >= 0) {
            throw new BadFile("it names a file by a path that is blank or has a zero character");
        }
        return placesBeside(descriptor, name)
                .filter(path -> fileAt(path) != null || resourceAt(path) != null)
                .findFirst()
                .or(() -> placesBeside(descriptor, name).findFirst())
                .map(AssetFiles::withoutDots)
                .orElseThrow();
    }

    private static Stream<String> placesBeside(String descriptor, String name) {
        return Stream.of(relative(name), nameOf(name))
                .flatMap(given ->
                        Stream.of(given, Normalizer.normalize(given, Form.NFC), Normalizer.normalize(given, Form.NFD)))
                .distinct()
                .map(given -> folderOf(descriptor) + given);
    }

    /** So that files in different folders name a shared one by the same path. */
    private static String withoutDots(String path) {
        return Objects.requireNonNullElse(FilenameUtils.normalize(path, true), path);
    }

    /** Says where {@link #findBeside} looked in vain. */
    public String missingBeside(String descriptor, String name) {
        return missing(folderOf(descriptor) + relative(name));
    }

    /** The paths of all that lies in the same folder as a file, on disk or on the class path, in order. */
    public List<String> neighboursOf(String path) {
        Set<String> names = new TreeSet<>();
        try {
            addNames(onDisk(path), names);
            URL resource = loader.getResource(resourceName(path));
            if (resource != null && resource.openConnection() instanceof JarURLConnection jar) {
                String folder = folderOf(jar.getEntryName());
                jar.getJarFile().stream()
                        .map(JarEntry::getName)
                        .filter(entry -> folderOf(entry).equals(folder))
                        .forEach(entry -> names.add(nameOf(entry)));
            } else if (resource != null && List.of("file", "jrt").contains(resource.getProtocol())) {
                addNames(Path.of(resource.toURI()), names);
            }
        } catch (IOException | UncheckedIOException | URISyntaxException e) {
            String cause = e instanceof IOException failure ? IoCauses.of(failure) : e.getMessage();
            throw new BadFile("there is no such file, and its folder cannot be searched: " + cause);
        }
        return names.stream().map(name -> folderOf(path) + name).toList();
    }

    private static void addNames(@Nullable Path file, Set<String> names) throws IOException {
        Path folder = file == null ? null : file.getParent();
        if (folder != null && Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                entries.forEach(entry -> names.add(String.valueOf(entry.getFileName())));
            }
        }
    }

    /** The last part of a path of any system. */
    public static String nameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** The last part of a path, without its extension. */
    public static String stemOf(String path) {
        String name = nameOf(path);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    private static String relative(String name) {
        String path = name.replace('\\', '/');
        return path.startsWith("/") || path.indexOf(':') == 1 ? nameOf(path) : path;
    }

    private String missing(String path) {
        Path file = onDisk(path);
        if (file == null) {
            return "this system, with its present locale, cannot have a file of the name " + BadFile.quoted(path)
                    + ", and there is none on the class path";
        }
        return Files.isDirectory(file)
                ? file + " is a folder"
                : "there is no file " + file + ", and none on the class path" + closedModuleHint(path);
    }

    /** A module hides the files of a folder that it does not open, just as if they were missing. */
    private static String closedModuleHint(String path) {
        String name = resourceName(path);
        String folder = name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.');
        return ModuleLayer.boot().modules().stream()
                .filter(module -> module.getPackages().contains(folder) && !module.isOpen(folder))
                .map(module -> "; if it is in the module " + module.getName()
                        + ", add this line to its module-info.java: opens " + folder + ";")
                .findFirst()
                .orElse("");
    }

    /** Null for a name that no file can have here, as one with an accent in the POSIX locale. A jar may hold it. */
    private @Nullable Path onDisk(String path) {
        try {
            return root.resolve(path).toAbsolutePath();
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private @Nullable Path fileAt(String path) {
        Path file = onDisk(path);
        if (file == null) {
            return null;
        }
        stamps.note(file);
        return Files.isRegularFile(file) ? file : null;
    }

    private @Nullable URL resourceAt(String path) {
        Path file = onDisk(path);
        URL resource = file != null && Files.isDirectory(file) ? null : loader.getResource(resourceName(path));
        File inFolder = FileUtils.toFile(resource);
        Path classPathFile = inFolder == null ? null : onDisk(inFolder.getAbsolutePath());
        if (classPathFile != null) {
            stamps.note(classPathFile);
        }
        return resource;
    }

    private byte @Nullable [] find(String path) {
        try {
            Path file = fileAt(path);
            if (file != null) {
                requireSmall(Files.size(file));
                try (InputStream in = Files.newInputStream(file)) {
                    return readAll(in);
                }
            }
            URL resource = resourceAt(path);
            if (resource == null) {
                return null;
            }
            URLConnection connection = resource.openConnection();
            try (InputStream in = connection.getInputStream()) {
                requireSmall(connection.getContentLengthLong());
                return readAll(in);
            }
        } catch (IOException e) {
            throw new BadFile(IoCauses.of(e));
        }
    }

    /** In small steps: to read a file at once, the JDK keeps a native buffer of its size for as long as the thread. */
    private static byte[] readAll(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
        requireSmall(bytes.length);
        return bytes;
    }

    /** A jar knows no "." or "..". The library rejects a zero character, which no name of a resource has. */
    private static String resourceName(String path) {
        String normal = path.indexOf(0) < 0 ? FilenameUtils.normalizeNoEndSeparator("./" + path, true) : null;
        return normal == null ? path : normal;
    }

    private static void requireSmall(long bytes) {
        if (bytes > MAX_FILE_BYTES) {
            throw new BadFile("it is larger than the limit of 64 MiB");
        }
    }
}
