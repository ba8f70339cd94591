package dev.phalanx.bench.parallel;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Scheduler;
import dev.phalanx.bench.common.DominionParts;
import dev.phalanx.bench.parallel.PeerMatrix.First;
import dev.phalanx.bench.parallel.PeerMatrix.Second;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/** A parallel stream for the rows of one system, and Dominion's scheduler for two systems. */
final class DominionInverting implements Inverting {
    private final Dominion dominion = DominionParts.create();
    private final Scheduler scheduler = dominion.createScheduler();
    private final boolean oneSystem;

    DominionInverting(List<Matrix4f> first, List<Matrix4f> second) {
        first.forEach(matrix -> dominion.createEntity(new First().set(matrix)));
        second.forEach(matrix -> dominion.createEntity(new Second().set(matrix)));
        oneSystem = second.isEmpty();
        scheduler.parallelSchedule(() -> invert(First.class), () -> invert(Second.class));
    }

    @Override
    public void pass() {
        if (oneSystem) {
            // Through a list, since a stream over an iterator never splits its first 1,024 elements.
            all(First.class).toList().parallelStream().forEach(PeerMatrix::invertOften);
        } else {
            scheduler.tick();
        }
    }

    @Override
    public List<Matrix4f> matrices() {
        return Stream.concat(all(First.class), all(Second.class))
                .map(matrix -> matrix.value)
                .toList();
    }

    @Override
    public void close() {
        scheduler.shutDown();
    }

    private <T extends PeerMatrix> Stream<T> all(Class<T> type) {
        return dominion.findCompositionsWith(type).stream();
    }

    private void invert(Class<? extends PeerMatrix> type) {
        dominion.findCompositionsWith(type).forEach(PeerMatrix::invertOften);
    }
}
