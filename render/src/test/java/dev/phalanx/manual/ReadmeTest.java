package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's game opens a window, so {@code .ci/adopt} is what plays it. */
class ReadmeTest {
    @Test
    void theGameCompiles(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        List<List<String>> blocks = Snippets.in(Files.readString(Path.of("..", "README.md")));
        assertThat(blocks).hasSize(1);

        try (URLClassLoader loader = Snippets.compile(Map.of("Balloons.java", blocks.get(0)), folder)) {
            assertThat(loader.loadClass("game.Balloons")).hasPublicMethods("main");
        }
    }
}
