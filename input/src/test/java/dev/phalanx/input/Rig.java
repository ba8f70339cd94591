package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Vector2f;

/** A world with input and steps of 0.1 s. A button reads as text: a P for each press, then H if held, R if released. */
class Rig {
    static final Bindings HERO = Bindings.named("hero")
            .button("jump", Key.SPACE, Key.UP, MouseButton.LEFT, PadButton.A)
            .axis("turn", Axis.keys(Key.Q, Key.E), MouseAxis.X)
            .axis("zoom", MouseAxis.WHEEL)
            .axis("gas", PadAxis.RIGHT_TRIGGER, Key.G)
            .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D), PadStick.LEFT);
    static final Bindings DOORS = Bindings.named("doors").button("interact", Key.E, MouseButton.LEFT, PadButton.A);

    final World world = World.builder().fixedStep(0.1f).maxDelta(1).build();
    final Input input = Input.install(world);
    final InputFeed feed = input.feed();

    String read(long entity, String action) {
        assertThat(input.justPressed(entity, action)).isEqualTo(input.presses(entity, action) > 0);
        return "P".repeat(input.presses(entity, action))
                + (input.held(entity, action) ? "H" : "")
                + (input.justReleased(entity, action) ? "R" : "");
    }

    String read(Control control) {
        return (input.justPressed(control) ? "P" : "")
                + (input.held(control) ? "H" : "")
                + (input.justReleased(control) ? "R" : "");
    }

    Vector2f move(long entity) {
        return input.vector(entity, "move", new Vector2f(9, 9));
    }

    void assertMove(long entity, float x, float y) {
        assertThat(move(entity).x).as("x").isCloseTo(x, within(1e-3f));
        assertThat(move(entity).y).as("y").isCloseTo(y, within(1e-3f));
    }

    /** What each run of a phase reads from now on. */
    <T> List<T> log(Phase phase, Supplier<T> reading) {
        List<T> log = new ArrayList<>();
        world.addSystem(phase, context -> delta -> log.add(reading.get()));
        return log;
    }

    List<String> log(Phase phase, long entity, String action) {
        return log(phase, () -> read(entity, action));
    }

    <T> List<T> inbox(Phase phase, Class<T> type) {
        List<T> events = new ArrayList<>();
        world.addSystem(phase, context -> {
            Inbox<T> inbox = context.inbox(type);
            return delta -> inbox.forEach(events::add);
        });
        return events;
    }

    /** Adds a system that may edit. */
    SystemHandle system(Phase phase, Runnable body) {
        return world.addSystem(phase, context -> {
            context.world();
            return delta -> body.run();
        });
    }

    /** Runs a frame with one step after each of these. */
    void play(Runnable... events) {
        for (Runnable event : events) {
            event.run();
            tick();
        }
    }

    void tick() {
        world.update(0.1f);
    }

    void frameWithNoStep() {
        world.update(0);
    }

    InputSource plug() {
        return Objects.requireNonNull(feed.plug());
    }

    void edit(long entity, Function<InputReceiver, InputReceiver> change) {
        world.set(entity, change.apply(world.get(entity, InputReceiver.class)));
    }

    static void nothing() {}
}
