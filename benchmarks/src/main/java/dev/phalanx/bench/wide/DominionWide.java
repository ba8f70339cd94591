package dev.phalanx.bench.wide;

import dev.dominion.ecs.api.Dominion;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerPose;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import java.util.List;

/** A loop over compositions, which skips the entity objects. */
final class DominionWide implements Posing {
    private final Dominion dominion = DominionParts.create();

    DominionWide(List<Motion> start) {
        for (Motion motion : start) {
            dominion.createEntity(new PeerPose().set(Pose.of(motion)), new PeerRates().set(Rates.of(motion)));
        }
    }

    @Override
    public void pass() {
        for (var found : dominion.findCompositionsWith(PeerPose.class, PeerRates.class)) {
            found.comp2().advance(found.comp1(), Motion.DELTA);
        }
    }

    @Override
    public List<Pose> poses() {
        return DominionParts.poses(dominion);
    }
}
