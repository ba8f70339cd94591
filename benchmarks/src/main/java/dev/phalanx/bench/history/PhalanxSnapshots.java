package dev.phalanx.bench.history;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Snapshot;

/** Reuses one snapshot. With a watch, the restore also works out what has changed. */
final class PhalanxSnapshots extends PhalanxKeeping {
    private final Snapshot snapshot = world.snapshot();

    PhalanxSnapshots(int entities, boolean watched) {
        super(entities);
        if (watched) {
            world.watch(Aspect.all(PhalanxParts.Position.class))
                    .changesOf(PhalanxParts.Position.class)
                    .clear();
        }
    }

    @Override
    public void keep() {
        world.snapshot(snapshot);
    }

    @Override
    public void bringBack() {
        world.restore(snapshot);
    }
}
