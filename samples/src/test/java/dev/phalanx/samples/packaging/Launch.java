package dev.phalanx.samples.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A JVM of its own that has run to its end, started from the built jars. */
record Launch(int status, String output) {
    static final String MERGED_JAR = System.getProperty("phalanx.mergedJar");
    static final List<Path> JARS = Arrays.stream(
                    System.getProperty("phalanx.jars").split(File.pathSeparator))
            .map(Path::of)
            .toList();

    /** The jars whose file names pass, as a class path or a module path. */
    static String path(Predicate<String> name) {
        return JARS.stream()
                .filter(jar -> name.test(jar.getFileName().toString()))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }

    static String allJars() {
        return path(name -> true);
    }

    /** The folder is its temporary one too, since LWJGL would find there what other runs have unpacked. */
    static Launch in(Path folder, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Djava.io.tmpdir=" + folder);
        String platform = System.getProperty("phalanx.platformArgs", "");
        if (!platform.isBlank()) {
            command.add(platform);
        }
        command.addAll(arguments);
        Path log = Files.createTempFile(folder, "output", ".txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Launch(process.exitValue(), Files.readString(log));
    }

    /** What the sample itself has said, without the hints that LWJGL and the JVM print. */
    List<String> ownLines() {
        return output.lines()
                .filter(line -> !line.matches("WARNING.*|Picked up .*|\\s*"))
                .filter(line -> !line.matches("\\[LWJGL].*|Possible (reasons|solutions):|\\t([ab]\\)|   ).*"))
                .toList();
    }
}
