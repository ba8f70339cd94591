package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;

/** Overwrites the sectors of a font in turn, and uses what is left. Anything but an AssetException comes through. */
final class DamagedFonts {
    private static final String TEXT = "ABVafiéשָׁל 1";

    private DamagedFonts() {}

    /** Tells for each try whether it gave pictures. */
    static List<Boolean> tryEachSector(byte[] good, int sector, Path folder) throws IOException {
        List<Boolean> outcomes = new ArrayList<>();
        Random random = new Random(1);
        for (int at = 0; at < good.length; at += sector) {
            for (IntSupplier fill : List.<IntSupplier>of(() -> 0, () -> 0xFF, random::nextInt)) {
                byte[] damaged = good.clone();
                for (int i = at; i < Math.min(good.length, at + sector); i++) {
                    damaged[i] = (byte) fill.getAsInt();
                }
                Files.write(folder.resolve("damaged.ttf"), damaged);
                outcomes.add(givesPictures(folder));
            }
        }
        return outcomes;
    }

    private static boolean givesPictures(Path folder) {
        World world = new World();
        world.spawn(BitmapText.of(TEXT).withFont("damaged.ttf").withWrap(50).withOutline(1, 0xFF));
        try (Assets assets = new Assets(folder)) {
            Typeface face = assets.loadFont("damaged.ttf");
            assets.onError(error -> {
                throw error;
            });
            for (int character = ' '; character < 127; character++) {
                face.kerning(character, 'V');
                face.glyph(character, 16);
            }
            new FrameBuilder(world, assets, new Layout(99, 99, List.of(), SortOrder.UNSORTED), 256).build();
            return true;
        } catch (AssetException refused) {
            assertThat(refused).hasMessageContaining("damaged.ttf").hasNoCause();
            return false;
        }
    }
}
