package dev.phalanx.bench.parallel;

import dev.phalanx.bench.common.Contestant;
import java.util.List;
import org.joml.Matrix4f;

/**
 * One contestant's world of entities with a matrix, in two groups that each have their own component and system. With
 * an empty second group there is one system, and a contestant that has threads splits its rows.
 */
interface Inverting extends AutoCloseable {
    int THREADS = 2;

    void pass();

    /** Those of the first group, then those of the second. */
    List<Matrix4f> matrices();

    /** Stops the contestant's threads. */
    @Override
    default void close() {}

    static Inverting of(Contestant contestant, List<Matrix4f> first, List<Matrix4f> second) {
        return switch (contestant) {
            case PHALANX -> new PhalanxInverting(first, second, 1);
            case PHALANX_THREADS -> new PhalanxInverting(first, second, THREADS);
            case BARE -> new BareInverting(first, second);
            case ARTEMIS -> new ArtemisInverting(first, second);
            case DOMINION -> new DominionInverting(first, second);
            case ASHLEY -> new AshleyInverting(first, second);
            default -> throw contestant.notIn("parallel");
        };
    }
}
