package dev.phalanx.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual and the test class that runs its examples: {@code FastLoopsExamplesTest}, fast-loops.md. */
record Page(String testClass) {
    private static final String SUFFIX = "ExamplesTest";
    private static final Path TESTS = Path.of("src", "test", "java", "dev", "phalanx", "manual");
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^\\h*```java\\h*$(.*?)^\\h*```\\h*$");
    private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n");

    /** One page for each test class of this package, in any module, that is named by the rule. */
    static List<Page> all() throws IOException {
        return testFiles().stream()
                .map(file -> new Page(file.getFileName().toString().replace(".java", "")))
                .distinct()
                .toList();
    }

    /** The README and every page of the manual. */
    static List<Path> markdownFiles() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("..", "docs"))) {
            Stream<Path> pages = docs.filter(file -> file.toString().endsWith(".md"));
            return Stream.concat(Stream.of(Path.of("..", "README.md")), pages.sorted())
                    .toList();
        }
    }

    private static List<Path> testFiles() throws IOException {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> modules = Files.list(Path.of(".."))) {
            for (Path folder : modules.map(module -> module.resolve(TESTS))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.list(folder)) {
                    files.filter(file -> file.toString().endsWith(SUFFIX + ".java"))
                            .forEach(found::add);
                }
            }
        }
        return found.stream().sorted().toList();
    }

    /** The page's path from the repository's root. */
    String path() {
        String topic = testClass.substring(0, testClass.length() - SUFFIX.length());
        return "docs/" + topic.replaceAll("(?<=.)(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT) + ".md";
    }

    String markdown() throws IOException {
        return Files.readString(Path.of("..", path()));
    }

    /** Several modules may each have a class for the page. */
    String source() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path file : testFiles()) {
            all.append(file.endsWith(testClass + ".java") ? Files.readString(file) : "");
        }
        return all.toString();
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
