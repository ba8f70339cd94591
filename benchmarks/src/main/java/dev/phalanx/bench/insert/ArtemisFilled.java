package dev.phalanx.bench.insert;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.insert.PeerBody.Matrix;
import dev.phalanx.bench.insert.PeerBody.Position;
import dev.phalanx.bench.insert.PeerBody.Rotation;
import dev.phalanx.bench.insert.PeerBody.Velocity;
import java.util.List;

/** Creates from an archetype, in a world that was told how many entities to expect. */
final class ArtemisFilled implements Filled {
    private final World world;

    ArtemisFilled(Body body, int entities) {
        world = new World(new WorldConfiguration().expectedEntityCount(entities));
        Archetype archetype = new ArchetypeBuilder()
                .add(Matrix.class)
                .add(Position.class)
                .add(Rotation.class)
                .add(Velocity.class)
                .build(world);
        ComponentMapper<Matrix> matrices = world.getMapper(Matrix.class);
        ComponentMapper<Position> positions = world.getMapper(Position.class);
        ComponentMapper<Rotation> rotations = world.getMapper(Rotation.class);
        ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
        for (int i = 0; i < entities; i++) {
            int id = world.create(archetype);
            matrices.get(id).set(body.matrix());
            positions.get(id).set(body.position());
            rotations.get(id).set(body.rotation());
            velocities.get(id).set(body.velocity());
        }
        world.process();
    }

    @Override
    public List<Body> bodies() {
        return ArtemisParts.ids(world, Aspect.all())
                .mapToObj(id -> PeerBody.body(
                        world.getMapper(Matrix.class).get(id),
                        world.getMapper(Position.class).get(id),
                        world.getMapper(Rotation.class).get(id),
                        world.getMapper(Velocity.class).get(id)))
                .toList();
    }
}
