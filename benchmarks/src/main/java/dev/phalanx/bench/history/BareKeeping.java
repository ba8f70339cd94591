package dev.phalanx.bench.history;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Ids, positions and velocities in bare arrays. */
abstract class BareKeeping implements Keeping {
    final BareColumns world;
    final float[][] columns;
    final long[] ids;

    BareKeeping(int entities) {
        world = new BareColumns(entities + 1);
        Motion.seeded(entities).forEach(world::add);
        columns = new float[][] {world.x, world.y, world.vx, world.vy};
        ids = LongStream.rangeClosed(0, entities).toArray();
    }

    @Override
    public final void disturb() {
        Arrays.fill(world.x, 0);
        world.add(new Motion(0, 0, 0, 0));
    }

    @Override
    public final List<Motion> motions() {
        return world.motions();
    }
}
