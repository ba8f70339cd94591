package dev.phalanx.render.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.view.SpriteAnimation.Mode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** It needs no OpenGL. A step is a tenth of a second unless a test says otherwise. */
class SpriteAnimationTest {
    private static final SpriteAnimation UNEVEN =
            SpriteAnimation.of(new int[] {4, 5, 7}, new float[] {0.3f, 0.1f, 0.2f});

    private final List<Object> events = new ArrayList<>();
    private final List<AssetException> errors = new ArrayList<>();

    @TempDir
    Path folder;

    private Assets assets;
    private World world;

    @BeforeEach
    void install() {
        Fixtures.writeTo(folder);
        assets = new Assets(folder);
        assets.onError(errors::add);
        world = worldOf(0.1f);
    }

    @AfterEach
    void close() {
        assets.close();
    }

    private World worldOf(float step) {
        World made = World.builder().fixedStep(step).maxDelta(1000).build();
        SpriteAnimator.install(made, assets);
        made.extensions().events().tap(events::add);
        return made;
    }

    @Test
    void eachOfACrowdPlaysAsItWouldAlone() {
        List<SpriteAnimation> kinds = List.of(
                UNEVEN,
                UNEVEN.once(),
                UNEVEN.pingPong(),
                UNEVEN.withSpeed(0),
                SpriteAnimation.of(UNEVEN.frames(), 0.1f),
                SpriteAnimation.of(UNEVEN.frames(), 0.2f),
                SpriteAnimation.of(5, 0.2f));
        Sprite sprite = Sprite.of("sheet.png");
        List<World> alone = kinds.stream().map(kind -> worldOf(0.1f)).toList();
        long[] models = IntStream.range(0, kinds.size())
                .mapToLong(i -> alone.get(i).spawn(sprite, kinds.get(i)))
                .toArray();
        int[] chosen = new Random(1).ints(700, 0, kinds.size()).toArray();
        long[] crowd = IntStream.of(chosen)
                .mapToLong(kind -> world.spawn(sprite, kinds.get(kind)))
                .toArray();

        for (int step = 0; step < 12; step++) {
            world.step();
            alone.forEach(World::step);
            for (int i = 0; i < crowd.length; i++) {
                for (Class<? extends Record> type : List.of(Sprite.class, SpriteAnimation.class)) {
                    assertThat(world.get(crowd[i], type))
                            .isEqualTo(alone.get(chosen[i]).get(models[chosen[i]], type));
                }
            }
        }
    }

    /** The frame after each step, with a dot where the animation finishes. */
    private String play(long entity, int steps) {
        return IntStream.range(0, steps)
                .mapToObj(step -> {
                    int before = events.size();
                    world.step();
                    return Integer.toHexString(world.get(entity, Sprite.class).frame())
                            + ".".repeat(events.size() - before);
                })
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({"AS_MADE, 57457457", "LOOP, 57457457", "PING_PONG, 57545754", "ONCE, 577.77777"})
    void aListLoopsPingPongsOrPlaysOnce(Mode mode, String frames) {
        long entity = world.spawn(
                Sprite.of("a.png"),
                SpriteAnimation.of(new int[] {4, 5, 7}, 0.1f).withMode(mode));
        assertThat(play(entity, 8)).isEqualTo(frames);
    }

    @ParameterizedTest
    @CsvSource({
        "run, AS_MADE, 11222011222011",
        "back, AS_MADE, 22110222110222",
        "sway, AS_MADE, 11222110112221",
        "nod, AS_MADE, 22110112222.222",
        "thrice, AS_MADE, 110111.11111111",
        "thrice, LOOP, 11011011011011",
        "run, ONCE, 112222.22222222",
        "sway, ONCE, 112221100.00000",
        "run, PING_PONG, 11222110112221"
    })
    void aClipHasItsTagsDurationsDirectionAndRepeats(String clip, Mode mode, String frames) {
        long entity = world.spawn(
                Sprite.of("aseprite.json").withRegion("hero 2 5.aseprite"),
                SpriteAnimation.clip(clip).withMode(mode));
        assertThat(play(entity, 14)).isEqualTo(frames);
        assertThat(world.get(entity, Sprite.class).image().region()).isNull();
        assertThat(events).isSubsetOf(new AnimationFinished(entity, clip));
    }

    @ParameterizedTest
    @CsvSource({"AS_MADE, 445774445774", "PING_PONG, 445775444577", "ONCE, 445777.777777"})
    void eachFrameMayHaveADurationOfItsOwn(Mode mode, String frames) {
        world.spawn(Sprite.of("a.png"), SpriteAnimation.of(new int[5], new float[] {9, 9, 9, 9, 9}));
        long entity = world.spawn(Sprite.of("a.png"), UNEVEN.withMode(mode));
        assertThat(play(entity, 12)).isEqualTo(frames);
    }

    @Test
    void randomDurationsLastTheirSteps() {
        Random random = new Random(17);
        world = worldOf(1 / 60f);
        for (int round = 0; round < 30; round++) {
            int[] steps = random.ints(1 + random.nextInt(12), 1, 9).toArray();
            float[] seconds = new float[steps.length];
            StringBuilder pass = new StringBuilder();
            for (int i = 0; i < steps.length; i++) {
                seconds[i] = steps[i] / 60f;
                pass.append(Integer.toHexString(i).repeat(steps[i]));
            }
            int[] frames = IntStream.range(0, steps.length).toArray();
            long entity = world.spawn(Sprite.of("a.png"), SpriteAnimation.of(frames, seconds));
            assertThat(play(entity, 5 * pass.length() - 1))
                    .isEqualTo(pass.toString().repeat(5).substring(1));
        }
    }

    @Test
    void durationsAreInSnapshotsSavesAndChecksums() {
        long entity = world.spawn(Sprite.of("a.png"), UNEVEN);
        long checksum = world.checksum();
        Snapshot then = world.snapshot();
        RenderTypes.SAVED.save(world, folder.resolve("game.save"));
        SpriteAnimation other = SpriteAnimation.of(new int[] {4, 5, 7}, new float[] {0.1f, 0.3f, 0.2f});
        world.set(entity, other);
        assertThat(world.checksum()).isNotEqualTo(checksum);
        world.restore(then);
        assertThat(world.get(entity, SpriteAnimation.class)).isEqualTo(UNEVEN);
        world.set(entity, other);
        RenderTypes.SAVED.load(world, folder.resolve("game.save"));
        assertThat(world.checksum()).isEqualTo(checksum);
        assertThat(play(entity, 6)).isEqualTo("445774");
    }

    /** The first release wrote the file after three steps, the last of which came before the clip. */
    @Test
    void aSaveFromBeforeDurationsLoadsWholeAndPlaysOn() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("animations-1.save")) {
            RenderTypes.SAVED.load(world, in);
        }
        long first = 1L << 32;
        assertThat(List.of(first, first + 1, first + 2))
                .map(entity -> world.get(entity, SpriteAnimation.class))
                .containsExactly(
                        new SpriteAnimation(List.of(4, 5, 7), 0.2f, null, null, Mode.PING_PONG, 1, 3.0 * 0.1f, false),
                        new SpriteAnimation(List.of(0, 1), 0.1f, null, null, Mode.ONCE, 1, 2.0 * 0.1f, true),
                        SpriteAnimation.clip("run").withSpeed(0.5f));
        assertThat(play(first, 8)).isEqualTo("77554455");
    }

    @Test
    void aRepeatedClipEndsAfterItsLastPass() {
        long entity = world.spawn(Sprite.of("aseprite.json"), SpriteAnimation.clip("late"));
        assertThat(play(entity, 47))
                .isEqualTo("a".repeat(10) + "b".repeat(12) + "a".repeat(11) + "b".repeat(13) + ".b");
    }

    @ParameterizedTest
    @CsvSource({"60, 0.1, 6", "50, 0.1, 5", "30, 0.2, 6", "100, 0.07, 7"})
    void eachFrameLastsAWholeNumberOfStepsIfItCan(int rate, float seconds, int steps) {
        world = worldOf(1f / rate);
        long entity = world.spawn(Sprite.of("a.png"), SpriteAnimation.of(10, seconds));
        assertThat(play(entity, 6000))
                .isEqualTo(IntStream.rangeClosed(1, 6000)
                        .mapToObj(step -> "" + step / steps % 10)
                        .collect(Collectors.joining()));
    }

    /** The second crosses round 2^20, where the arithmetic changes. */
    @ParameterizedTest
    @CsvSource({"1000", "393215", "400000"})
    void aLoopIsStillRightAfterDays(int seconds) {
        world = worldOf(0.125f);
        long entity = world.spawn(Sprite.of("a.png"), SpriteAnimation.of(3, 0.125f));
        world.mapper(SpriteAnimation.class).doubleField("time").set(entity, seconds);
        assertThat(play(entity, 20))
                .isEqualTo(IntStream.rangeClosed(1, 20)
                        .mapToObj(step -> "" + (8 * seconds + step) % 3)
                        .collect(Collectors.joining()));
    }

    @Test
    void aLocalEntityPlaysInUpdateAndALongDeltaSkipsAhead() {
        world = worldOf(500);
        long looping = world.spawnLocal(Sprite.of("a.png"), SpriteAnimation.of(4, 0.25f));
        long once = world.spawnLocal(
                Sprite.of("a.png"), SpriteAnimation.of(4, 0.25f).once());
        long ordinary = world.spawn(Sprite.of("a.png"), SpriteAnimation.of(7, 1));
        world.update(100.6f);
        assertThat(List.of(looping, once, ordinary))
                .map(entity -> world.get(entity, Sprite.class).frame())
                .containsExactly(2, 3, 0);
        world.step();
        world.update(0);
        assertThat(List.of(looping, once, ordinary))
                .map(entity -> world.get(entity, Sprite.class).frame())
                .containsExactly(2, 3, 500 % 7);
        assertThat(events).containsExactly(new AnimationFinished(once, null));
    }

    @Test
    void noStepHearsOfALocalEntitysEnd() {
        List<String> heard = new ArrayList<>();
        for (Phase phase : List.of(Phase.FIXED, Phase.UPDATE)) {
            world.addSystem(phase, context -> {
                Inbox<AnimationFinished> ends = context.inbox(AnimationFinished.class);
                return delta -> ends.forEach(end -> heard.add(phase + (Entity.isLocal(end.entity()) ? " local" : "")));
            });
        }
        world.spawnLocal(Sprite.of("a.png"), SpriteAnimation.of(1, 0.1f).once());
        world.spawn(Sprite.of("a.png"), SpriteAnimation.of(1, 0.1f).once());
        world.update(0.25f);
        world.update(0.25f);
        assertThat(heard).containsExactly("FIXED", "UPDATE", "UPDATE local");
    }

    @Test
    void speedScalesTimeAndASnapshotOrSaveGoesOnWhereItWas() {
        long entity = world.spawn(
                Sprite.of("aseprite.json"), SpriteAnimation.clip("run").withSpeed(0.5f));
        assertThat(play(entity, 3)).isEqualTo("011");
        Snapshot then = world.snapshot();
        RenderTypes.SAVED.save(world, folder.resolve("game.save"));
        assertThat(play(entity, 9)).isEqualTo("112222220");
        long checksum = world.checksum();
        world.restore(then);
        assets.unload("aseprite.json");
        assertThat(play(entity, 9)).isEqualTo("112222220");
        RenderTypes.SAVED.load(world, folder.resolve("game.save"));
        assertThat(play(entity, 9)).isEqualTo("112222220");
        assertThat(world.checksum()).isEqualTo(checksum);
    }

    @Test
    void aMissingClipOrAtlasIsReportedOnceAndTheFrameStays() {
        long entity = world.spawn(Sprite.of("aseprite.json").withFrame(3), SpriteAnimation.clip("fly"));
        world.spawn(Sprite.of("gone.json"), SpriteAnimation.clip("run"));
        world.spawn(Sprite.of("page.png"), SpriteAnimation.clip("run"));
        assertThat(play(entity, 3)).isEqualTo("333");
        assertThat(errors).map(AssetException::path).containsExactly("aseprite.json", "gone.json", "page.png");
        assertThat(errors.get(0)).hasMessageContaining("no clip \"fly\"; it has run, back");
    }

    @Test
    void nonsenseIsRefused() {
        assertThatThrownBy(() -> SpriteAnimation.of(0, 1)).hasMessageContaining("at least one frame");
        assertThatThrownBy(() -> SpriteAnimation.of(2, Float.NaN)).hasMessageContaining("NaN seconds");
        assertThatThrownBy(() -> SpriteAnimation.of(new int[2], new float[] {1}))
                .hasMessageContaining("2 frames and 1 durations");
        assertThatThrownBy(() -> SpriteAnimation.of(new int[2], new float[] {1, 0}))
                .hasMessageContaining("0.0 seconds");
        assertThatThrownBy(() -> SpriteAnimation.of(2, 1).withSpeed(-1)).hasMessageContaining("speed is -1");
    }
}
