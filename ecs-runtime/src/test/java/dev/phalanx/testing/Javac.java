package dev.phalanx.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles a game's sources as its own build would. */
public final class Javac {
    private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2020-01-01T00:00:00Z"));

    private Javac() {}

    /**
     * Compiles sources, given by their relative paths, against the tests' class path. Returns the folder of classes,
     * whose files look older than this JVM.
     */
    public static Path compile(Path folder, Map<String, String> sources, String... options) throws IOException {
        Path classes = Files.createDirectories(folder.resolve("classes"));
        List<String> arguments = new ArrayList<>(
                List.of("-d", classes.toString(), "-cp", OtherJvm.classPath(), "-proc:none", "-nowarn"));
        arguments.addAll(List.of(options));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = folder.resolve("sources").resolve(source.getKey());
            Files.createDirectories(file.getParent());
            arguments.add(Files.writeString(file, source.getValue()).toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString()).isZero();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.toList()) {
                backdate(file);
            }
        }
        return classes;
    }

    public static void backdate(Path file) throws IOException {
        Files.setLastModifiedTime(file, LONG_AGO);
    }
}
