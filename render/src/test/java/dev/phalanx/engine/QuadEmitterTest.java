package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Kinds of view that a game adds. */
class QuadEmitterTest extends PixelTest {
    record Patch(int color) {}

    private static final Image CELLS = Image.of("cells");

    private final List<AssetException> errors = new ArrayList<>();

    private void emitWith(QuadEmitter emitter) {
        engine.assets().onError(errors::add);
        engine.assets().add("cells", Pixels.paint(8, 4, (x, y) -> x < 4 ? RED : (x + y) % 3 == 0 ? GREEN : BLUE));
        engine.renderer().addViewType(Patch.class, emitter);
    }

    @Test
    void quadsAreDrawnJustAsSpritesInTheSamePosesAre() {
        emitWith((entity, sink) -> {
            sink.usePicture(CELLS, 0);
            sink.usePart(4, 0, 4, 4);
            sink.setColor(world.get(entity, Patch.class).color);
            sink.add(0, 0, 12, 8);
        });
        Random random = new Random(5);
        long parent = world.spawn(Transform.at(30, 30).withRotation(0.3f));
        List<Long> all = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Transform pose = Transform.at(random.nextFloat(-60, 90), random.nextFloat(-60, 90))
                    .withRotation(random.nextFloat(6))
                    .withScale(random.nextFloat(-2, 2), random.nextFloat(0.5f, 2));
            all.add(world.spawn(pose, new Patch(random.nextInt() | 0x80)));
            if (i % 2 == 0) {
                world.setParent(all.get(i), parent);
            }
        }
        Pixels emitted = draw();
        long[] order = engine.renderer().drawOrder();

        for (long entity : all) {
            int color = world.get(entity, Patch.class).color;
            world.remove(entity, Patch.class);
            world.set(
                    entity,
                    Sprite.of("cells")
                            .withSheet(2, 1)
                            .withFrame(1)
                            .withSize(12, 8)
                            .withTint(color));
        }
        draw();

        assertPicture(emitted::rgba);
        assertThat(engine.renderer().drawOrder()).isEqualTo(order).hasSizeBetween(5, 55);
    }

    @Test
    void eachQuadHasItsOwnLayerAndSortPointInOneDrawCall() {
        open(config -> config.layers("default", "sky"));
        emitWith((entity, sink) -> {
            sink.setColor(RED);
            sink.setSortPoint(0, -5);
            sink.add(-10, 0, 10, 10);
            sink.setSortPoint(0, 5);
            sink.add(0, 0, 10, 10);
            sink.setSortPoint(0, -5);
            sink.setLayer(LayerName.of("sky"));
            sink.useEllipses();
            sink.add(10, 0, 10, 10);
        });
        long patch = world.spawn(Transform.at(30, 30), new Patch(0));
        long bar = world.spawn(Transform.at(30, 30), Shape.rect(30, 10).withFill(GREEN));
        draw();

        assertPixel(20, 30, GREEN);
        assertPixel(30, 30, RED);
        assertPixel(40, 30, RED);
        assertPixel(44, 25, GREEN);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
        assertThat(engine.renderer().drawOrder()).containsExactly(patch, bar);
    }

    @Test
    void settingsDoNotCarryOverAndHiddenEntitiesAreLeftOut() {
        open(config -> config.background(BLUE));
        emitWith(new QuadEmitter() {
            @Override
            public void emit(long entity, QuadSink sink) {
                sink.setBlend(Blend.ADD);
                sink.setColor(RED);
                sink.add(0, 0, 4, 4);
            }

            @Override
            public void endFrame(QuadSink sink) {
                sink.add(50, 50, 4, 4);
            }
        });
        long shown = world.spawn(Transform.at(10, 10), new Patch(0));
        long hidden = world.spawn(Transform.at(20, 10), new Patch(0), new Hidden());
        world.setParent(world.spawn(Transform.at(10, 0), new Patch(0)), hidden);
        world.detach(world.spawn(Transform.at(40, 10), new Patch(0)));
        world.spawn(Transform.at(Float.NaN, 10), new Patch(0));
        world.spawn(Transform.at(500, 10), new Patch(0));
        draw();

        assertPicture((x, y) -> inBox(x, y, 8, 8, 11, 11) ? MAGENTA : inBox(x, y, 48, 48, 51, 51) ? WHITE : BLUE);
        assertThat(engine.renderer().drawOrder()).containsExactly(shown);
        assertThat(engine.renderer().stats().culled()).isEqualTo(1);
        assertThat(engine.renderer().stats().invalid()).isEqualTo(1);
    }

    @Test
    void theShownAreaIsInTheEntitysSpace() {
        Vector2f min = new Vector2f();
        Vector2f max = new Vector2f();
        emitWith((entity, sink) -> sink.shownArea(min, max));
        long patch = world.spawn(Transform.at(16, 0).withScale(2, -4), new Patch(0));
        draw();
        assertThat(new float[] {min.x, min.y, max.x, max.y})
                .containsExactly(new float[] {-8, -16, 24, 0}, within(0.01f));

        world.set(patch, Transform.at(16, 0).withScale(0, 1));
        draw();
        assertThat(min).isEqualTo(max);
    }

    @Test
    void aPartOutsideItsPictureIsMagentaAndReportedOnce() {
        emitWith((entity, sink) -> {
            sink.usePicture(CELLS, 0);
            sink.usePart(6, 0, 4, 4);
            sink.add(0, 0, 4, 4);
        });
        world.spawn(Transform.at(10, 10), new Patch(0));
        draw();
        draw();

        assertPixel(10, 10, MAGENTA);
        assertThat(errors).singleElement().asString().contains("cells", "4 x 4", "(6, 0)", "8 x 4");
    }

    @Test
    void misuseIsNamed() {
        List<QuadSink> kept = new ArrayList<>();
        emitWith((entity, sink) -> {
            kept.add(sink);
            sink.setLayer(LayerName.of("nowhere"));
        });
        world.spawn(new Patch(0));

        assertThatThrownBy(this::draw).hasMessageContaining("nowhere").hasMessageContaining("configured layers");
        assertThatThrownBy(() -> kept.get(0).add(0, 0, 1, 1)).hasMessageContaining("after the call");
        assertThatThrownBy(() -> engine.renderer().addViewType(Patch.class, (entity, sink) -> {}))
                .hasMessage("Patch has an emitter already");
    }
}
