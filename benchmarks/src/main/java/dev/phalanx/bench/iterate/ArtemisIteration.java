package dev.phalanx.bench.iterate;

import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** Mappers in a loop over the subscription's ids: what Artemis-odb's weaver turns an iterating system into. */
final class ArtemisIteration implements Iteration {
    private final World world = new World(new WorldConfiguration().setSystem(new Movement()));

    ArtemisIteration(List<Motion> start) {
        for (Motion motion : start) {
            ArtemisParts.spawn(world, motion);
        }
        world.setDelta(Motion.DELTA);
    }

    @Override
    public void pass() {
        world.process();
    }

    @Override
    public List<Motion> motions() {
        return ArtemisParts.motions(world);
    }

    private static final class Movement extends BaseEntitySystem {
        Movement() {
            super(ArtemisParts.moving());
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = world.getMapper(Position.class);
            ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            float delta = world.getDelta();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.x += velocity.x * delta;
                position.y += velocity.y * delta;
            }
        }
    }
}
