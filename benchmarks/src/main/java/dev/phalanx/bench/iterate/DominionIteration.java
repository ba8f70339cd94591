package dev.phalanx.bench.iterate;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Position;
import dev.phalanx.bench.common.DominionParts.Velocity;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A loop over compositions, which skips the entity objects. */
final class DominionIteration implements Iteration {
    private final Dominion dominion = DominionParts.create();
    private final Results<Results.With2<Position, Velocity>> moving;

    /** The entities of the {@code excluded} numbers get a marker, which moves them to a composition of their own. */
    DominionIteration(List<Motion> start, int... excluded) {
        BitSet marked = new BitSet();
        Arrays.stream(excluded).forEach(marked::set);
        PeerMarker marker = new PeerMarker();
        for (int number = 0; number < start.size(); number++) {
            Entity entity = DominionParts.spawn(dominion, start.get(number));
            // At once, while it is the last row: later, another would fill its gap and spoil the order.
            if (marked.get(number)) {
                entity.add(marker);
            }
        }
        moving = dominion.findCompositionsWith(Position.class, Velocity.class).without(PeerMarker.class);
    }

    @Override
    public void pass() {
        for (var found : moving) {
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
