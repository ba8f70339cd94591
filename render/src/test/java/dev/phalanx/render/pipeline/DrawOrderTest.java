package dev.phalanx.render.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.View;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the radix sort to a plain comparator. It needs no OpenGL. */
class DrawOrderTest {
    private static final float[] ODD = {
        0f,
        -0f,
        Float.MIN_VALUE,
        -Float.MIN_VALUE,
        1,
        Math.nextUp(1f),
        Math.nextDown(1f),
        -1,
        50,
        Math.nextUp(50f),
        1e-20f,
        16_777_216,
        -1e9f,
        1e30f,
        -1e30f,
        Float.MAX_VALUE,
        -Float.MAX_VALUE,
        Float.NaN,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY
    };

    private record Extra(int value) {}

    private record Drawn(long entity, int kind, int layer, float x, float y) {}

    @Property(tries = 300, seed = "1")
    void theOrderIsThatOfAPlainComparator(@ForAll long seed) {
        Random random = new Random(seed);
        List<Layer> layers = IntStream.range(0, 3)
                .mapToObj(i -> Layer.of("layer" + i).withOrder(SortOrder.values()[random.nextInt(4)]))
                .toList();
        World world = new World();
        Assets assets = new Assets(Path.of(""));
        assets.add("dot", Pixels.paint(1, 1, (x, y) -> -1));
        FramePipeline pipeline = new FramePipeline(world, assets, new Layout(100, 100, layers, SortOrder.UNSORTED), 64);
        Supplier<Float> xs = coordinates(random);
        Supplier<Float> ys = coordinates(random);
        List<Drawn> views = new ArrayList<>();

        for (int frame = 0; frame < 3; frame++) {
            for (int i = random.nextInt(random.nextInt(8) == 0 ? 2500 : 150); i > 0; i--) {
                spawn(world, random, xs.get(), ys.get(), views);
            }
            for (Drawn view : views) {
                if (random.nextInt(12) == 0) {
                    world.destroy(view.entity);
                } else if (random.nextInt(12) == 0 && world.isAlive(view.entity)) {
                    world.set(view.entity, new Extra(frame));
                }
            }
            views.removeIf(view -> !world.isAlive(view.entity));

            long[] expected = views.stream()
                    .filter(view -> Float.isFinite(view.x) && Float.isFinite(view.y))
                    .sorted(backToFront(layers))
                    .mapToLong(Drawn::entity)
                    .toArray();
            PackedFrame built = pipeline.build(1);
            assertThat(built.drawOrder()).isEqualTo(expected);
            assertThat(built.quads.invalid).isEqualTo(views.size() - expected.length);
        }
    }

    @Property(tries = 100, seed = "1")
    void aViewIsCulledOnlyWhenItsBoxMissesTheScreen(@ForAll long seed) {
        Random random = new Random(seed);
        World world = new World();
        Assets assets = new Assets(Path.of(""));
        assets.add("dot", Pixels.paint(1, 1, (x, y) -> -1));
        int cameraX = random.nextInt(-5000, 5000);
        world.spawn(Transform.at(cameraX, 0), Camera.of(2));
        Set<Long> seen = new HashSet<>();
        int spread = random.nextBoolean() ? 20 : 60;
        for (int i = 0; i < 100; i++) {
            float x = random.nextInt(-spread, spread) + 0.25f;
            float y = random.nextInt(-spread, spread) + 0.25f;
            int side = random.nextInt(20);
            long entity = world.spawn(
                    Transform.at(cameraX + x, y),
                    i % 2 == 0 ? Sprite.of("dot").withSize(side, 2) : Shape.rect(side, 2));
            if (Math.abs(x) - side / 2f < 25 && Math.abs(y) - 1 < 20) {
                seen.add(entity);
            }
        }
        PackedFrame frame =
                new FramePipeline(world, assets, new Layout(100, 80, List.of(), SortOrder.TOP_LEFT), 64).build(1);
        assertThat(Arrays.stream(frame.drawOrder()).boxed()).containsExactlyInAnyOrderElementsOf(seen);
        assertThat(frame.quads.culled).isEqualTo(100 - seen.size());
    }

    private static Comparator<Drawn> backToFront(List<Layer> layers) {
        return (a, b) -> {
            if (a.layer != b.layer) {
                return a.layer - b.layer;
            }
            String corner = layers.get(a.layer).order().name();
            if (a.y != b.y) {
                return a.y < b.y == corner.startsWith("BOTTOM") ? -1 : 1;
            }
            if (a.x != b.x) {
                return a.x < b.x == corner.endsWith("RIGHT") ? -1 : 1;
            }
            return a.entity == b.entity ? a.kind - b.kind : Entity.slot(a.entity) - Entity.slot(b.entity);
        };
    }

    private static Supplier<Float> coordinates(Random random) {
        List<Supplier<Float>> styles = List.of(
                () -> random.nextFloat(-60, 160),
                () -> (float) random.nextInt(-2, 3),
                () -> 50 + Math.ulp(50f) * random.nextInt(-100, 100),
                () -> ODD[random.nextInt(ODD.length)],
                () -> Float.intBitsToFloat(random.nextInt()),
                () -> 7f);
        return random.nextBoolean()
                ? styles.get(random.nextInt(styles.size()))
                : () -> styles.get(random.nextInt(styles.size())).get();
    }

    /** Far-off points are reached by a sort offset, so that the view itself is not culled. */
    private static void spawn(World world, Random random, float x, float y, List<Drawn> views) {
        boolean direct = x >= 0 && x <= 100 && y >= 0 && y <= 100 && random.nextBoolean();
        Transform at = direct ? Transform.at(x, y) : Transform.at(-0f, -0f);
        long entity = random.nextInt(10) == 0 ? world.spawnLocal(at) : world.spawn(at);
        int kinds = random.nextInt(1, 4);
        for (int kind = 0; kind < 2; kind++) {
            if ((kinds >> kind & 1) != 0) {
                int layer = random.nextInt(3);
                View<?> view = kind == 0 ? Shape.rect(1, 1) : Sprite.of("dot");
                world.set(entity, view.withLayer("layer" + layer).withSortOffset(direct ? -0f : x, direct ? -0f : y));
                views.add(new Drawn(entity, kind, layer, x, y));
            }
        }
    }
}
