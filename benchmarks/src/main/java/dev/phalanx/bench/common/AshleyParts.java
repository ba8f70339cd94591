package dev.phalanx.bench.common;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import java.util.ArrayList;
import java.util.List;

/** Ashley's components. */
public final class AshleyParts {
    public static final class Position implements Component {
        public float x;
        public float y;
    }

    public static final class Velocity implements Component {
        public float x;
        public float y;
    }

    public static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    public static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);
    public static final ComponentMapper<PeerPose> POSES = ComponentMapper.getFor(PeerPose.class);
    public static final Family MOVING =
            Family.all(Position.class, Velocity.class).get();

    private AshleyParts() {}

    public static Entity spawn(Engine engine, Motion motion) {
        Position position = engine.createComponent(Position.class);
        position.x = motion.x();
        position.y = motion.y();
        Velocity velocity = engine.createComponent(Velocity.class);
        velocity.x = motion.vx();
        velocity.y = motion.vy();
        Entity entity = engine.createEntity().add(position).add(velocity);
        engine.addEntity(entity);
        return entity;
    }

    public static List<Motion> motions(Engine engine) {
        List<Motion> motions = new ArrayList<>();
        for (Entity entity : engine.getEntitiesFor(MOVING)) {
            motions.add(new Motion(
                    POSITIONS.get(entity).x,
                    POSITIONS.get(entity).y,
                    VELOCITIES.get(entity).x,
                    VELOCITIES.get(entity).y));
        }
        return motions;
    }

    public static List<Pose> poses(Engine engine) {
        List<Pose> poses = new ArrayList<>();
        engine.getEntities().forEach(entity -> poses.add(POSES.get(entity).toPose()));
        return poses;
    }
}
