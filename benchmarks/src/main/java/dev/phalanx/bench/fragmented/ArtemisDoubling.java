package dev.phalanx.bench.fragmented;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.phalanx.bench.common.ArtemisLoop;
import dev.phalanx.bench.common.ArtemisParts;
import java.util.List;

/** A mapper in a loop over the subscription's ids. Artemis-odb has no tables, so the kinds cost it nothing. */
final class ArtemisDoubling implements Doubling {
    private final World world = ArtemisParts.world(new Twice());
    private final ComponentMapper<PeerData> data = world.getMapper(PeerData.class);

    ArtemisDoubling(Shape shape, int entities) {
        for (int number = 0; number < entities; number++) {
            int id = world.create();
            data.create(id).set(number);
            shape.lettersOf(shape.kindOf(number, entities), PeerLetter.class)
                    .forEach(letter -> world.getMapper(letter).create(id));
        }
    }

    @Override
    public void pass() {
        world.process();
    }

    @Override
    public List<Held> held() {
        return ArtemisParts.ids(world, Aspect.all(List.of(PeerData.class)))
                .mapToObj(id -> Held.of(
                        data.get(id).value,
                        PeerLetter.types().filter(type -> world.getMapper(type).has(id))))
                .toList();
    }

    private static final class Twice extends ArtemisLoop {
        Twice() {
            super(Aspect.all(List.of(PeerData.class)));
        }

        @Override
        protected void loop(int[] ids, int size, float delta) {
            ComponentMapper<PeerData> data = world.getMapper(PeerData.class);
            for (int i = 0; i < size; i++) {
                data.get(ids[i]).value *= 2;
            }
        }
    }
}
