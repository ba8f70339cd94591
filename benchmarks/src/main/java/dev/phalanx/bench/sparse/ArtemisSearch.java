package dev.phalanx.bench.sparse;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.common.ArtemisParts;
import dev.phalanx.bench.common.ArtemisParts.Position;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PeerMarker;
import java.util.Arrays;
import java.util.List;

/** A subscription to a marker. Artemis-odb sees no writes, so a writer sets the marker and the reader takes it off. */
abstract class ArtemisSearch implements Search {
    final World world = ArtemisParts.world();
    final ComponentMapper<Position> positions = world.getMapper(Position.class);
    final ComponentMapper<PeerMarker> markers = world.getMapper(PeerMarker.class);
    final EntitySubscription marked =
            world.getAspectSubscriptionManager().get(Aspect.all(List.of(Position.class, PeerMarker.class)));
    final int[] ids;

    private ArtemisSearch(List<Motion> start, int[] chosen) {
        int[] spawned = start.stream()
                .mapToInt(motion -> ArtemisParts.spawn(world, motion))
                .toArray();
        world.process();
        ids = Arrays.stream(chosen).map(number -> spawned[number]).toArray();
    }

    static final class Tagged extends ArtemisSearch {
        Tagged(List<Motion> start, int[] chosen) {
            super(start, chosen);
            Arrays.stream(ids).forEach(markers::create);
            world.process();
        }

        @Override
        public double pass() {
            IntBag entities = marked.getEntities();
            int[] matches = entities.getData();
            double sum = 0;
            for (int i = 0, size = entities.size(); i < size; i++) {
                sum += positions.get(matches[i]).x;
            }
            return sum;
        }
    }

    /** The loops of two systems, with the {@code process()} that would follow each. */
    static final class Written extends ArtemisSearch {
        Written(List<Motion> start, int[] chosen) {
            super(start, chosen);
        }

        @Override
        public double pass() {
            for (int id : ids) {
                positions.get(id).x += 1;
                markers.create(id);
            }
            world.process();
            IntBag entities = marked.getEntities();
            int[] matches = entities.getData();
            double sum = 0;
            for (int i = 0, size = entities.size(); i < size; i++) {
                sum += positions.get(matches[i]).x;
                markers.remove(matches[i]);
            }
            world.process();
            return sum;
        }
    }
}
