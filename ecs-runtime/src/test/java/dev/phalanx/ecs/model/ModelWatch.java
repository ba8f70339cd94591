package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Verdict;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one watch should show. */
final class ModelWatch {
    final Rule rule;
    final Set<Class<?>> changesOf = new HashSet<>();
    final boolean tested;
    final Changes shown = new Changes();
    /** Whether the sets hold still, as while they are walked, and always for a system's watch. */
    boolean still;

    private final boolean seesLocal;
    private final boolean ofSystem;
    private final Set<ModelEntity> matching = new HashSet<>();
    private final Set<ModelEntity> tracked = new HashSet<>();
    private final Changes waiting = new Changes();
    private long time;

    ModelWatch(Rule rule, boolean tested, boolean seesLocal, boolean still, List<ModelEntity> living) {
        this.rule = rule;
        this.tested = tested;
        this.seesLocal = seesLocal;
        this.still = still;
        ofSystem = still;
        for (ModelEntity entity : living) {
            if (matches(entity)) {
                matching.add(entity);
                // All at one time, since their order is not promised.
                target().enter(entity, time);
            }
        }
    }

    static Verdict verdictOn(@Nullable Health health) {
        int remainder = health == null ? 2 : Math.floorMod(health.points(), 4);
        return remainder == 0 ? Verdict.DROP : remainder == 1 ? Verdict.UNCHANGED : Verdict.TRACK;
    }

    /** Comes after any edit of the entity, with the components that it had before. */
    void edited(ModelEntity entity, Map<Class<?>, Object> before) {
        if (!matches(entity)) {
            if (matching.remove(entity)) {
                leave(entity, new Changes.Departure(++time, before));
            }
        } else if (matching.add(entity)) {
            target().enter(entity, ++time);
        }
    }

    void touched(ModelEntity entity) {
        if (matching.contains(entity)) {
            target().write(entity);
        }
    }

    /** Only a FIXED system's watch is blind to local entities. */
    boolean isSimulated() {
        return !seesLocal;
    }

    /** Whether a snapshot would keep a last value of this type. */
    boolean rewindsLastValue(Class<?> type) {
        return isSimulated()
                && rule.included.contains(type)
                && waiting.removed.values().stream()
                        .anyMatch(departure -> departure.lastValues().containsKey(type));
    }

    /** Returns what puts back all that has not been shown. */
    Runnable rewinder() {
        Set<ModelEntity> matched = Set.copyOf(matching);
        Set<ModelEntity> accepted = Set.copyOf(tracked);
        Changes unread = new Changes();
        unread.copyFrom(waiting);
        return () -> {
            matching.clear();
            matching.addAll(matched);
            tracked.clear();
            tracked.addAll(accepted);
            waiting.copyFrom(unread);
        };
    }

    /** Comes after a restore, with the components that the ordinary entities had before it. */
    void restored(Map<ModelEntity, Map<Class<?>, Object>> before, List<ModelEntity> ordinary) {
        // All at one time, since their order is not promised.
        time++;
        before.forEach((entity, components) -> {
            if (!matches(entity) && matching.remove(entity)) {
                leave(entity, new Changes.Departure(time, components));
            }
        });
        for (ModelEntity entity : ordinary) {
            if (matches(entity) && matching.add(entity)) {
                target().enter(entity, time);
            } else if (before.containsKey(entity) && differs(entity, before.get(entity))) {
                touched(entity);
            }
        }
    }

    /** Shows what has been waiting, and returns the ids that the value test is asked about. */
    List<Long> catchUp() {
        waiting.removed.forEach((entity, departure) -> {
            if (!tested || tracked.remove(entity)) {
                shown.leave(entity, departure);
            }
        });
        List<Long> asked = new ArrayList<>();
        if (tested) {
            waiting.added.forEach((entity, when) -> asked.add(ask(entity, when)));
            waiting.changed.forEach(entity -> asked.add(ask(entity, ++time)));
        } else {
            waiting.added.forEach(shown::enter);
            waiting.changed.forEach(shown::write);
        }
        waiting.clear();
        return asked;
    }

    @Override
    public String toString() {
        return "the watch of " + rule + (tested ? " with a test" : "");
    }

    private void leave(ModelEntity entity, Changes.Departure departure) {
        if (!ofSystem && waiting.added.containsKey(entity)) {
            shown.removed.computeIfPresent(
                    entity, (key, first) -> new Changes.Departure(first.time(), departure.lastValues()));
        }
        target().leave(entity, departure);
    }

    private long ask(ModelEntity entity, long when) {
        Verdict verdict = verdictOn((Health) entity.components.get(Health.class));
        if (verdict == Verdict.TRACK && tracked.add(entity)) {
            shown.enter(entity, when);
        } else if (verdict == Verdict.TRACK) {
            shown.write(entity);
        } else if (verdict == Verdict.DROP && tracked.remove(entity)) {
            shown.leave(entity, new Changes.Departure(++time, Map.copyOf(entity.components)));
        }
        return entity.id;
    }

    private boolean differs(ModelEntity entity, Map<Class<?>, Object> before) {
        return changesOf.stream()
                .anyMatch(type -> entity.has(type) && !entity.get(type).equals(before.get(type)));
    }

    private boolean matches(ModelEntity entity) {
        return (seesLocal || !entity.isLocal()) && rule.matches(entity);
    }

    private Changes target() {
        return still || tested ? waiting : shown;
    }
}
