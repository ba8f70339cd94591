package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One life of a behaviour, from before it is added until it has finished. Adding it again makes a new one, so whatever
 * still refers to the old finds it ended.
 *
 * <p>Any callback may cause another step of the same life. So each step sets the flags before its callback, and looks
 * at them again afterwards. A step that must complete returns its failure instead of throwing it.
 */
final class Life {
    final Behaviour behaviour;
    Lifecycle lifecycle = Lifecycle.NEW;

    /** Whether it gets updates and messages. */
    boolean awake;

    /** Its neighbours on the owner. */
    @Nullable
    Life previous;

    @Nullable
    Life next;

    /** Above those of the behaviours before it on the owner. */
    long serial;

    /** The last place that it had in the roster, and whether that lists it among those with a frequency. */
    int turn;

    boolean timed;

    /** Whether a fixed step has queued it on an ordinary entity, so that its start may be part of the simulation. */
    boolean queuedInStep;

    /** How many of its callbacks are under way, besides a pass's {@code onUpdate}. */
    int calls;

    /** The fixed steps that it has run through at its frequency, and the periods that it has been called for. */
    long steps;

    long periods;

    private @Nullable Node node;
    private List<Subscription> subscriptions = List.of();
    private boolean started;

    /** Whether {@code onAttach} was called later than {@code onDetach}. */
    private boolean attached;

    private boolean ending;

    /** Whether the last {@code onAttach} or {@code onDetach} still lacks its state and message. */
    private boolean unsettled;

    Life(Behaviour behaviour) {
        this.behaviour = behaviour;
    }

    boolean isOwned() {
        return node != null && lifecycle != Lifecycle.FINISHED;
    }

    boolean isQueued() {
        return !started && !ending;
    }

    Node node() {
        if (node == null) {
            throw new IllegalStateException(
                    "behaviour " + behaviour.name() + " has no owner yet; add it to an object, or wait for onInit");
        }
        return node;
    }

    GameObject owner() {
        GameObject owner = node().object;
        if (lifecycle == Lifecycle.FINISHED && calls == 0 && !scene().passes.isUpdating(behaviour)) {
            throw new IllegalStateException(
                    "behaviour " + behaviour.name() + " has finished, so it has no owner; ask hasOwner first");
        }
        return owner;
    }

    /** Queues it. On an owner that is being torn down, that is the end of it. */
    void join(Node owner) {
        node = owner;
        owner.add(this);
        queuedInStep = scene().isInStep() && !Entity.isLocal(owner.entity);
        if (owner.dying || scene().isEmptying()) {
            leave();
        } else {
            scene().tree.link(owner);
            scene().passes.expectStart(this);
        }
    }

    /** Starts it if it is still queued and its owner is attached. */
    void start() {
        if (!isQueued() || !isOwnerShown()) {
            return;
        }
        started = true;
        scene().passes.forgetStart(this);
        subscriptions.forEach(scene().post::add);
        Throwable failure = call("onInit", Behaviour::onInit);
        if (!ending && failure != null) {
            leave();
        } else if (!ending) {
            lifecycle = Lifecycle.INITIALIZED;
            if (isOwnerShown()) {
                failure = fit();
            } else {
                lifecycle = Lifecycle.DETACHED;
            }
        }
        Failures.rethrow(failure);
    }

    void startAndRun() {
        start();
        if (awake) {
            Failures.rethrow(call("onUpdate", running -> running.onUpdate(0)));
        }
    }

    /** Wakes it or puts it to sleep, to suit its owner. */
    @Nullable
    Throwable fit() {
        if (isQueued()) {
            scene().passes.expectStart(this);
        }
        if (ending
                || lifecycle == Lifecycle.NEW
                || !scene().world.isAlive(node().entity)
                || attached == isOwnerShown()) {
            return null;
        }
        settle();
        attached = !attached;
        unsettled = true;
        setAwake(false);
        Throwable failure = attached ? call("onAttach", Behaviour::onAttach) : call("onDetach", Behaviour::onDetach);
        settle();
        return scene().notices.release(failure);
    }

    @Nullable
    Throwable end() {
        if (ending) {
            return null;
        }
        if (!started) {
            leave();
            return null;
        }
        settle();
        ending = true;
        awake = false;
        scene().passes.noteEnding(this);
        Throwable failure = call("onFinish", Behaviour::onFinish);
        if (attached) {
            failure = Failures.add(failure, call("onDetach", Behaviour::onDetach));
        }
        failure = Failures.add(failure, call("onRemove", Behaviour::onRemove));
        leave();
        Notices notices = scene().notices;
        if (notices.wants(BuiltIn.BEHAVIOUR_REMOVED)) {
            notices.add(node().object, new BehaviourRemoved(node().object, behaviour));
        }
        return notices.release(failure);
    }

    void setAwake(boolean now) {
        if (awake != now) {
            awake = now;
            scene().roster.noteChange(this);
        }
    }

    void restartPeriod() {
        steps = 0;
        periods = 0;
        if (awake) {
            scene().roster.noteChange(this);
        }
    }

    /** A null handler stands for {@code onMessage}. */
    @SuppressWarnings("ReferenceEquality") // a handler is known by its identity
    void subscribe(Class<?> type, @Nullable Consumer<?> handler) {
        if (Objects.requireNonNull(type, "the message type is null").isPrimitive()) {
            throw new IllegalArgumentException(
                    "no message is of the primitive type " + type + "; subscribe to its box");
        }
        requireSerial("subscribe");
        if (ending) {
            return;
        }
        Subscription.Receiver receiver = null;
        for (Subscription earlier : subscriptions) {
            if (earlier.receiver.handler == handler) {
                if (earlier.type == type) {
                    return;
                }
                receiver = earlier.receiver;
                receiver.shared = true;
            }
        }
        Subscription subscription =
                new Subscription(this, type, receiver != null ? receiver : new Subscription.Receiver(handler));
        if (subscriptions.isEmpty()) {
            subscriptions = new ArrayList<>(2);
        }
        subscriptions.add(subscription);
        if (started) {
            scene().post.add(subscription);
        }
    }

    void unsubscribe(Class<?> type) {
        requireSerial("unsubscribe");
        for (int i = subscriptions.size() - 1; i >= 0; i--) {
            if (subscriptions.get(i).type == type) {
                drop(subscriptions.remove(i));
            }
        }
    }

    /** Undoes one {@link #subscribe}, and leaves the type's other handlers. */
    void unsubscribe(Class<?> type, Consumer<?> handler) {
        for (int i = subscriptions.size() - 1; i >= 0; i--) {
            if (subscriptions.get(i).type == type && handler.equals(subscriptions.get(i).receiver.handler)) {
                drop(subscriptions.remove(i));
            }
        }
    }

    void requireSerial(String call) {
        if (isOwned()) {
            scene().requireSerial(call);
        }
    }

    /** Puts the names of behaviour and owner on what a callback threw. An error keeps its class. */
    Throwable named(String callback, Throwable thrown) {
        if (thrown instanceof BehaviourException) {
            return thrown;
        }
        String blame = "behaviour " + behaviour.name() + " of " + node().object + " failed in " + callback;
        if (thrown instanceof Error) {
            Failures.add(thrown, new BehaviourException(blame, null));
            return thrown;
        }
        return new BehaviourException(blame + ": " + thrown, thrown);
    }

    private Scene scene() {
        return node().object.scene();
    }

    private boolean isOwnerShown() {
        return scene().isShown(node().entity);
    }

    private @Nullable Throwable call(String name, Consumer<Behaviour> callback) {
        calls++;
        try {
            callback.accept(behaviour);
            return null;
        } catch (Throwable e) {
            return named(name, e);
        } finally {
            calls--;
        }
    }

    /** Completes an attach or detach: after its callback, or sooner if that causes the next step. */
    private void settle() {
        if (!unsettled) {
            return;
        }
        unsettled = false;
        lifecycle = attached ? Lifecycle.RUNNING : Lifecycle.DETACHED;
        setAwake(attached);
        Notices notices = scene().notices;
        GameObject owner = node().object;
        if (notices.wants(attached ? BuiltIn.BEHAVIOUR_ADDED : BuiltIn.BEHAVIOUR_DETACHED)) {
            notices.add(
                    owner, attached ? new BehaviourAdded(owner, behaviour) : new BehaviourDetached(owner, behaviour));
        }
    }

    private void leave() {
        ending = true;
        lifecycle = Lifecycle.FINISHED;
        for (int i = 0; i < subscriptions.size(); i++) {
            drop(subscriptions.get(i));
        }
        subscriptions = List.of();
        node().remove(this);
        scene().tree.prune(node());
        if (!started) {
            scene().passes.forgetStart(this);
        }
    }

    private void drop(Subscription subscription) {
        if (started) {
            scene().post.remove(subscription);
        }
    }
}
