package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.PickableEmitter;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.ViewBox;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An add-on's views are picked as shapes of the same size are. */
class EmitterPickingTest extends PixelTest {
    record Crate(float width, float height, LayerName layer) {}

    private final class CrateEmitter implements PickableEmitter {
        @Override
        public void emit(long entity, QuadSink sink) {
            Crate crate = world.get(entity, Crate.class);
            sink.setLayer(crate.layer);
            sink.add(0, 0, crate.width, crate.height);
        }

        @Override
        public void measure(long entity, ViewBox box) {
            Crate crate = world.get(entity, Crate.class);
            box.setLayer(crate.layer);
            box.set(0, 0, crate.width, crate.height);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BOTTOM_RIGHT", "TOP_LEFT"})
    void swappingShapesForAnAddOnsViewsChangesNoResult(SortOrder order) {
        open(config -> config.sortOrder(order)
                .layers("default", "top")
                .layer(Layer.of("glow").unpickable()));
        engine.renderer().addViewType(Crate.class, new CrateEmitter());
        Random random = new Random(6);
        List<Long> entities = new ArrayList<>();
        List<Crate> crates = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            String layer = List.of("default", "top", "glow").get(random.nextInt(3));
            Crate crate = new Crate(random.nextInt(2, 40), random.nextInt(2, 40), LayerName.of(layer));
            long entity = world.spawn(
                    Transform.at(random.nextInt(-20, 90), random.nextInt(8) * 10)
                            .withRotation(random.nextInt(3))
                            .withScale(random.nextFloat(0.5f, 2)),
                    Shape.rect(crate.width, crate.height).withLayer(layer));
            if (i % 5 == 1) {
                world.setParent(entity, entities.get(i - 1));
            }
            if (i % 10 == 0 || i % 13 == 0) {
                world.set(entity, new Hidden());
            }
            entities.add(entity);
            crates.add(crate);
        }
        List<Object> asShapes = results(entities);

        for (int i = 0; i < entities.size(); i += random.nextInt(1, 3)) {
            world.remove(entities.get(i), Shape.class);
            world.set(entities.get(i), crates.get(i));
        }
        assertThat(results(entities)).usingRecursiveComparison().isEqualTo(asShapes);
        assertThat(engine.renderer().intersectsWithRectangle(0, 0, 64, 64)).hasSizeGreaterThan(10);
    }

    private List<Object> results(List<Long> entities) {
        Renderer renderer = engine.renderer();
        List<Object> all = new ArrayList<>();
        for (int at = -10; at < 90; at += 3) {
            all.add(renderer.frontAt(at, 70 - at));
            all.add(renderer.intersectsWithPoint(at, at));
            all.add(renderer.intersectsWithRectangle(at, 0, at + 20, 45));
        }
        entities.forEach(entity -> all.add(renderer.bounds(entity)));
        return all;
    }
}
