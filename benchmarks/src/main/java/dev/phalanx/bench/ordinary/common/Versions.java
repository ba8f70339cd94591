package dev.phalanx.bench.ordinary.common;

import com.artemis.BaseSystem;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One system written three times. The three start from the same entities and must stay equal, bit for bit. An instance
 * serves one {@link Simulation}.
 *
 * <p>The entities are given as Phalanx's records. For a record {@code Foo}, Artemis-odb gets the public class
 * {@code FooComponent} with the same fields, from the implementing class or from {@link Parts}.
 */
public interface Versions {
    /** How many entities there are at first, in a workload of this size. */
    default int count(int size) {
        return size;
    }

    /** An entity's first components. Only types that some entity starts with are compared. */
    List<Record> entity(int number, int count, RandomGenerator random);

    /** Adds the systems to a world that has the entities. */
    void phalanx(World world, long[] ids);

    List<BaseSystem> artemis();

    /** Sets up what the records do not say, in a world where each entity's id is its number. */
    default void prepareArtemis(com.artemis.World world, int count) {}

    /** The loop. What a lambda captures are locals to it. */
    Step bare(BareWorld world);

    /** What the system has worked out besides its components. */
    default List<Number> totals() {
        return List.of();
    }
}
