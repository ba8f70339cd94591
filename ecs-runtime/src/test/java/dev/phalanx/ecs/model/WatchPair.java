package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySet;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A watch and its model. */
final class WatchPair {
    final Watch watch;
    final ModelWatch expected;

    private final Trial trial;
    private final List<Long> asked = new ArrayList<>();

    WatchPair(Trial trial, Function<Aspect, Watch> open, boolean seesLocal, boolean ofSystem) {
        this.trial = trial;
        Rule rule = trial.pickRule();
        expected = new ModelWatch(rule, trial.dice.oneIn(3), seesLocal, ofSystem, trial.model.living);
        trial.note("open", expected);
        trial.model.watches.add(expected);
        watch = open.apply(rule.aspect());
        if (expected.tested) {
            watch.test(id -> {
                asked.add(id);
                return ModelWatch.verdictOn(trial.world.find(id, Health.class));
            });
        }
        for (int left = trial.dice.below(3); left > 0; left--) {
            watchMoreWrites();
        }
    }

    void watchMoreWrites() {
        Class<?> type = trial.dice.oneIn(2) ? Health.class : trial.dice.pick(Parts.TYPES);
        trial.note("changesOf", type, "for", expected);
        watch.changesOf(type);
        expected.changesOf.add(type);
    }

    /** Runs a call that brings the watch up to date, and checks whom the value test was asked about. */
    void catchUp(Runnable onWatch) {
        List<Long> due = expected.catchUp();
        onWatch.run();
        Collections.sort(due);
        Collections.sort(asked);
        requireEqual(asked, due, "the entities tested", expected);
        asked.clear();
    }

    void checkSets() {
        Changes sets = expected.shown;
        checkSet("added", watch.added(), sets.added.keySet(), sets.added::get);
        checkSet("changed", watch.changed(), sets.changed, entity -> (long) Entity.slot(entity.id));
        checkSet(
                "removed",
                watch.removed(),
                sets.removed.keySet(),
                entity -> Objects.requireNonNull(sets.removed.get(entity)).time());
        sets.removed.forEach((entity, departure) -> departure.lastValues().forEach((type, value) -> {
            if (expected.rule.included.contains(type)) {
                Object last = watch.lastValue(entity.id, type);
                // A restore gives a rewound watch copies.
                boolean copied = expected.isSimulated()
                        && last instanceof Parts.Body body
                        && body.origin == ((Parts.Body) value).origin;
                requireEqual(copied ? value : last, value, "a last value", entity);
            }
        }));
    }

    private void checkSet(
            String part, EntitySet actual, Set<ModelEntity> members, Function<ModelEntity, @Nullable Long> rank) {
        List<Long> ids = Comparison.listOf(actual.toArray());
        requireEqual(new HashSet<>(ids), new HashSet<>(Comparison.idsOf(members)), part, expected);
        requireEqual(ids.size(), members.size(), "the length of " + part, expected);
        requireEqual(actual.size(), members.size(), "the size of " + part, expected);

        long last = Long.MIN_VALUE;
        for (long id : ids) {
            long next = Objects.requireNonNull(rank.apply(trial.model.entity(id)));
            require(next >= last && actual.contains(id), part + " is out of order or denies " + id, ids);
            last = next;
        }
        ModelEntity other = trial.pickEntity();
        requireEqual(actual.contains(other.id), ids.contains(other.id), "contains", other);
    }
}
