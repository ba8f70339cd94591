package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.Recording;
import dev.phalanx.input.StepInput;
import dev.phalanx.rollback.Rollback;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/replay.md. */
class ReplayExamplesTest {
    private final World world = new World();
    private final Bindings hero = InputExamplesTest.heroBindings();

    @TempDir
    Path folder;

    record Moves(StepInput mine, StepInput theirs) {}

    @Test
    void recording() {
        Input input = Input.install(world);
        long player = world.spawn(InputReceiver.of(hero));
        Path file = folder.resolve("run.replay");
        Snapshot start = world.snapshot();
        Recording recording = input.record();
        input.feed().tap(Key.SPACE);
        world.step();

        recording.stop().save(file);
        world.restore(start);
        input.replay(Recording.load(file));
        world.step();
        assertThat(input.justPressed(player, "jump")).isTrue();
    }

    @Test
    void aBot() {
        Input input = Input.install(world);
        long bot = world.spawn(InputReceiver.of(hero));
        input.drive(
                bot, StepInput.builder(hero).press("jump").vector("move", 1, 0).build());
        world.step();
        assertThat(input.justPressed(bot, "jump")).isTrue();
        world.step();
        assertThat(List.of(input.justPressed(bot, "jump"), input.held(bot, "jump")))
                .containsExactly(false, true);
        assertThat(input.vector(bot, "move", new Vector2f())).isEqualTo(new Vector2f(1, 0));
    }

    @Test
    void rollback() {
        Input input = Input.install(world);
        long me = world.spawn(InputReceiver.of(hero));
        long peer = world.spawn(InputReceiver.of(hero).withSources());
        List<String> jumps = new ArrayList<>();
        world.addSystem(
                Phase.FIXED, context -> delta -> jumps.add(input.held(me, "jump") + " " + input.held(peer, "jump")));
        StepInput lastReceived = StepInput.idle(hero);

        Rollback<Moves> rollback = Rollback.of(world, 8, (step, moves) -> {
            input.drive(me, moves.mine());
            input.drive(peer, moves.theirs());
        });
        rollback.drive(step -> new Moves(input.sample(me), lastReceived.withoutEdges()));
        input.feed().tap(Key.SPACE);
        world.update(1 / 60f);
        long late = 0;
        ByteBuffer packet = ByteBuffer.allocate(lastReceived.byteCount());
        StepInput.builder(hero).press("jump").build().writeTo(packet);
        packet.flip();

        // When the peer's input for a step arrives:
        rollback.correct(late, new Moves(rollback.input(late).mine(), StepInput.readFrom(hero, packet)));
        rollback.catchUp();
        assertThat(jumps).containsExactly("true false", "true true");
    }
}
