package dev.phalanx.bench.records;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.AshleyParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;

/** Writes two fields in place, in an iterating system. */
final class AshleyRecords implements Posing {
    private final Engine engine = new Engine();

    AshleyRecords(List<Motion> start) {
        for (Motion motion : start) {
            Velocity velocity = new Velocity();
            velocity.x = motion.vx();
            velocity.y = motion.vy();
            engine.addEntity(
                    new Entity().add(new PeerPose().set(Pose.of(motion))).add(velocity));
        }
        engine.addSystem(
                new IteratingSystem(Family.all(PeerPose.class, Velocity.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float delta) {
                        PeerPose pose = AshleyParts.POSES.get(entity);
                        Velocity velocity = AshleyParts.VELOCITIES.get(entity);
                        pose.x += velocity.x * delta;
                        pose.y += velocity.y * delta;
                    }
                });
    }

    @Override
    public void pass() {
        engine.update(Motion.DELTA);
    }

    @Override
    public List<Pose> poses() {
        return AshleyParts.poses(engine);
    }
}
