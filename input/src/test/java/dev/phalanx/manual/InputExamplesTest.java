package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Axis;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Chord;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.PadStick;
import dev.phalanx.input.PointerTap;
import dev.phalanx.input.Recording;
import dev.phalanx.input.StepInput;
import dev.phalanx.input.Stick;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.rollback.Rollback;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/input.md. */
class InputExamplesTest {
    private final World world = new World();
    private final Bindings hero = heroBindings();

    @TempDir
    Path folder;

    record Door(boolean open) {}

    record Moves(StepInput mine, StepInput theirs) {}

    @Test
    void theDoor() {
        Input input = Input.install(world);
        Bindings use = Bindings.named("doors").button("interact", Key.E, MouseButton.LEFT, PadButton.A);
        long door = world.spawn(new Door(false), InputReceiver.of(use).withAutoCapture(true));

        world.addSystem(Phase.FIXED, context -> {
            Mapper<Door> doors = context.write(Door.class);
            return delta -> {
                if (input.justPressed(door, "interact")) {
                    doors.set(door, new Door(true));
                }
            };
        });
        world.update(1 / 60f);
        assertThat(world.get(door, Door.class).open()).isFalse();

        input.feed().tap(Key.E);
        world.update(1 / 60f); // the door is open
        assertThat(world.get(door, Door.class).open()).isTrue();
    }

    private static Bindings heroBindings() {
        Bindings hero = Bindings.named("hero")
                .button("jump", Key.SPACE, PadButton.A)
                .button("fire", MouseButton.LEFT, PadAxis.RIGHT_TRIGGER)
                .button("save", Chord.of(Key.CONTROL, Key.S))
                .axis("zoom", MouseAxis.WHEEL, Axis.keys(Key.MINUS, Key.EQUAL).scale(0.1f))
                .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D), PadStick.LEFT);
        return hero;
    }

    @Test
    void localPlayers() {
        Input input = Input.install(world);
        long one = world.spawn(InputReceiver.of(hero).withSources(input.keyboard(), input.mouse()));
        long two = world.spawn(InputReceiver.of(hero).withSources(input.gamepad(0)));
        input.feed().plug();
        input.feed().press(PadButton.A);
        world.step();
        assertThat(List.of(input.held(one, "jump"), input.held(two, "jump"))).containsExactly(false, true);
    }

    @Test
    void theNearestDoor() {
        Input input = Input.install(world);
        long player = world.spawn(Transform.at(0, 0));
        InputReceiver handle =
                InputReceiver.defaults().withActivationDistance(2).withAutoCapture(true);
        long near = world.spawn(Transform.at(1, 0), handle);
        long far = world.spawn(Transform.at(0, 1.5f), handle);
        input.setAvatar(input.keyboard(), player);
        input.feed().tap(Key.E);
        world.step();
        assertThat(List.of(input.held(near, "interact"), input.held(far, "interact")))
                .containsExactly(true, false);
    }

    @Test
    void tapsAndTheVirtualGamepad() {
        Input input = Input.install(world);
        List<Vector2f> marks = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<PointerTap> taps = context.inbox(PointerTap.class);
            return delta -> taps.forEach(tap -> marks.add(new Vector2f(tap.worldX(), tap.worldY())));
        });
        input.show(
                VirtualGamepad.builder().left(Key.A).right(Key.D).a(Key.SPACE).build());
        VirtualGamepad.Button a = input.shownGamepad().buttons().get(2);
        for (Vector2f at : List.of(new Vector2f(3, 4), new Vector2f(a.centerX(), a.centerY()))) {
            input.feed().moveTo(at.x, at.y);
            input.feed().tap(MouseButton.LEFT);
        }
        world.update(0);
        assertThat(marks).containsExactly(new Vector2f(3, 4));
        assertThat(input.justPressed(Key.SPACE)).isTrue();
    }

    @Test
    void rebinding() {
        Input input = Input.install(world);
        Path file = folder.resolve("keys.txt");
        List<String> notes = new ArrayList<>();
        notes.addAll(input.loadBindings(file, hero));
        input.listen(binding -> {
            notes.addAll(input.rebind(hero, "jump", binding));
            input.saveBindings(file);
        });
        input.feed().tap(Key.W);
        world.update(0);
        assertThat(notes).containsExactly("move");
        assertThat(file).content().contains("hero.jump = key.w\n");
    }

    @Test
    void theBindingsFileOfThePageLoads() throws IOException {
        String page = Files.readString(Path.of("..", "docs", "input.md")).replace("\r", "");
        String text = page.substring(page.indexOf("```ini\n") + 7).split("```")[0];
        Input input = Input.install(world);
        assertThat(input.loadBindings(Files.writeString(folder.resolve("keys.txt"), text), hero))
                .isEmpty();
        assertThat(hero.actions().stream()
                        .map(action -> input.bindings(hero, action).size()))
                .containsExactly(2, 1, 0, 2, 2);
    }

    @Test
    void rollback() {
        Input input = Input.install(world);
        long me = world.spawn(InputReceiver.of(hero));
        long peer = world.spawn(InputReceiver.of(hero).withSources());
        List<String> jumps = new ArrayList<>();
        world.addSystem(
                Phase.FIXED, context -> delta -> jumps.add(input.held(me, "jump") + " " + input.held(peer, "jump")));
        StepInput lastHeard = StepInput.idle(hero);

        Rollback<Moves> rollback = Rollback.of(world, 8, (step, moves) -> {
            input.drive(me, moves.mine());
            input.drive(peer, moves.theirs());
        });
        rollback.drive(step -> new Moves(input.sample(me), lastHeard.withoutEdges()));
        input.feed().tap(Key.SPACE);
        world.update(1 / 60f);
        long late = 0;
        ByteBuffer packet = ByteBuffer.allocate(lastHeard.byteCount());
        StepInput.builder(hero).press("jump").build().writeTo(packet);
        packet.flip();

        // When the peer's input for a step arrives:
        rollback.correct(late, new Moves(rollback.input(late).mine(), StepInput.readFrom(hero, packet)));
        rollback.catchUp();
        assertThat(jumps).containsExactly("true false", "true true");
    }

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
}
