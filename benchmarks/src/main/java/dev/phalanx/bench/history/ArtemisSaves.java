package dev.phalanx.bench.history;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Writes field by field into a buffer that is kept, with no ids and no checksum. A load deletes all entities and
 * creates them from an archetype.
 */
final class ArtemisSaves implements Keeping {
    private static final int BYTES_PER_ENTITY = 4 * Float.BYTES;

    private final World world = new World();
    private final Archetype archetype =
            new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final EntitySubscription moving =
            world.getAspectSubscriptionManager().get(ArtemisParts.moving());
    private final Memory memory = new Memory();
    private final ByteBuffer buffer;

    ArtemisSaves(int entities) {
        buffer =
                ByteBuffer.allocate(Integer.BYTES + entities * BYTES_PER_ENTITY).order(ByteOrder.LITTLE_ENDIAN);
        Motion.seeded(entities).forEach(motion -> ArtemisParts.spawn(world, motion));
        world.process();
    }

    @Override
    public void keep() {
        IntBag entities = moving.getEntities();
        int[] ids = entities.getData();
        buffer.clear().putInt(entities.size());
        for (int i = 0, size = entities.size(); i < size; i++) {
            Position position = positions.get(ids[i]);
            Velocity velocity = velocities.get(ids[i]);
            buffer.putFloat(position.x)
                    .putFloat(position.y)
                    .putFloat(velocity.x)
                    .putFloat(velocity.y);
        }
        memory.reset();
        memory.write(buffer.array(), 0, buffer.position());
    }

    @Override
    public void bringBack() {
        IntBag ids = moving.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            world.delete(ids.get(i));
        }
        world.process();
        memory.readInto(buffer.array());
        for (int left = buffer.clear().getInt(); left > 0; left--) {
            int id = world.create(archetype);
            Position position = positions.get(id);
            Velocity velocity = velocities.get(id);
            position.x = buffer.getFloat();
            position.y = buffer.getFloat();
            velocity.x = buffer.getFloat();
            velocity.y = buffer.getFloat();
        }
        world.process();
    }

    @Override
    public void disturb() {
        ArtemisParts.ids(world, ArtemisParts.moving()).forEach(id -> positions.get(id).x = 0);
        ArtemisParts.spawn(world, new Motion(0, 0, 0, 0));
        world.process();
    }

    @Override
    public List<Motion> motions() {
        return ArtemisParts.motions(world);
    }
}
