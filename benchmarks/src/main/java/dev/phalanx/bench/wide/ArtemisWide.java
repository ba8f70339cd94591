package dev.phalanx.bench.wide;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;

/** Mappers in a loop over the subscription's ids. */
final class ArtemisWide implements Posing {
    private final World world = ArtemisParts.world(new Advance());

    ArtemisWide(List<Motion> start) {
        for (Motion motion : start) {
            int id = world.create();
            world.getMapper(PeerPose.class).create(id).set(Pose.of(motion));
            world.getMapper(PeerRates.class).create(id).set(Rates.of(motion));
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

    private static final class Advance extends ArtemisLoop {
        Advance() {
            super(Aspect.all(List.of(PeerPose.class, PeerRates.class)));
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            ComponentMapper<PeerPose> poses = world.getMapper(PeerPose.class);
            ComponentMapper<PeerRates> rates = world.getMapper(PeerRates.class);
            for (int i = 0; i < size; i++) {
                rates.get(ids[i]).advance(poses.get(ids[i]), delta);
            }
        }
    }
}
