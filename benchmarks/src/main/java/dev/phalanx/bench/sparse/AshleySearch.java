package dev.phalanx.bench.sparse;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.phalanx.bench.common.AshleyParts;
import dev.phalanx.bench.common.AshleyParts.Position;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.Arrays;
import java.util.List;

/** A family with a marker. Ashley sees no writes, so a writer sets the marker and the reader takes it off. */
abstract class AshleySearch implements Search {
    final Engine engine = new Engine();
    final PeerMarker marker = new PeerMarker();
    final ImmutableArray<Entity> marked =
            engine.getEntitiesFor(Family.all(Position.class, PeerMarker.class).get());
    final Entity[] entities;

    private AshleySearch(List<Motion> start, int[] chosen) {
        List<Entity> spawned =
                start.stream().map(motion -> AshleyParts.spawn(engine, motion)).toList();
        entities = Arrays.stream(chosen).mapToObj(spawned::get).toArray(Entity[]::new);
    }

    static final class Tagged extends AshleySearch {
        Tagged(List<Motion> start, int[] chosen) {
            super(start, chosen);
            Arrays.stream(entities).forEach(entity -> entity.add(marker));
        }

        @Override
        public double pass() {
            double sum = 0;
            for (int i = 0, size = marked.size(); i < size; i++) {
                sum += AshleyParts.POSITIONS.get(marked.get(i)).x;
            }
            return sum;
        }
    }

    static final class Written extends AshleySearch {
        Written(List<Motion> start, int[] chosen) {
            super(start, chosen);
        }

        @Override
        public double pass() {
            for (Entity entity : entities) {
                AshleyParts.POSITIONS.get(entity).x += 1;
                entity.add(marker);
            }
            double sum = 0;
            while (marked.size() > 0) {
                sum += AshleyParts.POSITIONS.get(marked.first()).x;
                marked.first().remove(PeerMarker.class);
            }
            return sum;
        }
    }
}
