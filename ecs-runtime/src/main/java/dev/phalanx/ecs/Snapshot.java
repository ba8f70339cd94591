package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.snapshot.ImageComparison;
import dev.phalanx.ecs.internal.snapshot.WorldImage;
import dev.phalanx.ecs.internal.transfer.SnapshotService;
import dev.phalanx.ecs.internal.transfer.StateExporter;
import dev.phalanx.ecs.state.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * A copy of one world's simulation, from {@link World#snapshot()}. It can be restored any number of times. Other
 * threads may save, checksum and compare it while the game goes on.
 */
public final class Snapshot {
    private static final int FIRST_DIFFERENCES = 20;

    private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
    private WorldImage image;
    private TypeRules rules;

    Snapshot(WorldImage image, TypeRules rules) {
        this.image = image;
        this.rules = rules;
    }

    /** The first 20 differences: of entities by slot, then of the rest. There is none if the checksums are equal. */
    public static List<Difference> diff(Snapshot a, Snapshot b) {
        return diff(a, b, FIRST_DIFFERENCES);
    }

    /** At most so many differences. The snapshots may be of different worlds. */
    public static List<Difference> diff(Snapshot a, Snapshot b, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit is " + limit + ", but must be at least 1");
        }
        List<Difference> differences = new ArrayList<>();
        return a.whileReading(first -> b.whileReading(second -> {
            ImageComparison.compare(
                    first,
                    second,
                    limit,
                    (entity, field, inA, inB) -> differences.add(new Difference(entity, field, inA, inB)));
            return List.copyOf(differences);
        }));
    }

    /** The number of steps that had ended. */
    public long stepCount() {
        // Not by whileReading, which would box the number.
        Lock reading = lock.readLock();
        reading.lock();
        try {
            return image().steps();
        } finally {
            reading.unlock();
        }
    }

    /** The number of entities, which are all ordinary. */
    public int size() {
        return whileReading(WorldImage::size);
    }

    /** What {@link World#checksum()} gave at the time. */
    public long checksum() {
        return whileReading(WorldImage::checksum);
    }

    /** For add-ons: passes its {@linkplain WorldData#export() exported} state to a reader, which must not keep it. */
    public void read(BiConsumer<WorldState, TypeRules> reader) {
        whileReading(taken -> {
            reader.accept(StateExporter.forSaving(taken), rules);
            return taken;
        });
    }

    @Override
    public String toString() {
        return "Snapshot[step " + image.steps() + ", " + image.size() + " entities]";
    }

    void take(SnapshotService snapshots, TypeRules worldsRules) {
        if (!lock.writeLock().tryLock()) {
            throw new IllegalStateException(
                    "this snapshot cannot be reused yet: it is being saved or read; wait for that, or take a new one");
        }
        try {
            image = snapshots.capture(snapshots.owns(image) ? image : null);
            rules = worldsRules;
        } finally {
            lock.writeLock().unlock();
        }
    }

    /** For the world's own thread, which alone fills it. */
    WorldImage image() {
        return image;
    }

    private <R> R whileReading(Function<WorldImage, R> reader) {
        Lock reading = lock.readLock();
        reading.lock();
        try {
            return reader.apply(image());
        } finally {
            reading.unlock();
        }
    }
}
