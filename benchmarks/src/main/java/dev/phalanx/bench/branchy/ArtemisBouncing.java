package dev.phalanx.bench.branchy;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.branchy.PeerBall.Age;
import dev.phalanx.bench.branchy.PeerBall.Position;
import dev.phalanx.bench.branchy.PeerBall.Velocity;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.List;

/** Mappers in a loop over the ids of a subscription that excludes a marker. */
final class ArtemisBouncing implements Bouncing {
    private final World world = ArtemisParts.world(new Bounce());
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final ComponentMapper<Age> ages = world.getMapper(Age.class);

    ArtemisBouncing(List<Motion> start) {
        for (int number = 0; number < start.size(); number++) {
            int id = world.create();
            positions.create(id).set(start.get(number));
            velocities.create(id).set(start.get(number));
            ages.create(id);
            world.getMapper(PeerMarker.class).set(id, Bouncing.isFrozen(number));
        }
    }

    @Override
    public void pass() {
        world.process();
    }

    @Override
    public List<Ball> balls() {
        return ArtemisParts.ids(world, Aspect.all(List.of(Age.class)))
                .mapToObj(id -> PeerBall.ball(positions.get(id), velocities.get(id), ages.get(id)))
                .toList();
    }

    private static final class Bounce extends ArtemisLoop {
        Bounce() {
            super(Aspect.all(List.of(Position.class, Velocity.class, Age.class)).exclude(List.of(PeerMarker.class)));
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            ComponentMapper<Position> positions = world.getMapper(Position.class);
            ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
            ComponentMapper<Age> ages = world.getMapper(Age.class);
            for (int i = 0; i < size; i++) {
                PeerBall.advance(positions.get(ids[i]), velocities.get(ids[i]), ages.get(ids[i]), delta);
            }
        }
    }
}
