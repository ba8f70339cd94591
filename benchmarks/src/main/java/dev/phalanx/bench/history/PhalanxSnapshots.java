package dev.phalanx.bench.history;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Scene;

/** Reuses one snapshot. With a watch, the restore also works out what has changed. */
final class PhalanxSnapshots extends PhalanxKeeping {
    private final Snapshot snapshot;

    PhalanxSnapshots(int entities, Contestant contestant) {
        super(entities);
        if (contestant == Contestant.PHALANX_SCENE) {
            Scene scene = Scene.install(world);
            scene.query(Aspect.all()).forEach(object -> object.addBehaviourAndRun(new Behaviour() {}));
        } else if (contestant == Contestant.PHALANX_WATCHED) {
            world.watch(Aspect.all(PhalanxParts.Position.class))
                    .changesOf(PhalanxParts.Position.class)
                    .clear();
        }
        snapshot = world.snapshot();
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
