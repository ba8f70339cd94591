package dev.phalanx.rollback;

import dev.phalanx.ecs.Difference;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs steps again, and compares what they give with what they gave. */
final class ReplayCheck {
    private final World world;

    /** Puts the world back to the start of a step, and runs that step. */
    private final LongConsumer replay;

    /** The world after the last step, and after the one before. */
    private @Nullable Snapshot end;

    private @Nullable Snapshot previousEnd;
    private @Nullable Snapshot replayed;

    ReplayCheck(World world, LongConsumer replay) {
        this.world = world;
        this.replay = replay;
    }

    /** Comes when the earlier steps' results no longer hold. */
    void forget() {
        end = null;
    }

    /**
     * Comes after a step. Replaying the one before it too finds a system that reads the frame's time. The world ends up
     * after the step, whatever is found.
     */
    void verify(Snapshot start, boolean previousToo) {
        long step = start.stepCount();
        Snapshot earlier = end;
        Snapshot latest = take(previousEnd);
        end = latest;
        previousEnd = earlier;
        awaitNextMillisecond();
        List<Difference> inPrevious = List.of();
        if (previousToo && earlier != null && earlier.stepCount() == step) {
            requireNone(Snapshot.diff(earlier, start), edits -> DesyncException.afterStep(step - 1, edits));
            try {
                replay.accept(step - 1);
                inPrevious = differencesFrom(earlier);
            } finally {
                replay.accept(step);
            }
        } else {
            replay.accept(step);
        }
        requireNone(inPrevious, found -> DesyncException.inStep(step - 1, found));
        requireNone(differencesFrom(latest), found -> DesyncException.inStep(step, found));
    }

    private void requireNone(List<Difference> differences, Function<List<Difference>, DesyncException> failure) {
        if (!differences.isEmpty()) {
            forget();
            throw failure.apply(differences);
        }
    }

    private List<Difference> differencesFrom(Snapshot expected) {
        replayed = take(replayed);
        return Snapshot.diff(expected, replayed);
    }

    private Snapshot take(@Nullable Snapshot spare) {
        return spare == null ? world.snapshot() : world.snapshot(spare);
    }

    /** A system that reads the wall clock must not get the same time twice. */
    private static void awaitNextMillisecond() {
        for (long now = System.currentTimeMillis(); now == System.currentTimeMillis(); ) {
            Thread.onSpinWait();
        }
    }
}
