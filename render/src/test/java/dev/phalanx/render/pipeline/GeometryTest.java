package dev.phalanx.render.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Entity;
import dev.phalanx.render.pipeline.PlainScene.Shown;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.place.ViewPicker;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Holds order, culling and picking to a plain comparator and plain geometry. It needs no OpenGL. */
class GeometryTest {
    /** Closer to an edge than this, floats and doubles may disagree. */
    private static final double DOUBT = 0.03;

    private record Area(double minX, double minY, double maxX, double maxY) {
        static Area around(Stream<Vector2d> points) {
            return points.map(at -> new Area(at.x, at.y, at.x, at.y))
                    .reduce((a, b) -> new Area(
                            Math.min(a.minX, b.minX),
                            Math.min(a.minY, b.minY),
                            Math.max(a.maxX, b.maxX),
                            Math.max(a.maxY, b.maxY)))
                    .orElse(null);
        }

        /** How far apart the two are; negative if they overlap. */
        double gap(Area other) {
            return Math.max(
                    Math.max(other.minX - maxX, minX - other.maxX), Math.max(other.minY - maxY, minY - other.maxY));
        }

        double gap(Vector2d point) {
            return gap(around(Stream.of(point)));
        }
    }

    @Property(tries = 200, seed = "1")
    void aFrameHoldsTheViewsThatMeetTheScreenInOrder(@ForAll long seed) {
        PlainScene scene = new PlainScene(new Random(seed));
        FramePipeline pipeline = pipelineOf(scene);
        // The second frame begins with what the first has learnt about how much is culled.
        long[] first = pipeline.build(1).drawOrder();
        PackedFrame frame = pipeline.build(1);
        assertThat(frame.drawOrder()).isEqualTo(first);
        List<Shown> valid = validOf(scene);
        List<Vector2d> screen = List.of(
                new Vector2d(),
                new Vector2d(PlainScene.WIDTH, 0),
                new Vector2d(0, PlainScene.HEIGHT),
                new Vector2d(PlainScene.WIDTH, PlainScene.HEIGHT));
        ToDoubleFunction<Shown> gap = view -> {
            Area box = Area.around(view.corners().stream());
            Area shown =
                    Area.around(moved(screen, scene.layerToScreen(view.layer()).invert()));
            // Text is culled by its ink, which may fall short of its box or overhang it.
            boolean unsure = view.kind() == PlainScene.TEXT
                    && box.gap(shown) < box.maxX - box.minX + box.maxY - box.minY
                    && view.corners().stream().anyMatch(corner -> shown.gap(corner) > 0);
            return unsure ? 0 : box.gap(shown);
        };

        assertSame(frame.drawOrder(), valid.stream().sorted(scene.backToFront()).toList(), gap, false);
        assertThat(frame.quads.invalid).isEqualTo(scene.shown.size() - valid.size());
        assertThat(frame.quads.culled).isEqualTo(valid.size() - frame.drawOrder().length);
    }

    @Property(tries = 200, seed = "2")
    void pointsAndRectanglesMeetTheViewsThereFrontFirst(@ForAll long seed) {
        Random random = new Random(seed);
        PlainScene scene = new PlainScene(random);
        ViewPicker picker = pipelineOf(scene).picker;
        List<Shown> frontFirst =
                validOf(scene).stream().sorted(scene.backToFront().reversed()).toList();

        for (int i = 0; i < 10; i++) {
            float x = random.nextFloat(-40, 140);
            float y = random.nextFloat(-40, 100);
            assertSame(
                    picker.intersectsWithPoint(x, y),
                    frontFirst,
                    view -> Area.around(view.corners().stream())
                            .gap(scene.layerToWorld(view.layer()).invert().transformPosition(new Vector2d(x, y))),
                    true);
            assertThat(picker.frontAt(x, y))
                    .isEqualTo(Arrays.stream(picker.intersectsWithPoint(x, y))
                            .findFirst()
                            .orElse(Entity.NONE));
            assertSame(
                    picker.intersectsWithRectangle(x, y, x + 70, y + 50),
                    frontFirst,
                    view -> new Area(x, y, x + 70, y + 50)
                            .gap(inWorld(scene, view)
                                    .reduce(Vector2d::add)
                                    .orElseThrow()
                                    .div(4)),
                    true);
        }
    }

    @Property(tries = 100, seed = "3")
    void boundsAreTheBoxAroundAnEntitysCorners(@ForAll long seed) {
        PlainScene scene = new PlainScene(new Random(seed));
        ViewPicker picker = pipelineOf(scene).picker;
        List<Shown> valid = validOf(scene);

        for (long entity : scene.entities()) {
            Area expected = Area.around(
                    valid.stream().filter(view -> view.entity() == entity).flatMap(view -> inWorld(scene, view)));
            Bounds actual = picker.bounds(entity);
            assertThat(actual == null).isEqualTo(expected == null);
            if (actual != null) {
                assertThat(new double[] {actual.minX(), actual.minY(), actual.maxX(), actual.maxY()})
                        .containsExactly(
                                new double[] {expected.minX, expected.minY, expected.maxX, expected.maxY},
                                within(DOUBT));
            }
        }
    }

    /** Compares with the views that have no gap, leaving out the entities for which that is in doubt. */
    private static void assertSame(long[] actual, List<Shown> ordered, ToDoubleFunction<Shown> gap, boolean once) {
        Set<Long> doubtful = new HashSet<>();
        ordered.stream()
                .filter(view -> Math.abs(gap.applyAsDouble(view)) < DOUBT)
                .forEach(view -> doubtful.add(view.entity()));
        Stream<Long> expected = ordered.stream()
                .filter(view -> gap.applyAsDouble(view) < 0 && !doubtful.contains(view.entity()))
                .map(Shown::entity);
        assertThat(Arrays.stream(actual)
                        .filter(entity -> !doubtful.contains(entity))
                        .boxed()
                        .toList())
                .isEqualTo((once ? expected.distinct() : expected).toList());
    }

    private static List<Shown> validOf(PlainScene scene) {
        return scene.shown.stream().filter(Shown::isValid).toList();
    }

    private static Stream<Vector2d> inWorld(PlainScene scene, Shown view) {
        return moved(view.corners(), scene.layerToWorld(view.layer()));
    }

    private static Stream<Vector2d> moved(List<Vector2d> points, Matrix3x2d matrix) {
        return points.stream().map(point -> matrix.transformPosition(new Vector2d(point)));
    }

    private static FramePipeline pipelineOf(PlainScene scene) {
        Layout layout = new Layout(PlainScene.WIDTH, PlainScene.HEIGHT, scene.layers, SortOrder.UNSORTED);
        return new FramePipeline(scene.world, scene.assets, layout, 256);
    }
}
