package dev.phalanx.bench.records;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;

/** Reads both records and writes a new pose, all five fields of it. */
final class PhalanxRecords implements Posing {
    private final World world = PhalanxParts.warmedWorld();

    PhalanxRecords(List<Motion> start) {
        start.forEach(motion -> world.spawn(Pose.of(motion), new Velocity(motion.vx(), motion.vy())));
        world.addSystem(Phase.FIXED, PhalanxRecords::move);
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Pose> poses() {
        return PhalanxParts.all(world, Pose.class);
    }

    private static EntitySystem move(SystemContext context) {
        Mapper<Pose> poses = context.write(Pose.class);
        Mapper<Velocity> velocities = context.read(Velocity.class);
        Query moving = context.query(Aspect.all(Pose.class, Velocity.class));
        return delta -> moving.forEach(row -> {
            Pose pose = poses.get(row);
            Velocity velocity = velocities.get(row);
            float x = pose.x() + velocity.x() * delta;
            float y = pose.y() + velocity.y() * delta;
            poses.set(row, new Pose(x, y, pose.angle(), pose.scaleX(), pose.scaleY()));
        });
    }
}
