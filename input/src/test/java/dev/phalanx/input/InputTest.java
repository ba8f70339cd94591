package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class InputTest {
    private static final Bindings HERO = Bindings.named("hero")
            .button("jump", Key.SPACE, Key.UP, MouseButton.LEFT)
            .axis("turn", Axis.keys(Key.Q, Key.E), MouseAxis.X)
            .axis("zoom", MouseAxis.WHEEL)
            .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D));

    private final World world = World.builder().fixedStep(0.1f).maxDelta(1).build();
    private final Input input = Input.install(world);
    private final InputFeed feed = input.feed();
    private final long hero = world.spawn(InputReceiver.of(HERO));
    private final List<String> frames = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();

    InputTest() {
        world.addSystem(Phase.FIXED, context -> delta -> steps.add(jump()));
        world.addSystem(Phase.UPDATE, context -> delta -> frames.add(jump()));
    }

    private String jump() {
        return "P".repeat(input.presses(hero, "jump"))
                + (input.held(hero, "jump") ? "H" : "")
                + (input.justReleased(hero, "jump") ? "R" : "");
    }

    @Test
    void aTapInAFrameWithNoStepShowsInOneFrameAndOneStep() {
        feed.tap(Key.SPACE);
        world.update(0);
        world.update(0.3f);
        assertThat(frames).containsExactly("PHR", "");
        assertThat(steps).containsExactly("PHR", "", "");
    }

    @Test
    void anActionIsDownWhileAnyOfItsControlsIs() {
        for (Runnable event : List.<Runnable>of(
                () -> feed.press(Key.UP),
                () -> feed.press(MouseButton.LEFT),
                () -> feed.press(Key.UP),
                () -> feed.release(Key.UP),
                () -> feed.release(MouseButton.LEFT),
                () -> feed.release(Key.UP))) {
            event.run();
            world.update(0.1f);
        }
        assertThat(frames).isEqualTo(steps).containsExactly("PH", "H", "H", "H", "R", "");
    }

    @Test
    void losingFocusReleasesOnce() {
        feed.press(Key.SPACE);
        world.update(0);
        feed.focus(false);
        world.update(0);
        feed.focus(true);
        feed.release(Key.SPACE);
        world.update(0);
        assertThat(frames).containsExactly("PH", "R", "");
    }

    @Test
    void aPressWhilePausedIsNoEdgeInAnyStep() {
        world.time().setSpeed(0);
        feed.tap(Key.SPACE);
        world.update(0.1f);
        world.time().setSpeed(1);
        world.update(0.1f);
        world.time().setSpeed(0);
        feed.press(Key.SPACE);
        world.update(0.1f);
        world.time().setSpeed(1);
        world.update(0.1f);
        assertThat(frames).containsExactly("PHR", "", "PH", "H");
        assertThat(steps).containsExactly("", "H");
    }

    @Test
    void aBareStepTakesInEventsAndRawControlsCanBePolled() {
        feed.press(Key.SPACE);
        world.step();
        assertThat(steps).containsExactly("PH");
        assertThat(List.of(
                        input.justPressed(Key.SPACE),
                        input.held(Key.SPACE),
                        input.justReleased(Key.SPACE),
                        input.held(Key.UP)))
                .containsExactly(true, true, false, false);
    }

    @Test
    void keysMakeVectorsOfLengthOneAndOppositesCancel() {
        feed.press(Key.W);
        feed.press(Key.D);
        world.update(0);
        assertThat(input.vector(hero, "move", new Vector2f()).equals(new Vector2f(0.707f, -0.707f), 1e-3f))
                .isTrue();
        feed.press(Key.A);
        world.update(0);
        assertThat(input.vector(hero, "move", new Vector2f())).isEqualTo(new Vector2f(0, -1));
    }

    @Test
    void mouseMotionIsASumThatEachStateGetsOnceAndTheLongestAxisWins() {
        feed.moveTo(100, 50);
        feed.moveTo(95, 50);
        feed.moveTo(90, 60);
        feed.scroll(1);
        feed.scroll(2);
        feed.press(Key.E);
        world.update(0);
        assertThat(List.of(input.axis(hero, "turn"), input.axis(hero, "zoom"))).containsExactly(-10f, 3f);
        world.step();
        assertThat(List.of(input.axis(hero, "turn"), input.axis(hero, "zoom"))).containsExactly(-10f, 3f);
        world.update(0);
        assertThat(List.of(input.axis(hero, "turn"), input.axis(hero, "zoom"))).containsExactly(1f, 0f);
        assertThat(List.of(input.pointer().windowX(), input.pointer().worldY())).containsExactly(90f, 60f);
    }

    @Test
    void aReadUsesTheNearestReceiverAndIsIdleWithNone() {
        long sword = world.spawn();
        long rock = world.spawn();
        world.setParent(sword, hero);
        feed.press(Key.SPACE);
        world.update(0);
        assertThat(input.justPressed(sword, "jump")).isTrue();
        assertThat(input.justPressed(rock, "jump")).isFalse();
        world.destroy(rock);
        assertThatThrownBy(() -> input.held(rock, "jump")).hasMessageContaining("destroyed");
    }

    @Test
    void misuseIsExplained() {
        assertThatThrownBy(() -> input.held(hero, "jmup")).hasMessageContainingAll("jmup", "[jump, turn, zoom, move]");
        assertThatThrownBy(() -> input.held(hero, "move")).hasMessageContaining("read it with vector");
        assertThatThrownBy(() -> HERO.button("jump", Key.J)).hasMessageContaining("already have an action \"jump\"");
        assertThatThrownBy(() -> feed.moveTo(Float.NaN, 0)).hasMessageContaining("x is NaN");
    }

    @Test
    void aFloodDropsPressesButNeverARelease() {
        feed.press(Key.SPACE);
        for (int i = 0; i < 3000; i++) {
            feed.tap(Key.X);
        }
        feed.release(Key.SPACE);
        world.update(0);
        world.update(0);
        assertThat(feed.dropped()).isEqualTo(3000 - 2048);
        assertThat(frames).containsExactly("PHR", "");
        assertThat(input.held(Key.X)).isFalse();
    }

    @Property(tries = 200, seed = "1")
    void everyPressIsSeenOnceByFramesAndOnceBySteps(@ForAll long seed) {
        InputTest fresh = new InputTest();
        Random random = new Random(seed);
        List<Control> controls = List.of(Key.SPACE, Key.UP, MouseButton.LEFT);
        Set<Control> down = new HashSet<>();
        int presses = 0;
        for (int frame = 0; frame < 40; frame++) {
            for (int event = random.nextInt(3); event > 0; event--) {
                Control control = controls.get(random.nextInt(3));
                if (down.remove(control)) {
                    fresh.feed.release(control);
                } else {
                    presses += down.isEmpty() ? 1 : 0;
                    down.add(control);
                    fresh.feed.press(control);
                }
            }
            fresh.world.update(random.nextFloat(0.02f, random.nextBoolean() ? 0.05f : 0.35f));
        }
        fresh.world.update(0.1f);
        for (List<String> seen : List.of(fresh.frames, fresh.steps)) {
            assertThat(String.join("", seen).chars().filter(c -> c == 'P').count())
                    .isEqualTo(presses);
        }
    }
}
