package dev.phalanx.bench.common;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.List;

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
        IntBag ids = world.getAspectSubscriptionManager().get(moving()).getEntities();
        return Arrays.stream(ids.getData(), 0, ids.size())
                .mapToObj(id -> {
                    Position position = world.getMapper(Position.class).get(id);
                    Velocity velocity = world.getMapper(Velocity.class).get(id);
                    return new Motion(position.x, position.y, velocity.x, velocity.y);
                })
                .toList();
    }
}
