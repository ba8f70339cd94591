package dev.phalanx.scene.internal.graph;

import dev.phalanx.internal.Failures;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Lifecycle;
import dev.phalanx.scene.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the scene keeps about a behaviour, from before it is added until it has finished. Adding it again makes a new
 * state, so whatever still refers to the old one finds it ended. The methods that call the behaviour are abstract,
 * because its callbacks can be reached only from its own package.
 */
public abstract class BehaviourState {
    public final Behaviour behaviour;
    public Lifecycle lifecycle = Lifecycle.NEW;

    /** Whether it gets updates and messages. */
    public boolean awake;

    /** Its neighbours on the owner. */
    @Nullable
    BehaviourState previous;

    public @Nullable BehaviourState next;

    /** Above those of the behaviours before it on the owner. */
    long serial;

    /** Its last index in the {@link UpdateOrder}, and whether that lists it among those with a frequency. */
    int updateIndex;

    boolean inFixedList;

    /** Its last index in a {@link BehaviourSet}. */
    int indexInSet;

    /** Whether a fixed step has queued it on an ordinary entity, so that its start may be part of the simulation. */
    public boolean queuedInStep;

    /** How many of its callbacks are under way, besides a pass's {@code onUpdate}. */
    public int runningCallbacks;

    /** The fixed steps that it has run through at its frequency, and the periods that it has been called for. */
    public long steps;

    public long periods;

    /** How many times a second it wants {@code onFixedUpdate}, or 0. */
    public float frequency;

    /** Whether it has asked for real time, and whether a chain on real time has started it. Only scripts use these. */
    public boolean realTime;

    public boolean inheritedRealTime;

    /** For a chain, the behaviours that its present wait has started. */
    public List<BehaviourState> startedByWait = List.of();

    protected @Nullable SceneNode node;

    protected BehaviourState(Behaviour behaviour) {
        this.behaviour = behaviour;
    }

    /** Takes a step for each, whichever of them fail. Returns the first failure so far. */
    public static @Nullable Throwable forAll(
            List<BehaviourState> states,
            @Nullable Throwable earlier,
            Function<BehaviourState, @Nullable Throwable> step) {
        Throwable failure = earlier;
        for (int i = 0; i < states.size(); i++) {
            failure = Failures.add(failure, step.apply(states.get(i)));
        }
        return failure;
    }

    public boolean isOwned() {
        return node != null && lifecycle != Lifecycle.FINISHED;
    }

    public boolean isOnRealTime() {
        return realTime || inheritedRealTime;
    }

    public SceneNode node() {
        if (node == null) {
            throw new IllegalStateException(
                    "behaviour " + behaviour.name() + " has no owner yet; add it to an object, or wait for onInit");
        }
        return node;
    }

    /** Starts it if it is still queued and its owner is attached. */
    public abstract void start();

    /** Wakes it or puts it to sleep, to suit its owner. Returns the first failure. */
    public abstract @Nullable Throwable syncAttachment();

    /** Finishes it. Returns the first failure. */
    public abstract @Nullable Throwable end();

    /** Gives a message to a handler, or with null to {@code onMessage}. */
    public abstract void receive(Message<?> message, @Nullable Consumer<?> handler);

    /** Ends one handler's subscription to a type, or with null all subscriptions to it. */
    public abstract void unsubscribe(Class<?> type, @Nullable Consumer<?> handler);

    /** Puts the names of behaviour and owner on what a callback threw. An error keeps its class. */
    public abstract Throwable describeFailure(String callback, Throwable thrown);
}
