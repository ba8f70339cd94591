package dev.phalanx.scene;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.Failures;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A piece of logic that lives on one {@link GameObject}. Override the callbacks that you need; each may make any edit.
 *
 * <p>It starts with {@link #onInit} and {@link #onAttach}, sleeps between {@link #onDetach} and the next {@link
 * #onAttach}, and ends with {@link #onFinish}, {@link #onDetach} if it was attached, and {@link #onRemove}. Behaviours
 * are in no snapshot or save, and a load ends all but those of local and pinned objects.
 */
@Transient
@Shared
public abstract class Behaviour {
    private static final AtomicLong IDS = new AtomicLong();
    private static final float HIGHEST_FREQUENCY = 1e6f;

    // The fields are private, so that they hide no variable from an anonymous subclass.
    private final long id = IDS.incrementAndGet();
    private final @Nullable String givenName;

    @SuppressWarnings("this-escape") // the runner only keeps the reference
    private BehaviourRunner runner = new BehaviourRunner(this);

    /** A behaviour that is named after its class. */
    protected Behaviour() {
        givenName = null;
    }

    /** A behaviour with a name of its own. */
    protected Behaviour(String name) {
        givenName = Objects.requireNonNull(name, "the behaviour's name is null");
    }

    /** A number that no other behaviour has. */
    public final long id() {
        return id;
    }

    /** The name that it was given, or else its class's. */
    public String name() {
        return givenName != null ? givenName : ClassNames.of(getClass());
    }

    /** Where it is in its life. */
    public final Lifecycle lifecycle() {
        return runner.lifecycle;
    }

    /** Whether it has been added to an object and has not finished. */
    public final boolean hasOwner() {
        return runner.isOwned();
    }

    /** The object that it is on. It throws if there is none, but a callback that has ended it may still ask. */
    public final GameObject owner() {
        return runner.owner();
    }

    /** The scene of its owner, or of its last one. It throws if the behaviour was never added. */
    public final Scene scene() {
        return runner.node().object.scene();
    }

    /** Ends it now. It does nothing if the behaviour has no owner or is already ending. */
    public final void finish() {
        if (runner.isOwned()) {
            scene().beginEdit("finish");
            Failures.rethrow(runner.end());
        }
    }

    /** Has {@link #onFixedUpdate} called this many times a second. It lasts when the behaviour is added again. */
    public final void fixedFrequency(float hz) {
        if (!(hz > 0 && hz <= HIGHEST_FREQUENCY)) {
            throw new IllegalArgumentException(
                    "the fixed frequency of " + name() + " is " + hz + ", but must be above 0 and at most a million");
        }
        runner.requireSerial("fixedFrequency");
        if (hz != runner.frequency) {
            runner.setFrequency(hz);
        }
    }

    /** Feeds {@link #onMessage} the messages of this type and its subtypes, until the behaviour finishes. */
    public final void subscribe(Class<?> type) {
        runner.subscribe(type, null);
    }

    /** Feeds a handler the messages of this type and its subtypes, until the behaviour finishes. */
    public final <T> void subscribe(Class<T> type, Consumer<? super Message<T>> handler) {
        runner.subscribe(type, Objects.requireNonNull(handler, "the handler is null"));
    }

    /** Undoes every {@code subscribe} for exactly this type. */
    public final void unsubscribe(Class<?> type) {
        Objects.requireNonNull(type, "the message type is null");
        runner.requireSerial("unsubscribe");
        runner.unsubscribe(type, null);
    }

    /** Delivers a message to the other behaviours that have subscribed to it, now. Inboxes get it too. */
    public final <T> Message<T> send(T payload) {
        return scene().send(payload, this, runner.node().object, null);
    }

    /** The same, to those whose owner matches an aspect. */
    public final <T> Message<T> send(T payload, Aspect aspect) {
        return scene().send(payload, this, runner.node().object, Objects.requireNonNull(aspect, "the aspect is null"));
    }

    /** Comes first, once in each life. */
    protected void onInit() {}

    /** Comes after {@link #onInit}, and each time the owner has been attached again. */
    protected void onAttach() {}

    /** Comes once a frame, with the frame's seconds of world time. */
    protected void onUpdate(float delta) {}

    /** Comes once per period of the {@link #fixedFrequency}, with that period, and never without one. */
    protected void onFixedUpdate(float delta) {}

    /** Gets the messages of the types that were {@link #subscribe(Class) subscribed} without a handler. */
    protected void onMessage(Message<?> message) {}

    /** Comes when the owner or an ancestor has been detached, and when an attached behaviour ends. */
    protected void onDetach() {}

    /** Comes first when it ends. */
    protected void onFinish() {}

    /** Comes last when it ends. */
    protected void onRemove() {}

    @Override
    public String toString() {
        return name();
    }

    // These are static, so that no method of a subclass can clash with them.

    static BehaviourRunner stateOf(Behaviour behaviour) {
        return behaviour.runner;
    }

    /** The runner for its next start: a new one if it has finished. */
    static BehaviourRunner nextStateOf(Behaviour behaviour) {
        requireOwnerless(behaviour);
        if (behaviour.runner.lifecycle == Lifecycle.FINISHED) {
            behaviour.runner = behaviour.runner.successor();
        }
        return behaviour.runner;
    }

    static void requireOwnerless(Behaviour behaviour) {
        if (Objects.requireNonNull(behaviour, "the behaviour is null").hasOwner()) {
            throw new IllegalStateException("behaviour " + behaviour.name() + " already belongs to " + behaviour.owner()
                    + "; make one for each object, or finish it first");
        }
    }
}
