package dev.phalanx.bench.input;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.spatial.Transform;
import java.util.Objects;

/** A world of receivers with the default bindings, and a player who never rests. */
final class Players {
    final World world = new World();
    final Input input = Input.install(world);
    final long[] entities;

    private final InputSource pad = Objects.requireNonNull(input.feed().plug());
    private int frames;

    /** They stand in a row, a unit apart, from the pointer on. */
    Players(int count, InputReceiver receiver) {
        entities = new long[count];
        for (int i = 0; i < count; i++) {
            entities[i] = world.spawn(receiver, Transform.at(i, 0));
        }
        idleFrame();
    }

    /** A frame with one step and no event. */
    void idleFrame() {
        world.update(1 / 60f);
    }

    /** The same with a tap, a key that goes down or up, a stick that moves and a mouse that does. */
    void busyFrame() {
        boolean even = frames++ % 2 == 0;
        InputFeed feed = input.feed();
        feed.tap(Key.E);
        if (even) {
            feed.press(Key.D);
        } else {
            feed.release(Key.D);
        }
        feed.axis(pad, PadAxis.LEFT_X, even ? 0.3f : 0.575f);
        feed.moveTo(0, even ? 0 : 0.5f);
        idleFrame();
    }
}
