package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.Failures;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.graph.SceneNode;
import dev.phalanx.scene.internal.message.BuiltInMessageQueue;
import dev.phalanx.scene.internal.message.MessageSubscription;
import dev.phalanx.scene.internal.message.OwnSubscriptions;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes a behaviour through its life cycle by calling its callbacks, which are protected and so tie this class to the
 * package.
 *
 * <p>Any callback may cause another step for the same behaviour. So each step sets the flags before its callback, and
 * looks at them again afterwards. A step that must complete returns its failure instead of throwing it.
 */
final class BehaviourRunner extends BehaviourState {
    private @Nullable OwnSubscriptions subscriptions;
    private boolean started;

    /** Whether {@code onAttach} was called later than {@code onDetach}. */
    private boolean attached;

    private boolean ending;

    /** Whether the last {@code onAttach} or {@code onDetach} still lacks its state and message. */
    private boolean attachmentPending;

    BehaviourRunner(Behaviour behaviour) {
        super(behaviour);
    }

    /** The runner for the behaviour's next start, with the settings that outlast a finish. */
    BehaviourRunner successor() {
        BehaviourRunner fresh = new BehaviourRunner(behaviour);
        fresh.frequency = frequency;
        fresh.realTime = realTime;
        return fresh;
    }

    boolean isQueued() {
        return !started && !ending;
    }

    GameObject owner() {
        GameObject owner = node().object;
        if (lifecycle == Lifecycle.FINISHED
                && runningCallbacks == 0
                && !scene().passes.isUpdating(behaviour)) {
            throw new IllegalStateException(
                    "behaviour " + behaviour.name() + " has finished, so it has no owner; ask hasOwner first");
        }
        return owner;
    }

    /** Queues it. On an owner that is being torn down, that is the end of it. */
    void queueOn(SceneNode owner) {
        node = owner;
        owner.add(this);
        queuedInStep = scene().world.extensions().hidesLocals() && !Entity.isLocal(owner.entity);
        if (owner.dying || scene().listener.isEmptying()) {
            removeFromOwner();
        } else {
            scene().graph.link(owner);
            scene().passes.expectStart(this);
        }
    }

    @Override
    public void start() {
        if (!isQueued() || !isOwnerAttached()) {
            return;
        }
        started = true;
        scene().passes.forgetStart(this);
        for (MessageSubscription each = firstSubscription(); each != null; each = each.next) {
            activate(each);
        }
        Throwable failure = call("onInit", Behaviour::onInit);
        if (!ending && failure != null) {
            removeFromOwner();
        } else if (!ending) {
            lifecycle = Lifecycle.INITIALIZED;
            if (isOwnerAttached()) {
                failure = syncAttachment();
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

    @Override
    public @Nullable Throwable syncAttachment() {
        if (isQueued()) {
            scene().passes.expectStart(this);
        }
        if (ending
                || lifecycle == Lifecycle.NEW
                || !scene().world.isAlive(node().entity)
                || attached == isOwnerAttached()) {
            return null;
        }
        completeAttachment();
        attached = !attached;
        attachmentPending = true;
        scene().graph.updateOrder.setAwake(this, false);
        Throwable failure = attached ? call("onAttach", Behaviour::onAttach) : call("onDetach", Behaviour::onDetach);
        completeAttachment();
        return scene().builtIns.release(failure);
    }

    @Override
    public @Nullable Throwable end() {
        if (ending) {
            return null;
        }
        if (!started) {
            removeFromOwner();
            return null;
        }
        completeAttachment();
        ending = true;
        awake = false;
        scene().passes.noteEnding(this);
        Throwable failure = call("onFinish", Behaviour::onFinish);
        if (attached) {
            failure = Failures.add(failure, call("onDetach", Behaviour::onDetach));
        }
        failure = Failures.add(failure, call("onRemove", Behaviour::onRemove));
        removeFromOwner();
        BuiltInMessageQueue builtIns = scene().builtIns;
        if (builtIns.isWanted(BehaviourRemoved.class)) {
            builtIns.add(node().object, new BehaviourRemoved(node().object, behaviour));
        }
        return builtIns.release(failure);
    }

    /** Starts the count of periods again. */
    void setFrequency(float hz) {
        frequency = hz;
        steps = 0;
        periods = 0;
        if (awake) {
            scene().graph.updateOrder.noteChange(this);
        }
    }

    /** A null handler stands for {@code onMessage}. */
    void subscribe(Class<?> type, @Nullable Consumer<?> handler) {
        if (Objects.requireNonNull(type, "the message type is null").isPrimitive()) {
            throw new IllegalArgumentException(
                    "no message is of the primitive type " + type + "; subscribe to its box");
        }
        requireSerial("subscribe");
        if (ending) {
            return;
        }
        if (subscriptions == null) {
            subscriptions = new OwnSubscriptions();
        } else if (subscriptions.find(type, handler) != null) {
            return;
        }
        MessageSubscription subscription = subscriptions.add(this, type, handler);
        if (started) {
            activate(subscription);
        }
    }

    @Override
    public void unsubscribe(Class<?> type, @Nullable Consumer<?> handler) {
        OwnSubscriptions own = subscriptions;
        if (own == null) {
            return;
        }
        MessageSubscription each = handler == null ? own.first() : own.find(type, handler);
        while (each != null) {
            MessageSubscription next = handler == null ? each.next : null;
            if (each.type == type) {
                own.remove(each);
                drop(each);
            }
            each = next;
        }
    }

    void requireSerial(String call) {
        if (isOwned()) {
            scene().requireSerial(call);
        }
    }

    @Override
    @SuppressWarnings("unchecked") // the payload is of the type that the handler was given for
    public void receive(Message<?> message, @Nullable Consumer<?> handler) {
        runningCallbacks++;
        try {
            if (handler == null) {
                behaviour.onMessage(message);
            } else {
                ((Consumer<Message<?>>) handler).accept(message);
            }
        } catch (Throwable e) {
            throw Failures.unchecked(describeFailure(
                    "its handler of " + ClassNames.of(message.payload().getClass()), e));
        } finally {
            runningCallbacks--;
        }
    }

    @Override
    public Throwable describeFailure(String callback, Throwable thrown) {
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

    private boolean isOwnerAttached() {
        return scene().graph.isAttached(node().entity);
    }

    private @Nullable Throwable call(String name, Consumer<Behaviour> callback) {
        runningCallbacks++;
        try {
            callback.accept(behaviour);
            return null;
        } catch (Throwable e) {
            return describeFailure(name, e);
        } finally {
            runningCallbacks--;
        }
    }

    /** Completes an attach or detach: after its callback, or sooner if that causes the next step. */
    private void completeAttachment() {
        if (!attachmentPending) {
            return;
        }
        attachmentPending = false;
        lifecycle = attached ? Lifecycle.RUNNING : Lifecycle.DETACHED;
        scene().graph.updateOrder.setAwake(this, attached);
        BuiltInMessageQueue builtIns = scene().builtIns;
        GameObject owner = node().object;
        if (builtIns.isWanted(attached ? BehaviourAdded.class : BehaviourDetached.class)) {
            builtIns.add(
                    owner, attached ? new BehaviourAdded(owner, behaviour) : new BehaviourDetached(owner, behaviour));
        }
    }

    private void removeFromOwner() {
        ending = true;
        lifecycle = Lifecycle.FINISHED;
        for (MessageSubscription each = firstSubscription(); each != null; each = each.next) {
            drop(each);
        }
        subscriptions = null;
        node().remove(this);
        scene().graph.prune(node());
        if (!started) {
            scene().passes.forgetStart(this);
        }
    }

    private @Nullable MessageSubscription firstSubscription() {
        return subscriptions == null ? null : subscriptions.first();
    }

    private void activate(MessageSubscription subscription) {
        if (scene().messages.add(subscription)) {
            scene().builtIns.noteSubscribersChanged(subscription.type);
        }
    }

    private void drop(MessageSubscription subscription) {
        if (started && scene().messages.remove(subscription)) {
            scene().builtIns.noteSubscribersChanged(subscription.type);
        }
    }
}
