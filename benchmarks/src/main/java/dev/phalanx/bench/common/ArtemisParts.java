package dev.phalanx.bench.common;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Artemis-odb's components. */
public final class ArtemisParts {
    public static final class Position extends Component {
        public float x;
        public float y;
    }

    public static final class Velocity extends Component {
        public float x;
        public float y;
    }

    private ArtemisParts() {}

    public static World world(BaseSystem... systems) {
        return world(new WorldConfiguration(), systems);
    }

    /** A world whose arrays are made at their final size, where doubling would leave them too large. */
    public static World world(int entities, BaseSystem... systems) {
        return world(new WorldConfiguration().expectedEntityCount(entities), systems);
    }

    private static World world(WorldConfiguration configuration, BaseSystem... systems) {
        for (BaseSystem system : systems) {
            configuration.setSystem(system);
        }
        World world = new World(configuration);
        world.setDelta(Motion.DELTA);
        return world;
    }

    public static Aspect.Builder moving() {
        return Aspect.all(List.of(Position.class, Velocity.class));
    }

    public static int spawn(World world, Motion motion) {
        int id = world.create();
        Position position = world.getMapper(Position.class).create(id);
        position.x = motion.x();
        position.y = motion.y();
        Velocity velocity = world.getMapper(Velocity.class).create(id);
        velocity.x = motion.vx();
        velocity.y = motion.vy();
        return id;
    }

    public static List<Motion> motions(World world) {
        return ids(world, moving())
                .mapToObj(id -> {
                    Position position = world.getMapper(Position.class).get(id);
                    Velocity velocity = world.getMapper(Velocity.class).get(id);
                    return new Motion(position.x, position.y, velocity.x, velocity.y);
                })
                .toList();
    }

    public static List<Pose> poses(World world) {
        return ids(world, Aspect.all(List.of(PeerPose.class)))
                .mapToObj(id -> world.getMapper(PeerPose.class).get(id).toPose())
                .toList();
    }

    public static IntStream ids(World world, Aspect.Builder aspect) {
        IntBag ids = world.getAspectSubscriptionManager().get(aspect).getEntities();
        return Arrays.stream(ids.getData(), 0, ids.size());
    }
}
