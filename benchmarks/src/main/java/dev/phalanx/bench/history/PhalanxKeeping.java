package dev.phalanx.bench.history;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import java.util.List;

/** A world of moving entities. */
abstract class PhalanxKeeping implements Keeping {
    final World world = PhalanxParts.warmedWorld();

    PhalanxKeeping(int entities) {
        Motion.seeded(entities).forEach(motion -> PhalanxParts.spawn(world, motion));
    }

    @Override
    public final void disturb() {
        world.query(Aspect.all()).setAll(new PhalanxParts.Position(0, 0));
        PhalanxParts.spawn(world, new Motion(0, 0, 0, 0));
    }

    @Override
    public final List<Motion> motions() {
        return PhalanxParts.motions(world);
    }
}
