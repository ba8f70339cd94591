package dev.phalanx.engine.internal.debug;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.World;
import dev.phalanx.input.PointerMove;
import dev.phalanx.scene.ObjectAdded;
import dev.phalanx.scene.ObjectRemoved;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The latest messages and events of a world. It only taps them, so that none is made for its sake. */
public final class MessageLog {
    private static final int KEPT = 200;

    private final World world;
    private final ValueFormatter formatter;
    private final @Nullable Object[] payloads = new Object[KEPT];
    private final long[] steps = new long[KEPT];
    private long count;
    private @Nullable Registration tap;

    public MessageLog(World world) {
        this.world = world;
        formatter = new ValueFormatter(world);
    }

    public void start() {
        tap = world.extensions().events().tap(this::note);
    }

    public void stop() {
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
    PanelLine line(int age) {
        int at = (int) ((count - 1 - age) % KEPT);
        return new PanelLine(Long.toString(steps[at]), formatter.of(payloads[at]));
    }

    private void note(Object payload) {
        if (!isNoise(payload) && !world.time().isReplay()) {
            int at = (int) (count++ % KEPT);
            payloads[at] = payload;
            steps[at] = world.time().stepCount();
        }
    }

    /** One sweep of the mouse, or the rows of the panel itself, would push out all the rest. */
    private static boolean isNoise(Object payload) {
        return payload instanceof PointerMove
                || (payload instanceof ObjectAdded added
                        && Entity.isLocal(added.object().id()))
                || (payload instanceof ObjectRemoved removed
                        && Entity.isLocal(removed.object().id()));
    }
}
