package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps the last seconds as snapshots, and goes back through them. Their memory is bounded, and used again. */
final class Rewind {
    static final int MOST_SNAPSHOTS = 25;

    private static final int STEPS_APART = 12;
    /** All snapshots together hold at most this many enemies, so a larger horde cannot go back as far. */
    private static final int MOST_ENEMIES = 500_000;

    private final World world;
    private final Deque<Snapshot> past = new ArrayDeque<>();
    private final Deque<Snapshot> spare = new ArrayDeque<>();

    Rewind(World world) {
        this.world = world;
    }

    /** Takes a snapshot if one is due. */
    void remember() {
        if (past.isEmpty() || world.time().stepCount() >= past.getLast().stepCount() + STEPS_APART) {
            int horde = world.resource(Night.class).horde();
            boolean full = past.size() == MOST_SNAPSHOTS || (past.size() + 1) * horde > MOST_ENEMIES;
            Snapshot old = full ? past.pollFirst() : spare.poll();
            past.addLast(old == null ? world.snapshot() : world.snapshot(old));
        }
    }

    /** Goes to the latest snapshot before the present, or stays at the oldest. */
    void goBack() {
        if (past.size() > 1 && past.getLast().stepCount() == world.time().stepCount()) {
            spare.push(past.removeLast());
        }
        if (!past.isEmpty()) {
            world.restore(past.getLast());
        }
    }

    /** After a load or a restart, the snapshots are of another past. */
    void forget() {
        past.clear();
        spare.clear();
    }
}
