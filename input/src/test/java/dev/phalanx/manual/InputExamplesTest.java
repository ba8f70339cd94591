package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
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
import dev.phalanx.input.Stick;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The examples of docs/input.md. */
class InputExamplesTest {
    private final World world = new World();
    private final Bindings hero = heroBindings();

    record Door(boolean open) {}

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

    static Bindings heroBindings() {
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
}
