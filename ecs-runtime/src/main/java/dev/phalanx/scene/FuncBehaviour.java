package dev.phalanx.scene;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.Failures;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.script.ScriptClock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A behaviour made of lambdas, each of which gets the behaviour first. Those for one callback add up, and run as they
 * were given. If one ends the behaviour, the rest of that start or update is left out; a teardown always completes.
 */
public final class FuncBehaviour extends Behaviour {
    /** What is done in an update. */
    @FunctionalInterface
    public interface Update {
        /** Gets the seconds that the update covers. */
        void run(FuncBehaviour behaviour, float delta);
    }

    private enum Callback {
        INIT,
        ATTACH,
        DETACH,
        FINISH,
        REMOVE
    }

    private final Map<Callback, List<Consumer<? super FuncBehaviour>>> tasks = new EnumMap<>(Callback.class);
    private final List<Update> updates = new ArrayList<>();
    private final List<Update> fixedUpdates = new ArrayList<>();

    /** Each subscribes one handler, for one life. */
    private final List<Runnable> subscribers = new ArrayList<>();

    private double duration = Double.POSITIVE_INFINITY;
    private double elapsed;

    /** A behaviour that does nothing yet. */
    public FuncBehaviour(String name) {
        super(name);
    }

    /** Adds to {@link #onInit}. The message handlers have subscribed by then. */
    public FuncBehaviour doOnInit(Consumer<? super FuncBehaviour> task) {
        return add(Callback.INIT, task);
    }

    /** Adds to {@link #onAttach}. */
    public FuncBehaviour doOnAttach(Consumer<? super FuncBehaviour> task) {
        return add(Callback.ATTACH, task);
    }

    /** Adds to {@link #onUpdate}. */
    public FuncBehaviour doOnUpdate(Update update) {
        updates.add(requireNonNull(update, "the update is null"));
        return this;
    }

    /** Adds to {@link #onFixedUpdate}, which comes only with a {@link #fixedFrequency}. */
    public FuncBehaviour doOnFixedUpdate(Update update) {
        fixedUpdates.add(requireNonNull(update, "the update is null"));
        return this;
    }

    /** The same, and sets the frequency, of which a behaviour has one. */
    public FuncBehaviour doOnFixedUpdate(float hz, Update update) {
        requireNonNull(update, "the update is null");
        fixedFrequency(hz);
        return doOnFixedUpdate(update);
    }

    /** Adds to {@link #onDetach}. */
    public FuncBehaviour doOnDetach(Consumer<? super FuncBehaviour> task) {
        return add(Callback.DETACH, task);
    }

    /** Adds to {@link #onFinish}. */
    public FuncBehaviour doOnFinish(Consumer<? super FuncBehaviour> task) {
        return add(Callback.FINISH, task);
    }

    /** Adds to {@link #onRemove}. */
    public FuncBehaviour doOnRemove(Consumer<? super FuncBehaviour> task) {
        return add(Callback.REMOVE, task);
    }

    /** Gives a handler the messages of a type and its subtypes, in each of the behaviour's lives. */
    public <T> FuncBehaviour doOnMessage(Class<T> type, BiConsumer<? super FuncBehaviour, ? super Message<T>> handler) {
        return listen(type, (self, message) -> true, handler, false);
    }

    /** The same for the first such message of each life. */
    public <T> FuncBehaviour doOnMessageOnce(
            Class<T> type, BiConsumer<? super FuncBehaviour, ? super Message<T>> handler) {
        return listen(type, (self, message) -> true, handler, true);
    }

    /** The same for those that pass a test. */
    public <T> FuncBehaviour doOnMessageIf(
            Class<T> type,
            BiPredicate<? super FuncBehaviour, ? super Message<T>> test,
            BiConsumer<? super FuncBehaviour, ? super Message<T>> handler) {
        return listen(type, requireNonNull(test, "the test is null"), handler, false);
    }

    /** The same with a test of the message alone. */
    @SuppressWarnings("overloads") // lambdas differ in their number of parameters
    public <T> FuncBehaviour doOnMessageIf(
            Class<T> type,
            Predicate<? super Message<T>> test,
            BiConsumer<? super FuncBehaviour, ? super Message<T>> handler) {
        requireNonNull(test, "the test is null");
        return listen(type, (self, message) -> test.test(message), handler, false);
    }

    /** Ends it after the update with which its updates have covered this time. */
    public FuncBehaviour duration(float seconds) {
        duration = ScriptClock.requireSeconds("duration", seconds);
        return this;
    }

    /** Makes its updates and its duration go by real time, whatever the world's speed. */
    public FuncBehaviour realTime() {
        stateOf(this).realTime = true;
        return this;
    }

    @Override
    protected void onInit() {
        elapsed = 0;
        subscribers.forEach(Runnable::run);
        runWhileOwned(Callback.INIT);
    }

    @Override
    protected void onAttach() {
        runWhileOwned(Callback.ATTACH);
    }

    @Override
    protected void onUpdate(float worldDelta) {
        BehaviourState state = stateOf(this);
        float delta = ScriptClock.step(state, worldDelta);
        elapsed += delta;
        try {
            run(updates, state, delta);
        } catch (Throwable e) {
            Failures.add(e, isOver() ? state.end() : null);
            throw e;
        }
        Failures.rethrow(isOver() ? state.end() : null);
    }

    @Override
    protected void onFixedUpdate(float delta) {
        run(fixedUpdates, stateOf(this), delta);
    }

    @Override
    protected void onDetach() {
        runAll(Callback.DETACH);
    }

    @Override
    protected void onFinish() {
        runAll(Callback.FINISH);
    }

    @Override
    protected void onRemove() {
        runAll(Callback.REMOVE);
    }

    private boolean isOver() {
        return ScriptClock.hasPassed(duration, elapsed);
    }

    private FuncBehaviour add(Callback callback, Consumer<? super FuncBehaviour> task) {
        requireNonNull(task, "the task is null");
        tasks.computeIfAbsent(callback, unused -> new ArrayList<>()).add(task);
        return this;
    }

    private <T> FuncBehaviour listen(
            Class<T> type,
            BiPredicate<? super FuncBehaviour, ? super Message<T>> test,
            BiConsumer<? super FuncBehaviour, ? super Message<T>> handler,
            boolean once) {
        requireNonNull(type, "the message type is null");
        requireNonNull(handler, "the handler is null");
        Runnable subscriber = () -> subscribe(type, new Consumer<Message<T>>() {
            @Override
            public void accept(Message<T> message) {
                if (once) {
                    stateOf(FuncBehaviour.this).unsubscribe(type, this);
                }
                if (test.test(FuncBehaviour.this, message)) {
                    handler.accept(FuncBehaviour.this, message);
                }
            }
        });
        if (hasOwner() && !stateOf(this).isQueued()) {
            subscriber.run();
        }
        subscribers.add(subscriber);
        return this;
    }

    // In these three, a lambda that is given meanwhile waits for the next call.

    private void run(List<Update> steps, BehaviourState state, float delta) {
        for (int i = 0, end = steps.size(); i < end && state.awake; i++) {
            steps.get(i).run(this, delta);
        }
    }

    private void runWhileOwned(Callback callback) {
        BehaviourState state = stateOf(this);
        List<Consumer<? super FuncBehaviour>> due = tasks.getOrDefault(callback, List.of());
        for (int i = 0, end = due.size(); i < end && state.isOwned(); i++) {
            due.get(i).accept(this);
        }
    }

    /** A teardown always completes. */
    private void runAll(Callback callback) {
        Throwable failure = null;
        List<Consumer<? super FuncBehaviour>> due = tasks.getOrDefault(callback, List.of());
        for (int i = 0, end = due.size(); i < end; i++) {
            Consumer<? super FuncBehaviour> task = due.get(i);
            failure = Failures.attempt(failure, () -> task.accept(this));
        }
        Failures.rethrow(failure);
    }
}
