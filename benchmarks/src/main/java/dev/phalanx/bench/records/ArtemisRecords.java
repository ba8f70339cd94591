package dev.phalanx.bench.records;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;

/** Writes two fields in place, in a loop over the subscription's ids. */
final class ArtemisRecords implements Posing {
    private final World world = ArtemisParts.world(new Movement());

    ArtemisRecords(List<Motion> start) {
        for (Motion motion : start) {
            int id = world.create();
            world.getMapper(PeerPose.class).create(id).set(Pose.of(motion));
            Velocity velocity = world.getMapper(Velocity.class).create(id);
            velocity.x = motion.vx();
            velocity.y = motion.vy();
        }
    }

    @Override
    public void pass() {
        world.process();
    }

    @Override
    public List<Pose> poses() {
        return ArtemisParts.poses(world);
    }

    private static final class Movement extends ArtemisLoop {
        Movement() {
            super(Aspect.all(List.of(PeerPose.class, Velocity.class)));
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            ComponentMapper<PeerPose> poses = world.getMapper(PeerPose.class);
            ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
            for (int i = 0; i < size; i++) {
                PeerPose pose = poses.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                pose.x += velocity.x * delta;
                pose.y += velocity.y * delta;
            }
        }
    }
}
