package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Watch;
import java.util.List;

/** The loop by field handles while a watch follows the position. */
final class PhalanxWatchedIteration extends PhalanxIteration {
    final Watch watch = world.watch(Aspect.all(Position.class)).changesOf(Position.class);

    /** The sum of the ids that were read from the watch. */
    long idsRead;

    private final boolean reads;

    /** With {@code reads}, each pass ends by visiting the changed entities and clearing the watch. */
    PhalanxWatchedIteration(List<Motion> start, boolean reads) {
        super(start, Movement::new);
        this.reads = reads;
        // A new watch holds all entities as added, which would hide their changes.
        watch.clear();
    }

    @Override
    public void pass() {
        super.pass();
        if (reads) {
            watch.changed().forEach(entity -> idsRead += entity);
            watch.clear();
        }
    }
}
