package dev.phalanx.render.view.internal.particle;

import dev.phalanx.ecs.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Shows each start of an effect at once, and only once however often its step runs. When a step runs again, the starts
 * that it and later steps have shown count as undone. A new start that is much like an undone one takes its place,
 * and any other is one that a correction has caused.
 */
final class StartLog {
    /** A correction may move a start by so many steps. */
    private static final int STEP_TOLERANCE = 8;

    /** Further back than a rollback goes. */
    private static final int STEPS_KEPT = 256;

    /** Of bursts that wait for a frame, and of those that have been shown. The oldest make room. */
    private static final int MOST_KEPT = 1 << 16;

    private final Deque<EffectStart> waiting = new ArrayDeque<>();
    private final Deque<EffectStart> shown = new ArrayDeque<>();

    /** The oldest is last, where a replay that repeats them in order finds and removes each at once. */
    private final List<EffectStart> undone = new ArrayList<>();

    private final Deque<EffectStart> spare = new ArrayDeque<>();

    EffectStart blank() {
        return spare.isEmpty() ? new EffectStart() : spare.pop();
    }

    void addWaiting(EffectStart burst) {
        addLast(waiting, burst);
    }

    @Nullable
    EffectStart nextWaiting() {
        return waiting.poll();
    }

    /** Comes when this step is about to run again. What has not been shown will be sent again, if it still happens. */
    void rewindTo(long step, boolean isReplay) {
        for (int left = waiting.size(); left > 0; left--) {
            EffectStart burst = waiting.remove();
            (burst.isUndoneBy(step, isReplay) ? spare : waiting).add(burst);
        }
        for (int left = shown.size(); left > 0; left--) {
            EffectStart start = shown.removeLast();
            if (start.isUndoneBy(step, isReplay)) {
                undone.add(start);
            } else {
                shown.addFirst(start);
            }
        }
    }

    /** Takes back the undone starts that have come through the replay as they were. */
    void keep(Predicate<EffectStart> survived) {
        for (int i = undone.size() - 1; i >= 0; i--) {
            if (survived.test(undone.get(i))) {
                addLast(shown, removeUndone(i));
            }
        }
    }

    /**
     * Takes over a start, and returns whether it is a new one. If not, it gets the time of the one that it repeats. It
     * can be read until the next {@link #blank}.
     */
    boolean record(EffectStart start, double now) {
        int repeated = start.step == EffectStart.NO_STEP ? -1 : findRepeated(start, now);
        if (repeated >= 0) {
            EffectStart first = removeUndone(repeated);
            start.time = first.time;
            spare.push(first);
        }
        if (start.step == EffectStart.NO_STEP) {
            spare.push(start);
        } else {
            addLast(shown, start);
        }
        return repeated < 0;
    }

    /** Forgets what no step can repeat any more. */
    void trim(long nextStep, double now) {
        while (!shown.isEmpty() && shown.element().step < nextStep - STEPS_KEPT) {
            spare.push(shown.remove());
        }
        for (int i = undone.size() - 1; i >= 0; i--) {
            if (!undone.get(i).isShowing(now) || undone.get(i).step < nextStep - STEPS_KEPT) {
                spare.push(removeUndone(i));
            }
        }
    }

    void dropWaiting() {
        waiting.clear();
    }

    void clear() {
        waiting.clear();
        shown.clear();
        undone.clear();
        spare.clear();
    }

    private int findRepeated(EffectStart start, double now) {
        int best = -1;
        float nearest = Float.POSITIVE_INFINITY;
        long soonest = Long.MAX_VALUE;
        for (int i = undone.size() - 1; i >= 0 && (soonest > 0 || nearest > 0); i--) {
            EffectStart old = undone.get(i);
            long steps = Math.abs(old.step - start.step);
            float distance = Math.abs(old.x - start.x) + Math.abs(old.y - start.y);
            boolean better = steps < soonest || (steps == soonest && distance < nearest);
            if (better && mayRepeat(start, old, steps, distance, now)) {
                best = i;
                soonest = steps;
                nearest = distance;
            }
        }
        return best;
    }

    /** An emitter's step and place are those of its first frame, so after a replay they say little. */
    private static boolean mayRepeat(EffectStart start, EffectStart old, long steps, float distance, double now) {
        boolean isBurst = start.entity == Entity.NONE;
        boolean alike = isBurst
                ? steps <= (start.replayed ? STEP_TOLERANCE : 0) && distance <= start.spec.reach()
                : start.replayed || steps <= STEP_TOLERANCE;
        return alike
                && isBurst == (old.entity == Entity.NONE)
                && (start.replayed || old.isShowing(now))
                && old.effect.equals(start.effect);
    }

    private EffectStart removeUndone(int index) {
        EffectStart removed = undone.get(index);
        undone.set(index, undone.get(undone.size() - 1));
        undone.remove(undone.size() - 1);
        return removed;
    }

    private void addLast(Deque<EffectStart> starts, EffectStart start) {
        if (starts.size() == MOST_KEPT) {
            spare.push(starts.remove());
        }
        starts.add(start);
    }
}
