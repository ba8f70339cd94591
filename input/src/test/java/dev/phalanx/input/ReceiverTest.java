package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class ReceiverTest extends Rig {
    private final long hero = world.spawn(InputReceiver.of(HERO));

    record Seen(int count) {}

    @Test
    void aNewReceiverHearsEverythingFromAnywhere() {
        assertThat(InputReceiver.of(HERO))
                .isEqualTo(new InputReceiver(HERO, InputSources.ALL, Float.POSITIVE_INFINITY, false, 0, true));
        assertThatThrownBy(() -> InputReceiver.of(HERO).withActivationDistance(-1))
                .hasMessageContaining("distance is -1.0");
    }

    @Test
    void theDefaultsBindInteractCancelAndMove() {
        Bindings defaults = InputReceiver.defaults().bindings();
        assertThat(defaults.actions()).containsExactly("interact", "cancel", "move");
        assertThat(input.bindings(defaults, "interact")).containsExactly(Key.E, MouseButton.LEFT, PadButton.A);
        assertThat(input.bindings(defaults, "cancel")).containsExactly(Key.ESCAPE, PadButton.B);
        assertThat(input.bindings(defaults, "move"))
                .extracting(Binding::text)
                .containsExactly("keys(w, s, a, d)", "keys(up, down, left, right)", "pad.left_stick");
    }

    @Test
    void aReadUsesTheNearestReceiverThenTheStagesAndIsIdleWithNone() {
        long sword = world.spawn();
        long rock = world.spawn();
        world.setParent(sword, hero);
        play(() -> feed.press(Key.SPACE));
        assertThat(List.of(read(sword, "jump"), read(rock, "jump"))).containsExactly("PH", "");
        assertMove(rock, 0, 0);
        assertThat(input.axis(rock, "anything")).isZero();

        world.set(Scene.install(world).stage().id(), InputReceiver.of(DOORS));
        List<String> ofRock = log(Phase.FIXED, rock, "interact");
        play(() -> feed.press(Key.E));
        assertThat(ofRock).containsExactly("PH");
        assertThatThrownBy(() -> input.held(sword, "interact")).hasMessageContaining("\"hero\" have no action");
        world.destroy(rock);
        assertThatThrownBy(() -> input.held(rock, "jump")).hasMessageContaining("destroyed");
    }

    @Test
    void aLocalEntitysReceiverWorksInBareSteps() {
        long player = world.spawnLocal(InputReceiver.of(HERO));
        feed.press(Key.SPACE);
        world.step();
        assertThat(read(player, "jump")).isEqualTo("PH");
    }

    @Test
    void misuseIsExplained() {
        assertThatThrownBy(() -> input.held(hero, "jmup"))
                .hasMessageContainingAll("jmup", "[jump, turn, zoom, gas, move]");
        assertThatThrownBy(() -> input.held(hero, "move")).hasMessageContaining("read it with vector");
        assertThatThrownBy(() -> HERO.button("jump", Key.J)).hasMessageContaining("already have an action \"jump\"");
        assertThatThrownBy(() -> HERO.button("Jump", Key.J)).hasMessageContaining("could not tell it from \"Jump\"");
        assertThatThrownBy(() -> HERO.button("a=b", Key.J)).hasMessageContaining("\"a=b\" cannot name");
        assertThatThrownBy(() -> input.capture(world.spawn())).hasMessageContaining("has no InputReceiver");
    }

    @Test
    void anOfferAddsOnlyWhatIsLackingAndDisturbsNoHold() {
        Bindings more = Bindings.named("doors").button("jump", Key.J).button("interact", Key.F);
        List<String> steps = log(Phase.FIXED, hero, "jump");
        feed.press(Key.SPACE);
        frameWithNoStep();
        input.offer(hero, more);
        assertThat(List.of(read(hero, "jump"), read(hero, "interact"))).containsExactly("PH", "");
        play(() -> feed.press(Key.F));
        assertThat(read(hero, "interact")).isEqualTo("PH");
        play(() -> feed.release(Key.SPACE), () -> feed.tap(Key.J));
        assertThat(steps).containsExactly("PH", "R", "");

        input.rebind(more, "interact", Key.G);
        feed.release(Key.F);
        play(Rig::nothing, () -> feed.tap(Key.G));
        assertThat(read(hero, "interact")).isEqualTo("PHR");
    }

    @Test
    void anOfferToAnEntityWithNoReceiverGivesItOne() {
        long rock = world.spawn();
        input.offer(rock, DOORS);
        assertThat(world.get(rock, InputReceiver.class)).isEqualTo(InputReceiver.of(DOORS));
    }

    @Test
    void everyWayOfLosingAControlShowsOneReleaseAndGainingItBackPressesNothing() {
        long menu = world.spawn(InputReceiver.of(DOORS));
        long parent = world.spawn();
        world.setParent(hero, parent);
        List<String> steps = log(Phase.FIXED, () -> read(hero, "jump") + move(hero).y);
        List<String> frames = log(Phase.UPDATE, () -> read(hero, "jump") + move(hero).y);
        Runnable restore = () -> world.set(hero, InputReceiver.of(HERO));
        Bindings others = Bindings.named("hero").button("jump", Key.J).vector("move");
        for (Runnable[] loseAndGain : new Runnable[][] {
            {() -> edit(hero, receiver -> receiver.withEnabled(false)), restore},
            {() -> edit(hero, receiver -> receiver.withSources(input.mouse())), restore},
            {() -> edit(hero, receiver -> receiver.withBindings(others)), restore},
            {() -> world.detach(hero), () -> world.attach(hero)},
            {() -> world.detach(parent), () -> world.attach(parent)},
            {() -> input.capture(menu), () -> input.releaseCapture(menu)},
            {() -> others.actions().forEach(action -> input.rebind(HERO, action)), () -> input.reset(HERO)}
        }) {
            steps.clear();
            frames.clear();
            feed.press(Key.S);
            play(() -> feed.press(Key.SPACE), loseAndGain[0], Rig::nothing, Rig::nothing, loseAndGain[1]);
            play(() -> feed.release(Key.SPACE), () -> feed.release(Key.S));
            assertThat(frames).isEqualTo(steps).containsExactly("PH1.0", "R0.0", "0.0", "0.0", "1.0", "1.0", "0.0");
        }
    }

    @Test
    void aReceiverThatIsSpawnedDuringAHoldFollowsAxesAndWaitsForANewPress() {
        feed.press(Key.D);
        feed.press(Key.SPACE);
        frameWithNoStep();
        long late = world.spawn(InputReceiver.of(HERO));
        assertThat(read(late, "jump")).isEmpty();
        tick();
        assertThat(List.of(read(hero, "jump"), read(late, "jump"))).containsExactly("PH", "");
        assertMove(late, 1, 0);
    }

    @Test
    void escapeThatSwitchesTheBindingsDoesNotPauseUntilItIsPressedAgain() {
        long player = world.spawn(InputReceiver.of(Bindings.named("menu").button("close", Key.ESCAPE)));
        play(() -> feed.press(Key.ESCAPE));
        world.set(player, InputReceiver.of(Bindings.named("game").button("pause", Key.ESCAPE)));
        List<String> pause = log(Phase.UPDATE, player, "pause");
        IntStream.range(0, 5).forEach(i -> tick());
        play(() -> feed.release(Key.ESCAPE), () -> feed.press(Key.ESCAPE));
        assertThat(pause).containsExactly("", "", "", "", "", "", "PH");
    }

    @Test
    void otherSettingsDoNotEndAHold() {
        List<String> steps = log(Phase.FIXED, hero, "jump");
        play(
                () -> feed.press(Key.SPACE),
                () -> edit(hero, receiver -> receiver.withPriority(5)),
                () -> world.touch(hero));
        assertThat(steps).containsExactly("PH", "H", "H");
    }

    @Test
    void readsAreSafeInParallelWork() {
        try (World threaded = World.builder().threads(4).build()) {
            Input its = Input.install(threaded);
            threaded.spawnMany(Template.of(InputReceiver.of(HERO), new Seen(0)), 20_000);
            Query all = threaded.query(Aspect.all(Seen.class));
            Mapper<Seen> seen = threaded.mapper(Seen.class);
            its.feed().tap(Key.SPACE);
            its.feed().tap(Key.SPACE);
            threaded.step();
            all.forEachParallel(row -> seen.set(row, new Seen(its.presses(row.entity(), "jump"))));
            assertThat(Arrays.stream(all.toArray()).mapToObj(seen::get)).containsOnly(new Seen(2));
        }
    }

    @Test
    void everyEditThrowsFromParallelWork() {
        for (Runnable edit : List.<Runnable>of(
                () -> input.consume(hero, "jump"),
                () -> input.capture(hero),
                () -> input.releaseCapture(hero),
                () -> input.setAvatar(input.keyboard(), hero),
                () -> input.offer(hero, DOORS),
                () -> input.trigger(hero, "jump"),
                () -> input.rebind(HERO, "jump"),
                () -> input.reset(HERO),
                () -> input.listen(binding -> {}),
                () -> input.drive(hero, StepInput.idle(HERO)),
                () -> input.undrive(hero),
                input::record,
                input::hideGamepad,
                () -> input.setDeadZone(0),
                () -> feed.tap(Key.A),
                () -> feed.moveTo(1, 1))) {
            SystemHandle system = world.addSystem(Phase.UPDATE, context -> delta -> edit.run());
            assertThatThrownBy(this::tick).rootCause().hasMessageContaining("cannot be used in parallel work");
            system.remove();
        }
    }

    @Test
    void readsAndIdleFramesAllocateNothing() throws ReflectiveOperationException {
        long child = world.spawn();
        world.setParent(child, hero);
        input.capture(hero);
        input.drive(
                world.spawn(InputReceiver.of(HERO)),
                StepInput.builder(HERO).press("jump").build());
        feed.press(Key.W);
        feed.moveTo(3, 4);
        Vector2f out = new Vector2f();
        float[] sum = {0};
        Runnable reads = () -> sum[0] += input.presses(child, "jump")
                + input.axis(hero, "turn")
                + input.vector(hero, "move", out).y
                + input.pointer().worldX()
                + (input.held(Key.W) ? 1 : 0);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long before = allocatedBytes();
            for (int i = 0; i < 1000; i++) {
                tick();
                reads.run();
                frameWithNoStep();
                reads.run();
            }
            least = Math.min(least, allocatedBytes() - before);
        }
        assertThat(least)
                .as("bytes in 1,000 frames, where one object each would make 16,000")
                .isLessThan(8000);
        assertThat(sum[0]).isEqualTo(6000 * 3);
    }

    @Test
    void receiversThatComeAndGoDuringPressesLeaveNothingBehind() {
        List<WeakReference<Bindings>> sets = new ArrayList<>();
        List<Long> living = new ArrayList<>();
        for (int frame = 0; frame < 200; frame++) {
            for (int set = 0; set < 4; set++) {
                // A set is in use for ten frames.
                Bindings bindings = Bindings.named(set + " " + frame / 10).button("jump", Key.SPACE);
                sets.add(new WeakReference<>(bindings));
                living.add(world.spawn(InputReceiver.of(bindings)));
            }
            while (living.size() > 8) {
                world.destroy(living.remove(0));
            }
            play(() -> feed.tap(Key.SPACE));
        }
        System.gc();
        assertThat(sets.subList(0, 700)).allMatch(set -> set.get() == null);
    }

    // By reflection, because tests are compiled into a module that does not read jdk.management.
    private static long allocatedBytes() throws ReflectiveOperationException {
        Object threads = Class.forName("java.lang.management.ManagementFactory")
                .getMethod("getThreadMXBean")
                .invoke(null);
        return (Long) Class.forName("com.sun.management.ThreadMXBean")
                .getMethod("getCurrentThreadAllocatedBytes")
                .invoke(threads);
    }
}
