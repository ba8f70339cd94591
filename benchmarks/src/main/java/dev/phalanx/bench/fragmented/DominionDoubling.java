package dev.phalanx.bench.fragmented;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.phalanx.bench.common.DominionParts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A loop over a result that is found once, in a world whose chunks are as small as Dominion allows. */
final class DominionDoubling implements Doubling {
    private static final int CHUNK_BITS = 8;
    private static final int CLASS_INDEX_BITS = DominionParts.classIndexBitsFor(
            Stream.concat(Stream.of(PeerData.class), PeerLetter.types()).toList());

    private final List<Entity> entities = new ArrayList<>();
    private final Results<PeerData> all;

    DominionDoubling(Shape shape, int count) {
        Dominion dominion = DominionParts.create(CLASS_INDEX_BITS, CHUNK_BITS);
        for (int number = 0; number < count; number++) {
            Stream<PeerLetter> letters = shape.lettersOf(shape.kindOf(number, count), PeerLetter.class).stream()
                    .map(PeerLetter::create);
            entities.add(dominion.createEntity(Stream.concat(Stream.of(new PeerData().set(number)), letters)
                    .toArray()));
        }
        all = dominion.findCompositionsWith(PeerData.class);
    }

    @Override
    public void pass() {
        for (PeerData data : all) {
            data.value *= 2;
        }
    }

    @Override
    public List<Held> held() {
        return entities.stream()
                .map(entity -> Held.of(
                        entity.get(PeerData.class).value, PeerLetter.types().filter(entity::has)))
                .toList();
    }
}
