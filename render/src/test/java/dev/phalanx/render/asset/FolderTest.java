package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that writes files into a folder of its own and loads them. */
abstract class FolderTest {
    @TempDir
    Path folder;

    Assets assets;

    @BeforeEach
    void open() {
        assets = new Assets(folder);
    }

    @AfterEach
    void close() {
        assets.close();
    }

    Asset load(String name, byte[] file) {
        Fixtures.write(folder.resolve(name), file);
        assets.unload(name);
        return assets.load(name);
    }

    Asset load(String name, String text) {
        return load(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Asset load(byte[] file) {
        return load("other", file);
    }

    Asset load(String text) {
        return load("other", text);
    }

    void assertRefused(String text, String... causes) {
        assertRefused(text.getBytes(StandardCharsets.UTF_8), causes);
    }

    void assertRefused(byte[] file, String... causes) {
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("cannot load \"other\"")
                .hasMessageContainingAll(causes);
    }
}
