package dev.phalanx.input;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;

/** A small game whose checksum depends on all the input that a step can read. */
final class Arcade {
    static final Bindings PLAYER = Bindings.named("player")
            .button("jump", Key.SPACE, PadButton.A)
            .button("use", Key.E, Chord.of(Key.CONTROL, Key.W))
            .axis("zoom", MouseAxis.WHEEL, MouseAxis.X.scale(0.1f), PadAxis.LEFT_TRIGGER)
            .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D), PadStick.LEFT);

    /** The same actions in another order, on other controls. */
    static final Bindings LEFT_HANDED = Bindings.named("left-handed")
            .vector("move", Stick.keys(Key.S, Key.W, Key.D, Key.A))
            .axis("zoom")
            .button("use", Key.SPACE)
            .button("jump", Key.E);

    private static final List<Control> CONTROLS =
            List.of(Key.SPACE, Key.E, Key.W, Key.A, Key.D, Key.LEFT_CONTROL, MouseButton.LEFT, PadButton.A);

    final World world = new World();
    final Input input = Input.install(world);
    final long one;
    final long two;

    /** The checksum at the end of each step, by its number. */
    final List<Long> checksums = new ArrayList<>();

    /** A digest of what a receiver has read. */
    record Seen(long digest) {}

    /** If it is {@code networked}, its steps read nothing but the two players' actions. */
    Arcade(Bindings bindings, boolean networked) {
        one = world.spawn(InputReceiver.of(bindings), new Seen(0), Transform.at(0, 0));
        two = world.spawn(InputReceiver.of(bindings), new Seen(0));
        for (int x = -2; !networked && x <= 2; x++) {
            world.spawn(
                    InputReceiver.of(Rig.DOORS).withAutoCapture(x > 0).withActivationDistance(3),
                    new Seen(0),
                    Transform.at(4 * x, 0));
        }
        input.setAvatar(input.keyboard(), one);
        input.setPointerSpace(new PointerSpace() {
            @Override
            public long pick(float worldX, float worldY) {
                return worldX > 10 ? two : Entity.NONE;
            }
        });
        world.addSystem(Phase.FIXED, context -> {
            context.world();
            Inbox<Object> events = context.inbox(Object.class);
            return delta -> {
                if (!networked) {
                    events.forEach(event -> note(one, event));
                    readTheRest();
                }
                readPlayer(one);
                readPlayer(two);
                Transform at = world.get(one, Transform.class);
                world.set(one, Transform.at(at.x() + input.vector(one, "move", new Vector2f()).x / 4, 0));
            };
        });
        world.addSystem(Phase.FIXED, context -> {
            context.world();
            return delta -> {
                checksums
                        .subList((int) world.time().stepCount(), checksums.size())
                        .clear();
                checksums.add(world.checksum());
            };
        });
    }

    /** One random thing that a player does. */
    void fidget(Random random) {
        InputFeed feed = input.feed();
        Control control = CONTROLS.get(random.nextInt(CONTROLS.size()));
        // One pad is always there, and the second comes and goes.
        feed.plug();
        feed.unplug(input.gamepad(2));
        switch (random.nextInt(14)) {
            case 0, 1, 2 -> feed.press(control);
            case 3, 4, 5 -> feed.release(control);
            case 6, 7 -> feed.tap(control);
            case 8 -> feed.moveTo(random.nextFloat(20), random.nextFloat(3));
            case 9 -> feed.scroll(random.nextFloat(-2, 2));
            case 10 -> feed.axis(PadAxis.values()[random.nextInt(6)], random.nextFloat(-1, 1));
            case 11 -> feed.type('a' + random.nextInt(26));
            case 12 -> input.trigger(two, "jump");
            default -> {
                feed.focus(random.nextBoolean());
                feed.unplug(input.gamepad(1));
            }
        }
    }

    /** Plays until so many steps have run, with something happening in a share of the frames. */
    void play(int steps, float framesASecond, Random random, float busy) {
        while (world.time().stepCount() < steps) {
            if (random.nextFloat() < busy) {
                fidget(random);
            }
            world.update(1 / framesASecond);
        }
    }

    private void readTheRest() {
        if (world.time().stepCount() % 3 == 0) {
            note(one, input.consume(one, "use"));
        }
        for (long entity : world.query(Aspect.all(Seen.class)).toArray()) {
            if (entity != one && entity != two) {
                note(entity, input.presses(entity, "interact") + " " + input.held(entity, "interact"));
            }
        }
        Pointer pointer = input.pointer();
        note(two, List.of(pointer.windowX(), pointer.virtualY(), pointer.worldX(), pointer.target()));
        note(
                two,
                List.of(
                        input.held(Key.CONTROL),
                        input.justPressed(MouseButton.LEFT),
                        input.isPlugged(input.gamepad(1))));
    }

    private void readPlayer(long player) {
        Vector2f move = input.vector(player, "move", new Vector2f());
        note(player, List.of(move.x, move.y, input.axis(player, "zoom")));
        for (String button : List.of("jump", "use")) {
            note(
                    player,
                    List.of(
                            input.presses(player, button),
                            input.held(player, button),
                            input.justReleased(player, button)));
        }
    }

    private void note(long entity, Object seen) {
        world.set(
                entity,
                new Seen(31 * world.get(entity, Seen.class).digest()
                        + seen.toString().hashCode()));
    }
}
