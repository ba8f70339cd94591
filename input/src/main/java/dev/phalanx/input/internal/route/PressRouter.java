package dev.phalanx.input.internal.route;

import dev.phalanx.ecs.Entity;
import dev.phalanx.input.internal.binding.ActionType;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Chooses the evaluators that get a press: by capture, then reach, then auto-capture. It also takes presses back. */
@SuppressWarnings("ReferenceEquality") // evaluators are compared by identity
public final class PressRouter {
    /** Whether the world's speed is 0, so that steps must see no edge. */
    public boolean paused;

    private final ReceiverRegistry receivers;
    private final CaptureStack captures;
    private final SourceDistances distances;
    private final DrivenInputs drivenInputs;
    private final List<ControlState> down = new ArrayList<>();
    private final List<ActionEvaluator> chosen = new ArrayList<>();
    private long lastPress;

    public PressRouter(
            ReceiverRegistry receivers, CaptureStack captures, SourceDistances distances, DrivenInputs drivenInputs) {
        this.receivers = receivers;
        this.captures = captures;
        this.distances = distances;
        this.drivenInputs = drivenInputs;
    }

    /** A press that happened while its device was unread counts as held. One that rebinding took goes to nobody. */
    public void press(ControlState state, boolean whileUnread, boolean takenByRebinding) {
        state.press = ++lastPress;
        state.down = true;
        state.takenByRebinding = takenByRebinding;
        state.consumed = 0;
        down.add(state);
        choose(state);
        if (!takenByRebinding && receivers.raw.compiled.binds(state.control)) {
            chosen.add(receivers.raw);
        }
        for (int i = 0; i < chosen.size(); i++) {
            if (whileUnread) {
                chosen.get(i).takeOverHeld(state);
            } else {
                chosen.get(i).press(state, paused);
            }
        }
        chosen.clear();
    }

    /** A stick or trigger that is down has another value. */
    public void move(ControlState state, boolean whileUnread) {
        for (int g = 0; g < receivers.groups.size(); g++) {
            List<ActionEvaluator> evaluators = evaluatorsFor(g, state);
            for (int i = 0; i < evaluators.size(); i++) {
                evaluators.get(i).move(state, whileUnread, paused);
            }
        }
    }

    public void release(ControlState state, boolean forced) {
        releaseEverywhere(state, forced);
        state.down = false;
        down.remove(state);
    }

    /** Takes a press from everyone for as long as it lasts. */
    public void withhold(ControlState state) {
        releaseEverywhere(state, true);
        state.takenByRebinding = true;
    }

    /** Routes a movement of the mouse or its wheel, like a press that is over at once. */
    public void routeMovement(ControlState movement) {
        movement.press = ++lastPress;
        choose(movement);
        for (int i = 0; i < chosen.size(); i++) {
            chosen.get(i).addMovement(movement, paused);
        }
        chosen.clear();
        movement.owner = null;
    }

    /** Tries a press that nobody gets. */
    public long autoCaptor(int source, int control) {
        ControlState trial = new ControlState(source, control);
        choose(trial);
        chosen.clear();
        ReceiverState captor = trial.owner == null ? null : trial.owner.soleMember;
        return captor == null ? Entity.NONE : captor.entity;
    }

    /** Does nothing if the receiver has meanwhile gone, been switched off, or lost the action. */
    public void trigger(long holder, String action) {
        ReceiverState receiver = receivers.find(holder);
        int index = receiver == null ? -1 : receiver.evaluator.compiled.table.find(action, ActionType.BUTTON);
        if (receiver != null && index >= 0 && receiver.isActive()) {
            receivers.isolate(receiver).trigger(index, ++lastPress);
        }
    }

    /** Hides what a receiver's button shows as pressed from every receiver, in one period or in both. */
    public void consume(long holder, String action, boolean inFrames, boolean inSteps) {
        ActionEvaluator evaluator = Objects.requireNonNull(receivers.find(holder)).evaluator;
        LongSet presses = new LongOpenHashSet(2);
        int button = evaluator.compiled.table.find(action, ActionType.BUTTON);
        if (!(inFrames ? evaluator.frames : evaluator.steps).collectPresses(button, presses)) {
            // Nobody else has had a trigger's press.
            evaluator.hidePresses(presses, inFrames, inSteps);
            return;
        }
        for (ControlState state : down) {
            if (presses.contains(state.press)) {
                state.consumed |= (inFrames ? receivers.frame.bit : 0) | (inSteps ? receivers.step.bit : 0);
            }
        }
        for (EvaluatorGroup group : receivers.groups) {
            for (ActionEvaluator each : group.evaluators) {
                each.hidePresses(presses, inFrames, inSteps);
            }
        }
    }

    /** Brings receivers and captures up to date, and moves the controls that are down to whom they are due now. */
    public void review() {
        receivers.update();
        boolean everyone = captures.review();
        if (everyone || !receivers.changed.isEmpty()) {
            for (int i = 0; i < down.size(); i++) {
                review(down.get(i), everyone);
            }
            receivers.changed.clear();
        }
    }

    private void review(ControlState state, boolean everyone) {
        ActionEvaluator owner = state.owner;
        boolean orphaned = owner != null && !(owner.compiled.binds(state.control) && mayReceive(owner, state));
        for (int i = 0; i < receivers.changed.size(); i++) {
            revoke(receivers.changed.get(i), state);
        }
        boolean held = false;
        for (int g = 0; (everyone || orphaned) && g < receivers.groups.size(); g++) {
            List<ActionEvaluator> evaluators = evaluatorsFor(g, state);
            for (int i = 0; i < evaluators.size(); i++) {
                revoke(evaluators.get(i), state);
                held |= evaluators.get(i).has(state);
            }
        }
        if ((everyone || orphaned) && !held) {
            choose(state);
            chosen.forEach(evaluator -> evaluator.takeOverHeld(state));
            chosen.clear();
            return;
        }
        distances.measureFrom(state.source);
        for (int g = 0; everyone && g < receivers.groups.size(); g++) {
            evaluatorsFor(g, state).forEach(evaluator -> offer(evaluator, state));
        }
        for (int i = 0; !everyone && i < receivers.changed.size(); i++) {
            offer(receivers.changed.get(i), state);
        }
    }

    private void revoke(ActionEvaluator evaluator, ControlState state) {
        if (!evaluator.compiled.binds(state.control) || !mayReceive(evaluator, state)) {
            evaluator.release(state, true, paused);
        }
    }

    private void offer(ActionEvaluator evaluator, ControlState state) {
        if (evaluator.compiled.binds(state.control)
                && mayReceive(evaluator, state)
                && !evaluator.has(state)
                && isInReach(evaluator)) {
            evaluator.takeOverHeld(state);
        }
    }

    private void releaseEverywhere(ControlState state, boolean forced) {
        receivers.raw.release(state, forced, paused);
        for (int g = 0; g < receivers.groups.size(); g++) {
            List<ActionEvaluator> evaluators = evaluatorsFor(g, state);
            for (int i = 0; i < evaluators.size(); i++) {
                evaluators.get(i).release(state, forced, paused);
            }
        }
        state.owner = null;
    }

    /** Fills {@link #chosen} with those who get a control that nobody has, and sets its owner. */
    private void choose(ControlState state) {
        state.owner = null;
        distances.measureFrom(state.source);
        ReceiverState best = null;
        double bestDistance = 0;
        for (int g = 0; g < receivers.groups.size(); g++) {
            List<ActionEvaluator> evaluators = evaluatorsFor(g, state);
            for (int i = 0; i < evaluators.size(); i++) {
                ActionEvaluator evaluator = evaluators.get(i);
                ReceiverState sole = evaluator.soleMember;
                // A trial may come between an entity's death and the next review.
                boolean dead = sole != null && !distances.isAlive(sole.entity);
                if (dead || !mayReceive(evaluator, state) || !isInReach(evaluator)) {
                    continue;
                }
                chosen.add(evaluator);
                if (sole != null && sole.settings.autoCapture() && !drivenInputs.isDriven(sole.entity)) {
                    double distance = distances.distanceTo(sole.entity);
                    if (best == null || beats(sole, distance, best, bestDistance)) {
                        best = sole;
                        bestDistance = distance;
                    }
                }
            }
        }
        if (best != null) {
            state.owner = best.evaluator;
            chosen.clear();
            chosen.add(best.evaluator);
        }
    }

    private static boolean beats(ReceiverState one, double distance, ReceiverState other, double otherDistance) {
        if (one.settings.priority() != other.settings.priority()) {
            return one.settings.priority() > other.settings.priority();
        }
        return distance != otherDistance ? distance < otherDistance : one.entity < other.entity;
    }

    private boolean mayReceive(ActionEvaluator evaluator, ControlState state) {
        return evaluator.readsSource(state.source)
                && !state.takenByRebinding
                && (state.owner == null || state.owner == evaluator)
                && !captures.keepFrom(evaluator, state.source);
    }

    private boolean isInReach(ActionEvaluator evaluator) {
        ReceiverState sole = evaluator.soleMember;
        return sole == null
                || sole.settings.activationDistance() == Float.POSITIVE_INFINITY
                || (float) distances.distanceTo(sole.entity) <= sole.settings.activationDistance();
    }

    /** A group's evaluators, if its bindings use the control. */
    private List<ActionEvaluator> evaluatorsFor(int group, ControlState state) {
        EvaluatorGroup found = receivers.groups.get(group);
        return found.compiled.binds(state.control) ? found.evaluators : List.of();
    }
}
