package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.QuadRows;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.Shape;
import dev.phalanx.spatial.Transform;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Quads that an emitter adds together, against the same quads added one by one. */
class QuadRowsTest extends PixelTest {
    record Cloud(int seed) {}

    private static final int COUNT = 90;
    private static final int LOOKS = 4;

    private boolean together;

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void theyAreDrawnAsSingleQuadsAre(boolean culled, boolean mixed) {
        engine.assets().add("cells", Pixels.paint(8, 4, (x, y) -> x < 4 ? RED : (x + y) % 3 == 0 ? GREEN : BLUE));
        engine.renderer().addViewType(Cloud.class, (entity, sink) -> {
            int seed = world.get(entity, Cloud.class).seed;
            Random values = new Random(seed);
            int[] looks = new int[LOOKS];
            for (int look = 0; look < LOOKS; look++) {
                useLook(sink, look);
                looks[look] = sink.saveLook();
            }
            useLook(sink, seed % LOOKS);
            QuadRows rows = sink.reserve(together ? COUNT : 0);
            for (int row = 0; row < COUNT; row++) {
                float[] quad = randomQuad(values, culled ? row : -1);
                int color = values.nextInt() & (row % 7 == 0 ? ~0xFF : -1);
                int look = (mixed ? seed + row : seed) % LOOKS;
                if (together) {
                    rows.set(row, quad[0], quad[1], quad[2], quad[3], quad[4], quad[5], color);
                    if (look != seed % LOOKS) {
                        rows.setLook(row, looks[look]);
                    }
                } else {
                    useLook(sink, look);
                    addOne(quad, color, sink);
                }
            }
            rows.add(culled);
        });
        Random random = new Random(3);
        for (int seed = 0; seed < 8; seed++) {
            Transform pose = Transform.at(random.nextInt(64), random.nextInt(64));
            world.spawn(pose, Shape.rect(12, 12));
            world.spawn(seed == 0 ? Transform.IDENTITY : pose.withRotation(seed).withScale(1, -0.7f), new Cloud(seed));
        }
        Pixels single = draw();
        long[] order = engine.renderer().drawOrder();
        int quads = engine.renderer().stats().quads();

        together = true;
        draw();
        assertPicture(single::rgba);
        assertThat(engine.renderer().drawOrder()).isEqualTo(order).hasSize(16);
        assertThat(engine.renderer().stats().quads()).isEqualTo(culled ? quads : 8 * COUNT + 8);
        assertThat(quads).isBetween(100, 600);
    }

    @Test
    void rowsCanBeSetInAnyOrder() {
        engine.renderer().addViewType(Cloud.class, (entity, sink) -> {
            QuadRows rows = sink.reserve(4);
            for (int row : new int[] {0, 3, 1, 2}) {
                rows.set(row, 8 * row + 4, 4, 4, 0, 0, 4, row % 2 == 0 ? RED : BLUE);
            }
            rows.add(true);
        });
        world.spawn(new Cloud(0));

        for (int frame = 0; frame < 2; frame++) {
            Pixels picture = draw();
            assertThat(IntStream.range(0, 4).map(row -> picture.rgba(8 * row + 4, 4)))
                    .containsExactly(RED, BLUE, RED, BLUE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "row, Index 2",
        "look, saveLook has not given",
        "earlyLook, row 1 has not been set",
        "skip, 2 rows were reserved and 1 were set",
        "twice, row 0 has been set already",
        "add, 2 rows were reserved and not added",
        "addUnseen, 2 rows were reserved and not added",
        "addTiles, 2 rows were reserved and not added",
        "reserve, 2 rows were reserved and not added",
        "forget, 2 rows were reserved and not added",
        "layer, changed its layer",
        "late, Index 1"
    })
    void aMisuseIsNamedAndTheNextFrameIsRight(String misuse, String message) {
        engine.assets().add("cells", Pixels.paint(2, 2, (x, y) -> WHITE));
        engine.renderer().addViewType(Cloud.class, (entity, sink) -> {
            String step = world.get(entity, Cloud.class).seed == 0 ? misuse : "none";
            sink.usePicture(Image.of("cells"), 0);
            QuadRows rows = sink.reserve(2);
            rows.set(0, 9, 9, 2, 0, 0, 2, RED);
            switch (step) {
                case "row" -> rows.set(2, 9, 9, 1, 0, 0, 1, RED);
                case "look" -> rows.setLook(0, 0);
                case "earlyLook" -> rows.setLook(1, sink.saveLook());
                case "skip" -> rows.add(true);
                case "add" -> sink.add(9, 9, 2, 2);
                case "addUnseen" -> sink.add(-900, 9, 2, 2);
                case "addTiles" -> sink.addTiles(-900, 0, 2, 2, new float[1], new float[1], new int[1], 0, 1);
                case "reserve" -> sink.reserve(0);
                case "layer" -> sink.setLayer(Layer.OVERLAY.name());
                default -> {}
            }
            rows.set(step.equals("twice") ? 0 : 1, 20, 9, 2, 0, 0, 2, BLUE);
            if (!step.equals("forget")) {
                rows.add(true);
            }
            if (step.equals("late")) {
                rows.setLook(1, sink.saveLook());
            }
        });
        long cloud = world.spawn(new Cloud(0));
        assertThatThrownBy(this::draw).hasMessageContaining(message);

        world.set(cloud, new Cloud(1));
        Pixels picture = draw();
        assertThat(new int[] {picture.rgba(9, 9), picture.rgba(20, 9)}).containsExactly(RED, BLUE);
    }

    /** A sort point of its own has the quad sorted, in the same place as if it were part of a run. */
    private static void addOne(float[] quad, int color, QuadSink sink) {
        sink.setSortPoint(1, 1);
        sink.setSortPoint(0, 0);
        sink.setColor(color);
        if ((color & 0xFF) != 0) {
            sink.add(quad[0], quad[1], quad[2], quad[3], quad[4], quad[5]);
        }
    }

    private static void useLook(QuadSink sink, int look) {
        switch (look) {
            case 0 -> sink.useRectangles();
            case 1 -> sink.useEllipses();
            default -> {
                sink.usePicture(Image.of("cells"), 0);
                sink.useSheetFrame(look - 1, 1, 0, 0, 1);
            }
        }
    }

    /** Each of the rows from 0 to 11 has one value that is not finite. */
    private static float[] randomQuad(Random random, int row) {
        float[] quad = new float[6];
        for (int i = 0; i < quad.length; i++) {
            float value = random.nextFloat(-1, 1) * (i < 2 ? 60 : 4);
            quad[i] = row == i ? Float.NaN : row == i + 6 ? Float.POSITIVE_INFINITY : value;
        }
        return quad;
    }
}
