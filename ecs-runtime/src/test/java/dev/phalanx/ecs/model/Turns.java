package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Entity;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The loop rule: a loop visits, once, each entity that matched when it began and still matches when its turn comes. */
final class Turns {
    private final Predicate<ModelEntity> matches;
    private final Supplier<List<ModelEntity>> matchesAtStart;
    private @Nullable Iterator<ModelEntity> waiting;
    private @Nullable ModelEntity missed;

    /** The matches, in visiting order, are asked for in the first turn, where asking can move no row. */
    Turns(Predicate<ModelEntity> matches, Supplier<List<ModelEntity>> matchesAtStart) {
        this.matches = matches;
        this.matchesAtStart = matchesAtStart;
    }

    /** Checks that it is this entity's turn. */
    ModelEntity take(long visited) {
        ModelEntity due = nextDue();
        if (visited != ModelEntity.idOf(due)) {
            throw new AssertionError(
                    "the loop visits " + Entity.toString(visited) + ", but the turn is that of " + due);
        }
        return Objects.requireNonNull(due);
    }

    /** Comes when the loop ends, before anything else is edited. */
    void end() {
        missed = nextDue();
    }

    void requireNoneMissed() {
        requireEqual(missed, null, "the first that was missed", "a loop");
    }

    private @Nullable ModelEntity nextDue() {
        if (waiting == null) {
            waiting = matchesAtStart.get().iterator();
        }
        while (waiting.hasNext()) {
            ModelEntity entity = waiting.next();
            if (matches.test(entity)) {
                return entity;
            }
        }
        return null;
    }
}
