package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual stands on its own: its links lead to files and headings of this repository. */
class LinksTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)\\)");

    private static List<String> linksOf(Path page) throws IOException {
        return LINK.matcher(Files.readString(page))
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceFirst("#+ ", "").toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("dev.phalanx.manual.Page#markdownFiles")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        for (String link : linksOf(page)) {
            String[] parts = link.split("#", -1);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target.toAbsolutePath().normalize())
                    .as("%s in %s", link, page)
                    .exists()
                    .startsWithRaw(ROOT);
            if (parts.length > 1) {
                assertThat(anchorsOf(target)).as("%s in %s", link, page).contains(parts[1]);
            }
        }
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        List<Path> pages = Page.markdownFiles();

        assertThat(linksOf(pages.get(0)))
                .containsAll(pages.stream()
                        .skip(1)
                        .map(page -> "docs/" + page.getFileName())
                        .toList());
    }
}
