package dev.phalanx.bench.branchy;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.phalanx.bench.branchy.PeerBall.Age;
import dev.phalanx.bench.branchy.PeerBall.Position;
import dev.phalanx.bench.branchy.PeerBall.Velocity;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.ArrayList;
import java.util.List;

/** A loop over the compositions that lack a marker. */
final class DominionBouncing implements Bouncing {
    private final Dominion dominion = DominionParts.create();
    private final List<Entity> entities = new ArrayList<>();

    DominionBouncing(List<Motion> start) {
        PeerMarker frozen = new PeerMarker();
        for (int number = 0; number < start.size(); number++) {
            Position position = new Position().set(start.get(number));
            Velocity velocity = new Velocity().set(start.get(number));
            entities.add(
                    Bouncing.isFrozen(number)
                            ? dominion.createEntity(position, velocity, new Age(), frozen)
                            : dominion.createEntity(position, velocity, new Age()));
        }
    }

    @Override
    public void pass() {
        for (var found : dominion.findCompositionsWith(Position.class, Velocity.class, Age.class)
                .without(PeerMarker.class)) {
            PeerBall.advance(found.comp1(), found.comp2(), found.comp3(), Motion.DELTA);
        }
    }

    @Override
    public List<Ball> balls() {
        return entities.stream()
                .map(entity ->
                        PeerBall.ball(entity.get(Position.class), entity.get(Velocity.class), entity.get(Age.class)))
                .toList();
    }
}
