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
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Writes field by field, with no ids and no checksum. A load deletes all entities and creates them from an archetype.
 */
final class ArtemisSaves implements Keeping {
    private final World world = new World();
    private final Archetype archetype =
            new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final EntitySubscription moving =
            world.getAspectSubscriptionManager().get(ArtemisParts.moving());
    private final Memory memory = new Memory();

    ArtemisSaves(int entities) {
        Motion.seeded(entities).forEach(motion -> ArtemisParts.spawn(world, motion));
        world.process();
    }

    @Override
    public void keep() {
        memory.reset();
        IntBag ids = moving.getEntities();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(memory))) {
            out.writeInt(ids.size());
            for (int i = 0; i < ids.size(); i++) {
                Position position = positions.get(ids.get(i));
                Velocity velocity = velocities.get(ids.get(i));
                out.writeFloat(position.x);
                out.writeFloat(position.y);
                out.writeFloat(velocity.x);
                out.writeFloat(velocity.y);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void bringBack() {
        IntBag ids = moving.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            world.delete(ids.get(i));
        }
        world.process();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(memory.reader()))) {
            for (int left = in.readInt(); left > 0; left--) {
                int id = world.create(archetype);
                Position position = positions.get(id);
                Velocity velocity = velocities.get(id);
                position.x = in.readFloat();
                position.y = in.readFloat();
                velocity.x = in.readFloat();
                velocity.y = in.readFloat();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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
