package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Holds the manual to code that runs: each Java block of {@code docs/topic.md} must stand in {@code TopicExamplesTest}.
 * To cover a page, add a class of that name to this package.
 */
class ManualTest {
    /** Their tests hand every block of the page itself to the compiler, and so hold no copy. */
    private static final List<String> COMPILED_FROM_THE_PAGE = List.of("docs/tutorial.md");

    private static final String SAMPLE = """
            Prose.
            ```java
            int a = 1;
            int b = sum(a,  2);   // aligned

            use(b);
            ```
            ```sh
            mvn verify
            ```
            1. In a list:
               ```java
               last();
               ```
            """;

    @TestFactory
    Stream<DynamicTest> everyExampleIsRun() throws IOException {
        List<Page> pages = Page.all();
        assertThat(pages).isNotEmpty();
        return pages.stream().map(page -> dynamicTest(page.path(), () -> check(page)));
    }

    /** {@code ReadmeTest} compiles the README's block, and {@code .ci/adopt} builds a game from those of setup.md. */
    @Test
    void everyPageWithCodeHasItsTest() throws IOException {
        List<String> withCode = new ArrayList<>();
        for (Path page : Page.markdownFiles()) {
            if (!Page.passages(Files.readString(page)).isEmpty()) {
                withCode.add(Path.of("..").relativize(page).toString().replace('\\', '/'));
            }
        }
        withCode.removeAll(Page.all().stream().map(Page::path).toList());

        assertThat(withCode).containsExactlyInAnyOrder("README.md", "docs/setup.md");
    }

    @Test
    void aTestClassNamesItsPage() {
        assertThat(new Page("QueriesExamplesTest").path()).isEqualTo("docs/queries.md");
        assertThat(new Page("FastLoopsExamplesTest").path()).isEqualTo("docs/fast-loops.md");
    }

    @Test
    void passagesMayBeLaidOutAnewAndHaveAssertionsBetweenThem() {
        String source = "int a = 1;\nint b =\n    sum(a, 2); // aligned\ncheck(b);\nuse(b);\nlast();";

        assertThat(Page.passages(SAMPLE)).hasSize(3);
        assertThat(Page.missingFrom(source, Page.passages(SAMPLE))).isEmpty();
    }

    @Test
    void aPassageThatDiffersOrIsInterruptedIsMissing() {
        String source = "int a = 1;\ncheck(a);\nint b = sum(a, 2); // aligned\nuse(a);\nlast();";

        assertThat(Page.missingFrom(source, Page.passages(SAMPLE)))
                .containsExactly("int a = 1;\nint b = sum(a,  2);   // aligned", "use(b);");
    }

    private static void check(Page page) throws IOException {
        List<String> passages = Page.passages(page.markdown());
        assertThat(passages).as("the Java blocks of %s", page.path()).isNotEmpty();
        if (COMPILED_FROM_THE_PAGE.contains(page.path())) {
            return;
        }
        assertThat(Page.missingFrom(page.source(), passages))
                .as("passages of %s that are not in %s", page.path(), page.testClass())
                .isEmpty();
    }
}
