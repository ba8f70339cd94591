package dev.phalanx.engine;

import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.World;
import dev.phalanx.input.PointerMove;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The latest messages and events of a world. It only taps them, so that none is made for its sake. */
final class MessageLog {
    private static final int KEPT = 200;

    private final World world;
    private final @Nullable Object[] payloads = new Object[KEPT];
    private final long[] steps = new long[KEPT];
    private long count;
    private @Nullable Registration tap;

    MessageLog(World world) {
        this.world = world;
    }

    void start() {
        tap = world.extensions().tapEvents(this::note);
    }

    void stop() {
        if (tap != null) {
            tap.close();
            tap = null;
        }
        Arrays.fill(payloads, null);
        count = 0;
    }

    int size() {
        return (int) Math.min(KEPT, count);
    }

    /** The step and the payload; 0 is the newest. */
    String line(int age) {
        int at = (int) ((count - 1 - age) % KEPT);
        return steps[at] + " " + PanelTexts.spell(payloads[at]);
    }

    private void note(Object payload) {
        // One sweep of the mouse would push out all the rest.
        if (!(payload instanceof PointerMove) && !world.time().isReplay()) {
            int at = (int) (count++ % KEPT);
            payloads[at] = payload;
            steps[at] = world.time().stepCount();
        }
    }
}
