package dev.phalanx.bench.records;

import dev.dominion.ecs.api.Dominion;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;

/** Writes two fields in place, in a loop over compositions. */
final class DominionRecords implements Posing {
    private final Dominion dominion = DominionParts.create();

    DominionRecords(List<Motion> start) {
        for (Motion motion : start) {
            dominion.createEntity(new PeerPose().set(Pose.of(motion)), new Velocity(motion.vx(), motion.vy()));
        }
    }

    @Override
    public void pass() {
        for (var found : dominion.findCompositionsWith(PeerPose.class, Velocity.class)) {
            PeerPose pose = found.comp1();
            Velocity velocity = found.comp2();
            pose.x += velocity.x * Motion.DELTA;
            pose.y += velocity.y * Motion.DELTA;
        }
    }

    @Override
    public List<Pose> poses() {
        return DominionParts.poses(dominion);
    }
}
