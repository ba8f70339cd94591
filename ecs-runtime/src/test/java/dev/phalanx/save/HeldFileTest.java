package dev.phalanx.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only Windows lets a program hold a file against a rename. Here a folder in the file's place makes it fail. */
class HeldFileTest {
    @TempDir
    Path folder;

    private final List<Long> pauses = new ArrayList<>();

    @Test
    void aFileThatIsLetGoIsReplaced() throws IOException {
        AtomicFile.write(path(), this::writeAndBlock, millis -> {
            pauses.add(millis);
            if (pauses.size() == 3) {
                assertThat(path().toFile().delete()).isTrue();
            }
        });

        assertThat(path()).hasContent("x");
        assertThat(pauses).containsExactly(10L, 20L, 40L);
        assertThat(files()).containsExactly(path());
    }

    @Test
    void theTriesComeToAnEndAndLeaveNoFileBehind() throws IOException {
        assertThatThrownBy(() -> AtomicFile.write(path(), this::writeAndBlock, pauses::add))
                .isInstanceOf(FileSystemException.class)
                .hasMessageContaining("game.save");

        assertThat(pauses.stream().mapToLong(Long::longValue).sum()).isEqualTo(1270);
        assertThat(files()).containsExactly(path());
    }

    @Test
    void anInterruptEndsTheTriesAndIsKept() {
        assertThatThrownBy(() -> AtomicFile.write(path(), this::writeAndBlock, millis -> {
                    pauses.add(millis);
                    throw new InterruptedException();
                }))
                .isInstanceOf(FileSystemException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(pauses).hasSize(1);
    }

    @Test
    void aTemporaryFileThatHasGoneIsNotWaitedFor() {
        assertThatThrownBy(() -> AtomicFile.write(path(), out -> Files.delete(files().get(0)), pauses::add))
                .isInstanceOf(NoSuchFileException.class);

        assertThat(pauses).isEmpty();
    }

    private void writeAndBlock(OutputStream out) throws IOException {
        out.write('x');
        Files.createDirectory(path());
    }

    private Path path() {
        return folder.resolve("game.save");
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
