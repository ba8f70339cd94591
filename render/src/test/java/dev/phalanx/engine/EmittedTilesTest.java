package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Transform;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a sink offers to a view that consists of tiles. */
class EmittedTilesTest extends PixelTest {
    record Floor() {}

    private static final Image SHEET = Image.of("sheet");

    /** Upright at whole scales there is a shortcut, and in the last pose there is none. */
    @ParameterizedTest
    @CsvSource({"1, 1, 0", "-2, 3, 0", "1.5, 2, 1"})
    void tilesLookAsSingleQuadsDo(float scaleX, float scaleY, int quarterTurns) {
        engine.assets().add("sheet", Pixels.paint(16, 4, (x, y) -> x << 28 | y << 22 | 0xFF));
        Random random = new Random(4);
        float[] xs = new float[400];
        float[] ys = new float[xs.length];
        int[] tiles = new int[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = 2 * random.nextInt(-24, 24);
            ys[i] = 2 * random.nextInt(-24, 24);
            tiles[i] = QuadSink.tileAt(4 * random.nextInt(4), 0) | random.nextInt(8) << 29;
        }
        boolean[] singly = {false};
        engine.renderer().addViewType(Floor.class, (entity, sink) -> {
            sink.usePicture(SHEET, 0);
            sink.usePart(0, 0, 4, 4);
            if (!singly[0]) {
                sink.addTiles(2, -4, 8, 4, xs, ys, tiles, 1, xs.length);
            }
            for (int i = 1; singly[0] && i < xs.length; i++) {
                float right = tiles[i] < 0 ? -4 : 4;
                float down = tiles[i] << 1 < 0 ? -2 : 2;
                boolean swapped = tiles[i] << 2 < 0;
                sink.usePart(tiles[i] & 0xFF, 0, 4, 4);
                sink.add(
                        xs[i] + 6,
                        ys[i] - 2,
                        swapped ? 0 : right,
                        swapped ? down : 0,
                        swapped ? right : 0,
                        swapped ? 0 : down);
            }
        });
        world.spawn(
                Transform.at(30.25f, 33.25f).withScale(scaleX, scaleY).withRotation(quarterTurns * (float) Math.PI / 2),
                new Floor());
        Pixels together = draw();
        int quads = engine.renderer().stats().quads();

        singly[0] = true;
        draw();
        assertPicture(together::rgba);
        assertThat(engine.renderer().stats().quads()).isEqualTo(quads).isBetween(20, 300);
    }

    @ParameterizedTest
    @EnumSource(SortOrder.class)
    void quadsCanGoBehindOrInFrontOfAllOthers(SortOrder order) {
        open(config -> config.sortOrder(order).layers("other"));
        engine.renderer().addViewType(Floor.class, (entity, sink) -> {
            sink.sortInFront();
            sink.setLayer(LayerName.of("other"));
            sink.setColor(RED);
            sink.add(8, 8, 16, 16);
            sink.sortBehind();
            sink.setColor(BLUE);
            sink.add(32, 8, 64, 16);
        });
        world.spawn(new Floor());
        world.spawn(Transform.at(0, -900), Shape.rect(64, 2000).withFill(GREEN).withLayer("other"));
        world.spawn(Transform.at(0, 900), Shape.rect(64, 2000).withFill(GREEN).withLayer("other"));
        draw();

        assertPixel(8, 8, RED);
        assertPixel(24, 8, GREEN);
        assertPixel(40, 8, BLUE);
    }

    @Test
    void tilesNeedAPictureAndAPlaceInIt() {
        engine.renderer()
                .addViewType(
                        Floor.class,
                        (entity, sink) -> sink.addTiles(0, 0, 1, 1, new float[1], new float[1], new int[1], 0, 1));
        world.spawn(new Floor());

        assertThatThrownBy(this::draw).hasMessageContaining("call usePicture before addTiles");
        assertThatThrownBy(() -> QuadSink.tileAt(-1, 0)).hasMessage("no picture has a part at (-1, 0)");
    }
}
