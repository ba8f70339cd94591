package dev.phalanx.bench.lifecycle;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** Creates from an archetype, and calls {@code process()} only once, at the end. */
final class ArtemisLifecycle implements Lifecycle {
    private final World world = new World();
    private final Archetype archetype =
            new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final int[] ids;

    ArtemisLifecycle(int entities) {
        ids = new int[entities];
        world.getAspectSubscriptionManager().get(ArtemisParts.moving());
    }

    @Override
    public void createAll() {
        for (int i = 0; i < ids.length; i++) {
            int id = world.create(archetype);
            Position position = positions.get(id);
            position.x = START.x();
            position.y = START.y();
            Velocity velocity = velocities.get(id);
            velocity.x = START.vx();
            velocity.y = START.vy();
            ids[i] = id;
        }
    }

    @Override
    public void destroyAll() {
        for (int id : ids) {
            world.delete(id);
        }
        world.process();
    }

    @Override
    public List<Motion> motions() {
        world.process();
        return ArtemisParts.motions(world);
    }
}
