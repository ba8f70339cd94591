package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.engine.Engine;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import java.nio.file.Path;

/** Keeps the manual's pictures true. {@code -Dphalanx.writePictures=true} writes them anew. */
final class ManualPictures {
    private static final Path DOCS = Path.of("..", "docs").toAbsolutePath();

    private ManualPictures() {}

    static void assertShown(Engine engine, String name) {
        engine.frame(0);
        if (Boolean.getBoolean("phalanx.writePictures")) {
            engine.screenshot().savePng(DOCS.resolve(name));
        }
        Pixels kept = engine.assets().loadImage(DOCS.resolve(name).toString());
        assertThat(Fixtures.describe(Region.of(engine.screenshot()))).isEqualTo(Fixtures.describe(Region.of(kept)));
    }
}
