package dev.phalanx.bench.iterate;

import dev.dominion.ecs.api.Dominion;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Position;
import dev.phalanx.bench.common.DominionParts.Velocity;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** A loop over compositions, which skips the entity objects. */
final class DominionIteration implements Iteration {
    private final Dominion dominion = DominionParts.create();

    DominionIteration(List<Motion> start) {
        start.forEach(motion -> DominionParts.spawn(dominion, motion));
    }

    @Override
    public void pass() {
        for (var found : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            Position position = found.comp1();
            Velocity velocity = found.comp2();
            position.x += velocity.x * Motion.DELTA;
            position.y += velocity.y * Motion.DELTA;
        }
    }

    @Override
    public List<Motion> motions() {
        return DominionParts.motions(dominion);
    }
}
