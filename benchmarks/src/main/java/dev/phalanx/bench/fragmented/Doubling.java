package dev.phalanx.bench.fragmented;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import java.util.stream.Stream;

/** One contestant's world. An entity's float starts as its number. */
interface Doubling {
    /** The state that all contestants must agree on. */
    record Held(float data, List<String> letters) {
        static Held of(float data, Stream<? extends Class<?>> letters) {
            return new Held(data, letters.map(Class::getSimpleName).sorted().toList());
        }
    }

    void pass();

    /** In the order of spawning. */
    List<Held> held();

    static Doubling of(Contestant contestant, Shape shape, int entities) {
        return switch (contestant) {
            case PHALANX -> new PhalanxDoubling(shape, entities);
            case BARE -> new BareDoubling(shape, entities);
            case ARTEMIS -> new ArtemisDoubling(shape, entities);
            case DOMINION -> new DominionDoubling(shape, entities);
            case ASHLEY -> new AshleyDoubling(shape, entities);
            default -> throw contestant.notIn("fragmented");
        };
    }
}
