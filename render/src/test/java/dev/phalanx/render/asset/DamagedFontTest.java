package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedFontTest {
    @Test
    void eachWordOfAFontOverwrittenGivesAnErrorOrPictures(@TempDir Path folder) throws IOException {
        assertThat(DamagedFonts.tryEachSector(TrueTypeFixture.bytes(), 2, folder))
                .contains(true, false);
    }

    @Test
    void aDamagedGlyphIsReportedOnceAndTheOthersAreDrawn(@TempDir Path folder) throws IOException {
        byte[] font = TrueTypeFixture.bytes();
        int glyphs = ByteBuffer.wrap(font).getInt(12 + 16 + 8);
        // The first glyph, which is A, claims a thousand contours.
        Files.write(
                folder.resolve("bad.ttf"),
                ByteBuffer.wrap(font).putShort(glyphs, (short) 1000).array());
        World world = new World();
        world.spawn(Transform.at(40, 40), BitmapText.of("ABAB").withFont("bad.ttf"));
        List<AssetException> errors = new ArrayList<>();
        try (Assets assets = new Assets(folder)) {
            assets.onError(errors::add);
            FrameBuilder builder =
                    new FrameBuilder(world, assets, new Layout(99, 99, List.of(), SortOrder.UNSORTED), 256);
            builder.build();
            assertThat(builder.build().quads()).isEqualTo(2);
        }
        assertThat(errors).singleElement().asString().contains("bad.ttf", "glyph 2 is damaged");
    }
}
