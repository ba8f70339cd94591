package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** Hands the Java blocks of a page to the compiler. */
final class Snippets {
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^\\h*```java\\h*$(.*?)^\\h*```\\h*$");

    private Snippets() {}

    /** The lines of each Java block. */
    static List<List<String>> in(String markdown) {
        return JAVA_BLOCK
                .matcher(markdown)
                .results()
                .map(block -> block.group(1).strip().lines().toList())
                .toList();
    }

    /** Compiles the files, with no warning, and gives a loader of their classes. */
    static URLClassLoader compile(Map<String, List<String>> files, Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-Werror", "-Xlint:deprecation,unchecked"));
        arguments.addAll(List.of("-cp", System.getProperty("java.class.path"), "-d", folder.toString()));
        for (Map.Entry<String, List<String>> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            arguments.add(Files.write(path, file.getValue()).toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Snippets.class.getClassLoader());
    }
}
