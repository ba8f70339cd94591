package dev.phalanx.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A page of the manual, {@code docs/NAME.md}, and the test class that runs its examples. */
record Page(String name, Class<?> examples) {
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^\\h*```java\\h*$(.*?)^\\h*```\\h*$");
    private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n");

    String markdown() throws IOException {
        return Files.readString(Path.of("..", "docs", name + ".md"));
    }

    String source() throws IOException {
        return Files.readString(
                Path.of("src", "test", "java", examples.getName().replace('.', '/') + ".java"));
    }

    /** The Java blocks cut at their blank lines, since that is where a test may put its assertions. */
    static List<String> passages(String markdown) {
        return JAVA_BLOCK
                .matcher(markdown)
                .results()
                .flatMap(block -> BLANK_LINE.splitAsStream(block.group(1)))
                .map(String::strip)
                .filter(passage -> !passage.isEmpty())
                .toList();
    }

    /** Whitespace does not count, because the formatter lays out the source and not the page. */
    static List<String> missingFrom(String source, List<String> passages) {
        String code = withoutWhitespace(source);
        return passages.stream()
                .filter(passage -> !code.contains(withoutWhitespace(passage)))
                .toList();
    }

    private static String withoutWhitespace(String text) {
        return text.replaceAll("\\s+", "");
    }
}
