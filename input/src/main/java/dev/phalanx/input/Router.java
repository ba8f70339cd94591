package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;

/** Decides who gets a press: by capture, then reach, then auto-capture. It also takes back what is no longer due. */
@SuppressWarnings("ReferenceEquality") // listeners are told apart by identity
final class Router {
    /** Whether the world's speed is 0, so that steps must see no edge. */
    boolean paused;

    private final Receivers receivers;
    private final Captures captures;
    private final Reach reach;
    private final Drivers drivers;
    private final List<Hold> down = new ArrayList<>();
    private final List<Listener> chosen = new ArrayList<>();
    private long lastPress;

    Router(Receivers receivers, Captures captures, Reach reach, Drivers drivers) {
        this.receivers = receivers;
        this.captures = captures;
        this.reach = reach;
        this.drivers = drivers;
    }

    /** A silent press is of a control that has been down for a while. A withheld one goes to nobody. */
    void press(Hold hold, boolean silent, boolean withheld) {
        hold.press = ++lastPress;
        hold.down = true;
        hold.withheld = withheld;
        hold.consumed = 0;
        down.add(hold);
        choose(hold);
        if (!withheld && receivers.raw.layout.binds(hold.control)) {
            chosen.add(receivers.raw);
        }
        for (int i = 0; i < chosen.size(); i++) {
            if (silent) {
                chosen.get(i).gain(hold);
            } else {
                chosen.get(i).press(hold, paused);
            }
        }
        chosen.clear();
    }

    /** A stick or trigger that is down has another value. */
    void move(Hold hold, boolean silent) {
        for (int a = 0; a < receivers.audiences.size(); a++) {
            List<Listener> listeners = binding(a, hold);
            for (int i = 0; i < listeners.size(); i++) {
                listeners.get(i).move(hold, silent, paused);
            }
        }
    }

    void release(Hold hold, boolean forced) {
        takeBack(hold, forced);
        hold.down = false;
        down.remove(hold);
    }

    /** Takes a press from everyone for as long as it lasts. */
    void withhold(Hold hold) {
        takeBack(hold, true);
        hold.withheld = true;
    }

    /** Routes a movement of the mouse or its wheel, like a press that is over at once. */
    void sweep(Hold movement) {
        movement.press = ++lastPress;
        choose(movement);
        for (int i = 0; i < chosen.size(); i++) {
            chosen.get(i).sweep(movement, paused);
        }
        chosen.clear();
        movement.owner = null;
    }

    /** Tries a press that nobody gets. */
    long autoCaptor(int source, int control) {
        Hold trial = new Hold(source, Controls.physical(control)[0]);
        choose(trial);
        chosen.clear();
        Receiver captor = trial.owner == null ? null : trial.owner.sole;
        return captor == null ? Entity.NONE : captor.entity;
    }

    /** Does nothing if the receiver has meanwhile gone, been switched off, or lost the action. */
    void trigger(long holder, String action) {
        Receiver receiver = receivers.find(holder);
        int index = receiver == null ? -1 : receiver.listener.layout.table.find(action, ActionKind.BUTTON);
        if (receiver != null && index >= 0 && receiver.isActive()) {
            receivers.isolate(receiver).trigger(index, ++lastPress);
        }
    }

    /** Hides what a receiver's button shows as pressed from every receiver, in one period or in both. */
    void consume(Listener listener, String action, boolean inFrames, boolean inSteps) {
        LongSet presses = new LongOpenHashSet(2);
        int button = listener.layout.table.find(action, ActionKind.BUTTON);
        if (!(inFrames ? listener.frames : listener.steps).collectPresses(button, presses)) {
            // Nobody else has had a trigger's press.
            listener.forget(presses, inFrames, inSteps);
            return;
        }
        for (Hold hold : down) {
            if (presses.contains(hold.press)) {
                hold.consumed |= (inFrames ? receivers.frame.bit : 0) | (inSteps ? receivers.step.bit : 0);
            }
        }
        for (Audience audience : receivers.audiences) {
            for (Listener each : audience.listeners) {
                each.forget(presses, inFrames, inSteps);
            }
        }
    }

    /** Brings receivers and captures up to date, and moves the controls that are down to whom they are due now. */
    void review() {
        receivers.catchUp();
        boolean everyone = captures.review();
        if (everyone || !receivers.changed.isEmpty()) {
            for (int i = 0; i < down.size(); i++) {
                review(down.get(i), everyone);
            }
            receivers.changed.clear();
        }
    }

    private void review(Hold hold, boolean everyone) {
        Listener owner = hold.owner;
        boolean orphaned = owner != null && !(owner.layout.binds(hold.control) && mayHear(owner, hold));
        for (int i = 0; i < receivers.changed.size(); i++) {
            revoke(receivers.changed.get(i), hold);
        }
        boolean held = false;
        for (int a = 0; (everyone || orphaned) && a < receivers.audiences.size(); a++) {
            List<Listener> listeners = binding(a, hold);
            for (int i = 0; i < listeners.size(); i++) {
                revoke(listeners.get(i), hold);
                held |= listeners.get(i).has(hold);
            }
        }
        if ((everyone || orphaned) && !held) {
            choose(hold);
            chosen.forEach(listener -> listener.gain(hold));
            chosen.clear();
            return;
        }
        reach.measureFrom(hold.source);
        for (int a = 0; everyone && a < receivers.audiences.size(); a++) {
            binding(a, hold).forEach(listener -> offer(listener, hold));
        }
        for (int i = 0; !everyone && i < receivers.changed.size(); i++) {
            offer(receivers.changed.get(i), hold);
        }
    }

    private void revoke(Listener listener, Hold hold) {
        if (!listener.layout.binds(hold.control) || !mayHear(listener, hold)) {
            listener.release(hold, true, paused);
        }
    }

    private void offer(Listener listener, Hold hold) {
        if (listener.layout.binds(hold.control)
                && mayHear(listener, hold)
                && !listener.has(hold)
                && isInReach(listener)) {
            listener.gain(hold);
        }
    }

    private void takeBack(Hold hold, boolean forced) {
        receivers.raw.release(hold, forced, paused);
        for (int a = 0; a < receivers.audiences.size(); a++) {
            List<Listener> listeners = binding(a, hold);
            for (int i = 0; i < listeners.size(); i++) {
                listeners.get(i).release(hold, forced, paused);
            }
        }
        hold.owner = null;
    }

    /** Fills {@link #chosen} with those who get a control that nobody has, and sets its owner. */
    private void choose(Hold hold) {
        hold.owner = null;
        reach.measureFrom(hold.source);
        Receiver best = null;
        double bestDistance = 0;
        for (int a = 0; a < receivers.audiences.size(); a++) {
            List<Listener> listeners = binding(a, hold);
            for (int i = 0; i < listeners.size(); i++) {
                Listener listener = listeners.get(i);
                Receiver sole = listener.sole;
                // A trial may come between an entity's death and the next review.
                boolean dead = sole != null && !reach.isAlive(sole.entity);
                if (dead || !mayHear(listener, hold) || !isInReach(listener)) {
                    continue;
                }
                chosen.add(listener);
                if (sole != null && sole.settings.autoCapture() && !drivers.isDriven(sole.entity)) {
                    double distance = reach.distanceTo(sole.entity);
                    if (best == null || beats(sole, distance, best, bestDistance)) {
                        best = sole;
                        bestDistance = distance;
                    }
                }
            }
        }
        if (best != null) {
            hold.owner = best.listener;
            chosen.clear();
            chosen.add(best.listener);
        }
    }

    private static boolean beats(Receiver one, double distance, Receiver other, double otherDistance) {
        if (one.settings.priority() != other.settings.priority()) {
            return one.settings.priority() > other.settings.priority();
        }
        return distance != otherDistance ? distance < otherDistance : one.entity < other.entity;
    }

    private boolean mayHear(Listener listener, Hold hold) {
        return listener.hears(hold.source)
                && !hold.withheld
                && (hold.owner == null || hold.owner == listener)
                && !captures.keepFrom(listener, hold.source);
    }

    private boolean isInReach(Listener listener) {
        Receiver sole = listener.sole;
        return sole == null
                || sole.settings.activationDistance() == Float.POSITIVE_INFINITY
                || (float) reach.distanceTo(sole.entity) <= sole.settings.activationDistance();
    }

    /** An audience's listeners, if its bindings use the control. */
    private List<Listener> binding(int audience, Hold hold) {
        Audience found = receivers.audiences.get(audience);
        return found.layout.binds(hold.control) ? found.listeners : List.of();
    }
}
