package dev.phalanx.render.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The shortcuts for sprites that are far off the screen, plain or unchanged change no frame. It needs no OpenGL. */
class LargeWorldTest {
    private static final int CROWD = 300;
    private static final Sprite DOT = Sprite.of("dot");
    private static final Transform FAR = Transform.at(1000, 0);
    private static final Layout LAYOUT = new Layout(
            100,
            100,
            List.of(
                    Layer.of("sky").withParallax(0.5f, 0).withOrder(SortOrder.UNSORTED),
                    Layer.of("hud").screenSpace()),
            SortOrder.BOTTOM_RIGHT);

    /** A table of dots to the right of a camera at the origin, and one in their middle for a test to change. */
    private static final class Crowd {
        final World world = new World();
        final Assets assets = assets();
        final FramePipeline pipeline = new FramePipeline(world, assets, LAYOUT, 256);
        final long camera = world.spawn(Transform.at(0, 0), Camera.of(1));
        final long[] all =
                LongStream.range(0, CROWD).map(i -> world.spawn(FAR, DOT)).toArray();
        final long one = all[CROWD / 2];

        void giveAll(Record component) {
            Arrays.stream(all).forEach(entity -> world.set(entity, component));
        }

        /** With the one out of sight meanwhile, so that the pipeline learns that all is culled. */
        PackedFrame frame() {
            Sprite sprite = world.get(one, Sprite.class);
            world.set(one, DOT.withVisible(false));
            pipeline.build(1);
            world.set(one, sprite);
            return pipeline.build(1);
        }

        /** Leaves a frame halfway through a step in which the one has changed so. */
        void step(Transform from, Transform to) {
            giveAll(Interpolation.interpolate());
            world.set(one, from);
            world.step();
            world.addSystem(Phase.FIXED, context -> {
                context.write(Transform.class);
                return delta -> world.set(one, to);
            });
            world.update(1.5f / 60);
        }
    }

    private static Arguments way(String name, Consumer<Crowd> change) {
        return Arguments.of(name, change);
    }

    static Stream<Arguments> waysToReachTheScreen() {
        return Stream.of(
                way("position", c -> c.world.set(c.one, Transform.at(50.9f, -50.9f))),
                way("width", c -> c.world.set(c.one, DOT.withSize(1901, 0))),
                way("own size", c -> c.world.set(c.one, Sprite.of("long"))),
                way("cell of a sheet", c -> {
                    c.giveAll(Sprite.of("long").withSheet(2, 1));
                    c.world.set(c.one, Transform.at(520, 0));
                }),
                way("mirrored scale", c -> c.world.set(c.one, FAR.withScale(-951, 1))),
                way(
                        "turned scale",
                        c -> c.world.set(c.one, FAR.withScale(1, 951).withRotation(1.57f))),
                way("turned height", c -> {
                    c.world.set(c.one, FAR.withRotation(1.57f));
                    c.world.set(c.one, DOT.withSize(0, 1901));
                }),
                way("anchor", c -> {
                    c.giveAll(new Anchor(0, 0));
                    c.world.set(c.one, new Anchor(500, 0));
                }),
                way("parent", c -> c.world.setParent(c.one, c.world.spawn(Transform.at(-1000, 0)))),
                way("parallax", c -> {
                    c.world.set(c.camera, Transform.at(2000, 0));
                    c.world.set(c.one, DOT.withLayer("sky"));
                }),
                way("screen space", c -> {
                    c.world.set(c.one, Transform.at(99, 99));
                    c.world.set(c.one, DOT.withLayer("hud"));
                }),
                way("smoothed move", c -> c.step(Transform.at(-1000, 0), FAR)),
                way("smoothed scale", c -> c.step(FAR.withScale(2000, 1), FAR)),
                way("replaced image", c -> {
                    c.assets.add("late", Pixels.paint(1, 1, (x, y) -> -1));
                    c.world.set(c.one, Sprite.of("late"));
                    c.pipeline.build(1);
                    c.assets.unload("late");
                    c.assets.add("late", Pixels.paint(1902, 1, (x, y) -> -1));
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("waysToReachTheScreen")
    void oneOfAFarCrowdIsDrawnIfItReachesTheScreen(String name, Consumer<Crowd> change) {
        Crowd crowd = new Crowd();
        change.accept(crowd);
        PackedFrame frame = crowd.frame();
        assertThat(frame.drawOrder()).containsExactly(crowd.one);
        assertThat(frame.quads.culled).isEqualTo(CROWD - 1);
    }

    static Stream<Arguments> waysToBeInvalid() {
        return Stream.of(Float.NaN, Float.NEGATIVE_INFINITY)
                .flatMap(odd -> Stream.of(
                        way("x " + odd, c -> c.world.set(c.one, Transform.at(odd, 1000))),
                        way("y " + odd, c -> c.world.set(c.one, Transform.at(1000, odd))),
                        way("rotation " + odd, c -> c.world.set(c.one, FAR.withRotation(odd))),
                        way("scale " + odd, c -> c.world.set(c.one, FAR.withScale(1, odd))),
                        way("sort x " + odd, c -> c.world.set(c.one, DOT.withSortOffset(odd, 0))),
                        way("sort y " + odd, c -> c.world.set(c.one, DOT.withSortOffset(0, odd)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("waysToBeInvalid")
    void oneOfAFarCrowdIsCountedIfItIsNotFinite(String name, Consumer<Crowd> change) {
        Crowd crowd = new Crowd();
        change.accept(crowd);
        PackedFrame frame = crowd.frame();
        assertThat(List.of(frame.quadCount(), frame.quads.invalid, frame.quads.culled))
                .containsExactly(0, 1, CROWD - 1);
    }

    @Test
    void aFarSpriteStillLoadsItsImageAndIsHeldToTheLayers() {
        Crowd crowd = new Crowd();
        String atlas = "dev/phalanx/render/trimmed.atlas";
        crowd.world.set(crowd.one, Sprite.of(atlas));
        crowd.frame();
        crowd.assets.await();
        assertThat(crowd.assets.isLoaded(atlas)).isTrue();

        crowd.world.set(crowd.one, DOT.withLayer("nowhere"));
        assertThatThrownBy(crowd::frame).hasMessageContaining(Entity.toString(crowd.one), "nowhere");
    }

    @Property(tries = 60, seed = "1")
    void aFrameIsTheSameWithoutShortcuts(@ForAll long seed) {
        Random random = new Random(seed);
        World world = new World();
        world.spawn(Transform.at(random.nextInt(200), 30).withRotation(random.nextInt(2)), Camera.of(0.8f));
        long parent = world.spawn(Transform.at(300, -200));
        int spread = random.nextBoolean() ? 60 : 1000;
        // Each bit lets one option appear.
        int options = random.nextInt() & random.nextInt() & (spread < 100 ? random.nextInt() : -1);
        List<Long> spoilers = new ArrayList<>();
        for (int i = random.nextInt(100, 6000); i > 0; i--) {
            int own = options & random.nextInt() & random.nextInt();
            boolean spoils = i % 500 == 1;
            long entity = world.spawn(
                    new Transform(
                            random.nextFloat(-spread, spread) + ((own & 1) != 0 && i % 40 == 0 ? Float.NaN : 0),
                            random.nextFloat(-spread, spread),
                            (own & 2) != 0 ? random.nextFloat(7) : 0,
                            (own & 4) != 0 ? random.nextFloat(-3, 3) : 1,
                            (own & 8) != 0 ? random.nextFloat(-3, 3) : 1),
                    spoils ? DOT.withVisible(false) : sprite(random, own >>> 8));
            if ((options & 16) != 0) {
                world.set(entity, new Anchor(random.nextFloat(-1, 2), random.nextFloat(-1, 2)));
            }
            if (spoils) {
                spoilers.add(entity);
            } else if ((own & 32) != 0 && i % 10 == 0) {
                world.setParent(entity, parent);
            } else if ((own & 64) != 0) {
                world.set(entity, new Hidden());
            }
        }
        FramePipeline pipeline = new FramePipeline(world, assets(), LAYOUT, 256);

        // No shortcut takes the rows around one that is turned by NaN.
        spoilers.forEach(entity -> world.set(entity, FAR.withRotation(Float.NaN)));
        List<Object> expected = contentsOf(pipeline);
        spoilers.forEach(entity -> {
            world.set(entity, FAR);
            world.set(entity, DOT);
        });
        expected.set(0, (int) expected.get(0) + spoilers.size());
        assertThat(contentsOf(pipeline)).isEqualTo(expected);
    }

    @Property(tries = 6, seed = "1")
    void whatFramesKeepNeverShows(@ForAll long seed) {
        Random random = new Random(seed);
        World world = new World();
        Assets assets = assets();
        long camera = world.spawn(Transform.at(0, 0), Camera.of(1));
        long parent = world.spawn(Transform.at(30, -20));
        Supplier<Transform> anywhere = () -> Transform.at(random.nextFloat(-900, 900), random.nextFloat(-900, 900));
        Supplier<Transform> near = () -> Transform.at(random.nextFloat(-60, 60), random.nextFloat(-60, 60));
        long[] all = LongStream.range(0, 20_000)
                .map(i -> i % 8 == 0
                        ? world.spawn(anywhere.get(), sprite(random, 0), new Anchor(0, 1))
                        : world.spawn(anywhere.get(), sprite(random, i % 100 == 1 ? random.nextInt() : 0)))
                .toArray();
        Snapshot snapshot = world.snapshot();
        FloatField x = world.mapper(Transform.class).floatField("x");
        List<LongConsumer> changes = List.of(
                entity -> world.set(entity, near.get()),
                entity -> world.set(entity, anywhere.get().withScale(900, 1).withRotation(random.nextFloat(7))),
                entity -> world.set(entity, sprite(random, random.nextInt()).withSize(2000, 2000)),
                entity -> world.set(entity, DOT.withVisible(false)),
                entity -> {
                    world.set(entity, Transform.at(500, 0));
                    world.set(entity, new Anchor(0, 0));
                },
                entity -> world.query(Aspect.all(Anchor.class)).setAll(new Anchor(random.nextFloat(30), 0)),
                entity -> world.query(Aspect.all(Sprite.class)).forEach(row -> x.add(row, 20)),
                entity -> world.set(entity, new Hidden()),
                entity -> Arrays.stream(all, 0, 300).filter(world::isAlive).forEach(e -> world.set(e, new Hidden())),
                entity -> world.setParent(entity, parent),
                entity -> world.set(parent, anywhere.get()),
                world::detach,
                world::destroy,
                entity -> world.spawn(near.get(), DOT),
                entity -> world.restore(snapshot),
                entity -> {
                    assets.unload("dot");
                    assets.add("dot", Pixels.paint(random.nextInt(1, 100) * 2, 2, (column, row) -> -1));
                },
                entity -> world.set(camera, near.get().withRotation(random.nextInt(2))),
                entity -> world.set(camera, world.get(camera, Transform.class).movedBy(7, -5)),
                entity -> world.set(camera, Camera.of(random.nextFloat(0.5f, 3))));
        FramePipeline kept = new FramePipeline(world, assets, LAYOUT, 256);
        for (int round = 0; round < 40; round++) {
            // What stands still is only known after some frames.
            for (int i = random.nextInt(3); i >= 0; i--) {
                kept.build(1);
            }
            long entity = all[random.nextInt(all.length)];
            if (world.isAlive(entity)) {
                changes.get(random.nextInt(changes.size())).accept(entity);
            }
            try (FramePipeline fresh = new FramePipeline(world, assets, LAYOUT, 256)) {
                if (random.nextBoolean()) {
                    // A search between frames shares what they keep.
                    assertThat(kept.picker.intersectsWithRectangle(-90, -90, 90, 90))
                            .isNotEmpty()
                            .isEqualTo(fresh.picker.intersectsWithRectangle(-90, -90, 90, 90));
                }
                assertThat(contentsOf(kept)).isEqualTo(contentsOf(fresh));
            }
        }
    }

    static Stream<UnaryOperator<Sprite>> changesOfOneSprite() {
        return Stream.of(
                sprite -> sprite.withSize(2000, 2000),
                sprite -> sprite.withImage("wide"),
                sprite -> sprite.withSheet(1, 1).withFrame(0),
                sprite -> sprite.withLayer("hud"),
                sprite -> sprite.withVisible(false),
                sprite -> sprite.withTint(0x123456FF),
                sprite -> sprite.withFlip(false, true),
                sprite -> sprite.withSortOffset(Float.NaN, 0));
    }

    @ParameterizedTest
    @MethodSource("changesOfOneSprite")
    void aChangeAmongAlikeSpritesShowsWhetherTheyRestOrAreAnimated(UnaryOperator<Sprite> change) {
        World world = new World();
        Assets assets = assets();
        assets.add("wide", Pixels.paint(200, 1, (x, y) -> -1));
        Sprite cell = Sprite.of("sheet").withSheet(4, 1);
        long[] all = LongStream.range(0, 20_000)
                .map(i -> world.spawn(Transform.at(i < 1024 ? (i % 100) : 110 + (i % 800), i % 97), cell))
                .toArray();
        IntField frame = world.mapper(Sprite.class).intField("frame");
        FramePipeline kept = new FramePipeline(world, assets, LAYOUT, 256);
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < 4; i++) {
                if (round >= 2) {
                    int shown = i;
                    world.query(Aspect.all(Sprite.class)).forEach(row -> frame.set(row, shown));
                }
                kept.build(1);
            }
            long entity = all[round % 2 == 0 ? 5 + round : 800 * (10 + round)];
            Sprite before = world.get(entity, Sprite.class);
            world.set(entity, change.apply(before));
            try (FramePipeline fresh = new FramePipeline(world, assets, LAYOUT, 256)) {
                List<Object> expected = contentsOf(fresh);
                for (int i = 0; i < 3; i++) {
                    assertThat(contentsOf(kept)).isEqualTo(expected);
                }
            }
            world.set(entity, before);
        }
    }

    @Test
    void aFrameStillNamesItsEntitiesAfterTheyHaveGone() {
        Crowd crowd = new Crowd();
        Arrays.stream(crowd.all).forEach(entity -> crowd.world.set(entity, Transform.at(0, Entity.slot(entity) / 8f)));
        PackedFrame frame = crowd.pipeline.build(1);

        Arrays.stream(crowd.all).forEach(crowd.world::destroy);
        Arrays.stream(crowd.all).forEach(gone -> crowd.world.spawn(Transform.at(0, 0), DOT));
        assertThat(crowd.pipeline.picker.intersectsWithRectangle(-9, -9, 9, 9)).hasSize(CROWD);

        assertThat(frame.drawOrder()).containsExactly(crowd.all);
    }

    private static Sprite sprite(Random random, int options) {
        Sprite sprite = Sprite.of(random.nextBoolean() ? "dot" : "sheet")
                .withTint(random.nextInt())
                .withSortOffset(random.nextInt(3), random.nextInt(3))
                .withLayer(random.nextBoolean() ? "default" : random.nextBoolean() ? "sky" : "hud")
                .withVisible((options & 1) == 0)
                .withFlip((options & 2) != 0, (options & 4) != 0)
                .withOpacity((options & 8) != 0 ? 0.5f : 1)
                .withFlash((options & 16) != 0 ? random.nextInt() : 0);
        sprite = random.nextBoolean() ? sprite.withSize(random.nextFloat(30), random.nextFloat(30)) : sprite;
        sprite = (options & 32) != 0 ? sprite.withSheet(2, 2).withFrame(random.nextInt(4)) : sprite;
        return (options & 64) != 0 ? sprite.withTiling(random.nextInt(2), 1) : sprite;
    }

    /** The counts, then each quad. Whether a whole picture has a second entry depends on its neighbours. */
    private static List<Object> contentsOf(FramePipeline pipeline) {
        PackedFrame frame = pipeline.build(1);
        List<Object> contents = new ArrayList<>(List.of(frame.quads.culled, frame.quads.invalid));
        long[] entities = frame.drawOrder();
        int[] data = frame.quads.data;
        for (int i = 0; i < frame.quadCount(); i++) {
            int at = frame.order()[i] * QuadBuffer.STRIDE;
            int flags = data[at + 7];
            List<Object> quad = new ArrayList<>(
                    List.of(entities[i], data[at + 6], (flags & ~QuadBuffer.PICTURE) | QuadBuffer.SECOND_ENTRY));
            Arrays.stream(data, at, at + 6).forEach(bits -> quad.add(Float.intBitsToFloat(bits) + 0f));
            Pixels whole = pipeline.files
                    .pages
                    .placement(flags >>> QuadBuffer.IMAGE_SHIFT)
                    .region()
                    .stored();
            quad.add(whole);
            int[] second = (flags & QuadBuffer.SECOND_ENTRY) == 0
                    ? new int[] {0, QuadBuffer.pair(whole.width(), whole.height()), 0}
                    : Arrays.copyOfRange(frame.quads.details, at, at + ((flags & QuadBuffer.FITTED) == 0 ? 3 : 8));
            Arrays.stream(second).forEach(quad::add);
            contents.add(quad);
        }
        return contents;
    }

    private static Assets assets() {
        Assets assets = new Assets(Path.of(""));
        assets.add("dot", Pixels.paint(2, 2, (x, y) -> -1));
        assets.add("sheet", Pixels.paint(24, 10, (x, y) -> -1));
        assets.add("long", Pixels.paint(1902, 1, (x, y) -> -1));
        return assets;
    }
}
