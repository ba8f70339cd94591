package dev.phalanx.bench.sparse;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.common.DominionParts.Position;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.Arrays;
import java.util.List;

/** A query for a marker. Dominion sees no writes, so a writer sets the marker and the reader takes it off. */
abstract class DominionSearch implements Search {
    final Dominion dominion = DominionParts.create();
    final PeerMarker marker = new PeerMarker();
    final Entity[] entities;

    private DominionSearch(List<Motion> start, int[] chosen) {
        List<Entity> spawned = start.stream()
                .map(motion -> DominionParts.spawn(dominion, motion))
                .toList();
        entities = Arrays.stream(chosen).mapToObj(spawned::get).toArray(Entity[]::new);
    }

    static final class Tagged extends DominionSearch {
        private final Results<Position> marked;

        Tagged(List<Motion> start, int[] chosen) {
            super(start, chosen);
            Arrays.stream(entities).forEach(entity -> entity.add(marker));
            marked = dominion.findCompositionsWith(Position.class).withAlso(PeerMarker.class);
        }

        @Override
        public double pass() {
            double sum = 0;
            for (Position position : marked) {
                sum += position.x;
            }
            return sum;
        }
    }

    static final class Written extends DominionSearch {
        private final Composition.ByAdding1AndRemoving<PeerMarker> mark =
                dominion.composition().byAdding1AndRemoving(PeerMarker.class);
        private final Composition.ByRemoving unmark = dominion.composition().byRemoving(PeerMarker.class);

        Written(List<Motion> start, int[] chosen) {
            super(start, chosen);
        }

        @Override
        public double pass() {
            for (Entity entity : entities) {
                entity.get(Position.class).x += 1;
                dominion.modifyEntity(mark.withValue(entity, marker));
            }
            double sum = 0;
            for (var found : dominion.findEntitiesWith(Position.class).withAlso(PeerMarker.class)) {
                sum += found.comp().x;
                dominion.modifyEntity(unmark.withValue(found.entity()));
            }
            return sum;
        }
    }
}
