package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.QuadColumns;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.Shape;
import dev.phalanx.spatial.Transform;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Quads that an emitter adds together, against the same quads added one by one. */
class QuadColumnsTest extends PixelTest {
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
            QuadColumns columns = randomColumns(new Random(seed), culled).setCulled(culled);
            int[] looks = new int[COUNT];
            for (int i = 0; i < COUNT; i++) {
                useLook(sink, (mixed ? seed + i : seed) % LOOKS);
                looks[i] = sink.saveLook();
                if (!together) {
                    addOne(columns, i, sink);
                }
            }
            if (together) {
                sink.addAll(columns.setLooks(mixed ? looks : null), COUNT);
            }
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
    void tooManyQuadsAndAnUnknownLookAreNamed() {
        QuadColumns columns = randomColumns(new Random(1), false);
        engine.renderer().addViewType(Cloud.class, (entity, sink) -> sink.addAll(columns, together ? COUNT : 91));
        world.spawn(new Cloud(0));

        assertThatIllegalArgumentException().isThrownBy(this::draw).withMessageContaining("91 quads");
        together = true;
        columns.setLooks(new int[COUNT]);
        assertThatIllegalArgumentException().isThrownBy(this::draw).withMessageContaining("saveLook has not given");
    }

    /** A sort point of its own has the quad sorted, in the same place as if it were part of a run. */
    private static void addOne(QuadColumns columns, int i, QuadSink sink) {
        sink.setSortPoint(1, 1);
        sink.setSortPoint(0, 0);
        sink.setColor(columns.colors()[i]);
        if ((columns.colors()[i] & 0xFF) != 0) {
            sink.add(
                    columns.centerX()[i],
                    columns.centerY()[i],
                    columns.rightX()[i],
                    columns.rightY()[i],
                    columns.downX()[i],
                    columns.downY()[i]);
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

    private static QuadColumns randomColumns(Random random, boolean withBadValues) {
        float[][] values = new float[6][COUNT];
        for (int column = 0; column < values.length; column++) {
            for (int i = 0; i < COUNT; i++) {
                values[column][i] = random.nextFloat(-1, 1) * (column < 2 ? 60 : 4);
            }
            if (withBadValues) {
                values[column][column] = Float.NaN;
                values[column][column + 6] = Float.POSITIVE_INFINITY;
            }
        }
        return new QuadColumns()
                .setCenters(values[0], values[1])
                .setRights(values[2], values[3])
                .setDowns(values[4], values[5])
                .setColors(random.ints(COUNT)
                        .map(color -> color % 7 == 0 ? color & ~0xFF : color)
                        .toArray());
    }
}
