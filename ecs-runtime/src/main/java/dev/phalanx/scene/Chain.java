package dev.phalanx.scene;

import static java.util.Objects.requireNonNull;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.script.ChainCommand;
import dev.phalanx.scene.internal.script.ChainCommand.Role;
import dev.phalanx.scene.internal.script.ChainRun;
import dev.phalanx.scene.internal.script.ScriptClock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A little script. In each update it runs commands until one waits, and it finishes after the last. A supplier is asked
 * each time that its command is reached, and may not give null.
 *
 * <p>Unbalanced blocks throw when it starts, and a million commands in one update throw. A chain whose command has
 * thrown is finished. Once it has started its commands are fixed; added again, it begins at the first.
 */
public final class Chain extends Behaviour {

    private final List<ChainCommand> commands = new ArrayList<>();
    private final List<BooleanSupplier> aborts = new ArrayList<>();
    private @Nullable ChainRun lastRun;

    /** An empty chain. */
    public Chain() {}

    /** An empty chain with a name, for errors and {@link GameObject#findBehaviour(String)}. */
    public Chain(String name) {
        super(name);
    }

    /** Runs a task, which gets the running chain. */
    public Chain call(Consumer<? super Chain> task) {
        requireNonNull(task, "the task is null");
        return add("call", run -> task.accept(run.chain));
    }

    /** Sends a message, with the chain as its sender. */
    public Chain emit(Object payload) {
        return emit(constant(payload, "the payload is null"));
    }

    /** The same for a payload that is made when it is due. */
    public Chain emit(Supplier<?> payload) {
        requireNonNull(payload, "the payload is null");
        return add("emit", run -> run.chain.send(run.ask(payload)));
    }

    /** Queues a behaviour on the owner, and goes on. The behaviour outlives the chain. */
    public Chain addBehaviour(Behaviour behaviour) {
        return addBehaviour(constant(behaviour, "the behaviour is null"));
    }

    /** Queues a supplied behaviour on the owner. */
    public Chain addBehaviour(Supplier<? extends Behaviour> behaviour) {
        requireNonNull(behaviour, "the behaviour is null");
        return add("addBehaviour", run -> queue(run, run.ask(behaviour), run.chain.owner()));
    }

    /** Queues a behaviour on an object. */
    public Chain addBehaviour(Behaviour behaviour, GameObject object) {
        return addBehaviour(behaviour, constant(object, "the object is null"));
    }

    /** Queues a behaviour on a supplied object. */
    public Chain addBehaviour(Behaviour behaviour, Supplier<GameObject> object) {
        return addBehaviour(constant(behaviour, "the behaviour is null"), object);
    }

    /** Queues a supplied behaviour on an object. */
    public Chain addBehaviour(Supplier<? extends Behaviour> behaviour, GameObject object) {
        return addBehaviour(behaviour, constant(object, "the object is null"));
    }

    /** Queues a supplied behaviour on a supplied object. */
    public Chain addBehaviour(Supplier<? extends Behaviour> behaviour, Supplier<GameObject> object) {
        requireNonNull(behaviour, "the behaviour is null");
        requireNonNull(object, "the object is null");
        return add("addBehaviour", run -> queue(run, run.ask(behaviour), run.ask(object)));
    }

    /** Ends a behaviour, if the owner has it. */
    public Chain removeBehaviour(Behaviour behaviour) {
        return removeBehaviour(constant(behaviour, "the behaviour is null"));
    }

    /** Ends a supplied behaviour, if the owner has it. */
    public Chain removeBehaviour(Supplier<? extends Behaviour> behaviour) {
        requireNonNull(behaviour, "the behaviour is null");
        return add("removeBehaviour", run -> run.chain.owner().removeBehaviour(run.ask(behaviour)));
    }

    /** Ends a behaviour, if an object has it. */
    public Chain removeBehaviour(Behaviour behaviour, GameObject object) {
        return removeBehaviour(behaviour, constant(object, "the object is null"));
    }

    /** Ends a behaviour, if a supplied object has it. */
    public Chain removeBehaviour(Behaviour behaviour, Supplier<GameObject> object) {
        return removeBehaviour(constant(behaviour, "the behaviour is null"), object);
    }

    /** Ends a supplied behaviour, if an object has it. */
    public Chain removeBehaviour(Supplier<? extends Behaviour> behaviour, GameObject object) {
        return removeBehaviour(behaviour, constant(object, "the object is null"));
    }

    /** Ends a supplied behaviour, if a supplied object has it. */
    public Chain removeBehaviour(Supplier<? extends Behaviour> behaviour, Supplier<GameObject> object) {
        requireNonNull(behaviour, "the behaviour is null");
        requireNonNull(object, "the object is null");
        return add("removeBehaviour", run -> {
            Behaviour leaving = run.ask(behaviour);
            run.ask(object).removeBehaviour(leaving);
        });
    }

    /** Detaches the owner. The chain goes on once that is attached again. */
    public Chain detach() {
        return add("detach", run -> run.chain.owner().detach());
    }

    /** Detaches an object. */
    public Chain detach(GameObject object) {
        return detach(constant(object, "the object is null"));
    }

    /** Detaches a supplied object. */
    public Chain detach(Supplier<GameObject> object) {
        requireNonNull(object, "the object is null");
        return add("detach", run -> run.ask(object).detach());
    }

    /** Detaches every match of an aspect, but for the pinned. */
    public Chain detach(Aspect aspect) {
        requireNonNull(aspect, "the aspect is null");
        return add("detach", run -> run.detachAll(aspect));
    }

    /** Destroys the owner, and so ends the chain. */
    public Chain destroy() {
        return add("destroy", run -> run.chain.owner().destroy());
    }

    /** Destroys an object, unless it is dead already. */
    public Chain destroy(GameObject object) {
        return destroy(constant(object, "the object is null"));
    }

    /** Destroys a supplied object. */
    public Chain destroy(Supplier<GameObject> object) {
        requireNonNull(object, "the object is null");
        return add("destroy", run -> run.ask(object).destroy());
    }

    /** Destroys every match of an aspect, but for the pinned. */
    public Chain destroy(Aspect aspect) {
        requireNonNull(aspect, "the aspect is null");
        return add("destroy", run -> run.chain.scene().world().query(aspect).destroyAll());
    }

    /** Runs what comes before {@link #endRepeat} this many times; 0 skips it. */
    public Chain beginRepeat(int times) {
        requireCount("beginRepeat", times);
        return beginRepeat(() -> times);
    }

    /** The same with a count that is asked for when the block is entered. */
    public Chain beginRepeat(IntSupplier times) {
        requireNonNull(times, "the count is null");
        return add(
                "beginRepeat",
                Role.BEGIN_REPEAT,
                run -> run.beginRepeat(requireCount("beginRepeat", times.getAsInt())));
    }

    /** Runs what comes before {@link #endRepeat} for ever. */
    public Chain beginForever() {
        return add("beginForever", Role.BEGIN_REPEAT, run -> run.beginRepeat(Long.MAX_VALUE));
    }

    /** Closes a {@link #beginRepeat} or {@link #beginForever}. */
    public Chain endRepeat() {
        return add("endRepeat", Role.END, ChainRun::endRepeat);
    }

    /** Runs what comes before {@link #endWhile} for as long as a test, asked before each round, holds. */
    public Chain beginWhile(BooleanSupplier test) {
        requireNonNull(test, "the test is null");
        return add("beginWhile", Role.BEGIN_WHILE, run -> run.skipBlockUnless(test.getAsBoolean()));
    }

    /** Closes a {@link #beginWhile}. */
    public Chain endWhile() {
        return add("endWhile", Role.END, ChainRun::backToBeginning);
    }

    /** Runs what comes before {@link #orElse} or {@link #endIf} if a test holds. */
    public Chain beginIf(BooleanSupplier test) {
        requireNonNull(test, "the test is null");
        return add("beginIf", Role.BEGIN_IF, run -> run.skipBlockUnless(test.getAsBoolean()));
    }

    /** Runs what comes before {@link #endIf} if the test did not hold. */
    public Chain orElse() {
        return add("orElse", Role.ELSE, run -> run.skipBlockUnless(false));
    }

    /** Closes a {@link #beginIf}. */
    public Chain endIf() {
        return add("endIf", Role.END, run -> {});
    }

    /** Waits, runs what comes before {@link #endInterval}, and does so again for ever, with no drift. */
    public Chain beginInterval(float seconds) {
        ScriptClock.requireSeconds("beginInterval", seconds);
        return beginInterval(() -> seconds);
    }

    /** The same with a time that is asked for in each round. */
    public Chain beginInterval(DoubleSupplier seconds) {
        return addTimed("beginInterval", Role.BEGIN_INTERVAL, seconds);
    }

    /** Closes a {@link #beginInterval}. */
    public Chain endInterval() {
        return add("endInterval", Role.END, ChainRun::backToBeginning);
    }

    /** Waits until later updates have covered a time. What they leave over counts for a timed wait that follows. */
    public Chain waitTime(float seconds) {
        ScriptClock.requireSeconds("waitTime", seconds);
        return waitTime(() -> seconds);
    }

    /** The same for a supplied time. */
    public Chain waitTime(DoubleSupplier seconds) {
        return addTimed("waitTime", Role.PLAIN, seconds);
    }

    /** Goes on this many updates later; 0 does not wait. */
    public Chain waitFrames(int frames) {
        requireCount("waitFrames", frames);
        return waitFrames(() -> frames);
    }

    /** The same for a supplied count. */
    public Chain waitFrames(IntSupplier frames) {
        requireNonNull(frames, "the count is null");
        return add("waitFrames", run -> run.wait.forFrames(requireCount("waitFrames", frames.getAsInt())));
    }

    /** Waits until a test holds. It is asked at once, and then once in each update. */
    public Chain waitUntil(BooleanSupplier test) {
        requireNonNull(test, "the test is null");
        return add("waitUntil", run -> run.wait.until(test));
    }

    /** Waits for a message of a type or a subtype that is sent from then on, and goes on in the next update. */
    public Chain waitForMessage(Class<?> type) {
        return waitForMessage(type, message -> true);
    }

    /** The same for one that passes a test. */
    public <T> Chain waitForMessage(Class<T> type, Predicate<? super Message<T>> test) {
        requireNonNull(type, "the message type is null");
        requireNonNull(test, "the test is null");
        return add("waitForMessage", run -> run.wait.forMessage(type, test));
    }

    /** Waits until all have finished. Those with no owner are added to the chain's and run, and end with the chain. */
    public Chain waitFor(Behaviour... behaviours) {
        return waitFor(List.of(behaviours));
    }

    /** The same for a collection, which is copied now. */
    public Chain waitFor(Collection<? extends Behaviour> behaviours) {
        List<Behaviour> all = List.copyOf(behaviours);
        return add("waitFor", run -> await(run, all, false));
    }

    /** The same for supplied behaviours. */
    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only copied
    public final Chain waitFor(Supplier<? extends Behaviour>... behaviours) {
        return addSupplied("waitFor", List.of(behaviours), false);
    }

    /** As {@link #waitFor(Behaviour...)}, but only until one has finished. The rest are then ended. */
    public Chain waitForFirst(Behaviour... behaviours) {
        return waitForFirst(List.of(behaviours));
    }

    /** The same for a collection, which is copied now. */
    public Chain waitForFirst(Collection<? extends Behaviour> behaviours) {
        List<Behaviour> all = List.copyOf(behaviours);
        return add("waitForFirst", run -> await(run, all, true));
    }

    /** The same for supplied behaviours. */
    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only copied
    public final Chain waitForFirst(Supplier<? extends Behaviour>... behaviours) {
        return addSupplied("waitForFirst", List.of(behaviours), true);
    }

    /** Ends the chain once a test holds. Wherever this stands, the test is asked first in every update. */
    public Chain abortIf(BooleanSupplier test) {
        requireUnstarted("abortIf");
        aborts.add(requireNonNull(test, "the test is null"));
        return this;
    }

    /** Copies another chain's commands and abort tests to the end. */
    public Chain append(Chain other) {
        return copy("append", other, commands.size(), aborts.size());
    }

    /** Copies another chain's commands and abort tests to the beginning. */
    public Chain prepend(Chain other) {
        return copy("prepend", other, 0, 0);
    }

    /**
     * Makes it go by real time, whatever the world's speed. So do the chains, tweens and functional behaviours that it
     * puts on its own owner.
     */
    public Chain realTime() {
        stateOf(this).realTime = true;
        return this;
    }

    /** Adds it to an object and runs it up to its first wait, as {@link GameObject#addBehaviourAndRun} does. */
    public Chain runOn(GameObject object) {
        return requireNonNull(object, "the object is null").addBehaviourAndRun(this);
    }

    /** The message that ended this run's latest {@link #waitForMessage}, or null. */
    public @Nullable Message<?> lastMessage() {
        return lastRun == null ? null : lastRun.wait.lastMessage;
    }

    @Override
    protected void onInit() {
        lastRun = new ChainRun(this, stateOf(this), commands, aborts);
    }

    @Override
    protected void onUpdate(float delta) {
        requireNonNull(lastRun).update(ScriptClock.step(stateOf(this), delta));
    }

    @Override
    protected void onFinish() {
        requireNonNull(lastRun).wait.cancel();
    }

    private static void queue(ChainRun run, Behaviour behaviour, GameObject object) {
        object.addBehaviour(behaviour);
        // What a menu's chain gives to an object of the game must still pause with the game.
        if (object.equals(run.state.node().object)) {
            stateOf(behaviour).inheritedRealTime |= stateOf(run.chain).isOnRealTime();
        }
    }

    private static void await(ChainRun run, List<Behaviour> behaviours, boolean firstOnly) {
        if (behaviours.contains(run.chain)) {
            throw new IllegalArgumentException("a chain cannot wait for itself");
        }
        List<BehaviourState> states = new ArrayList<>(behaviours.size());
        for (Behaviour each : behaviours) {
            states.add(each.hasOwner() ? stateOf(each) : nextStateOf(each));
        }
        run.wait.forBehaviours(states, firstOnly);
    }

    private Chain addTimed(String call, Role role, DoubleSupplier seconds) {
        requireNonNull(seconds, "the time is null");
        return add(call, role, run -> run.wait.forTime(ScriptClock.requireSeconds(call, seconds.getAsDouble())));
    }

    private Chain addSupplied(String call, List<Supplier<? extends Behaviour>> suppliers, boolean firstOnly) {
        return add(call, run -> {
            List<Behaviour> supplied = new ArrayList<>(suppliers.size());
            suppliers.forEach(supplier -> supplied.add(run.ask(supplier)));
            await(run, supplied, firstOnly);
        });
    }

    private Chain add(String call, Consumer<ChainRun> action) {
        return add(call, Role.PLAIN, action);
    }

    private Chain add(String call, Role role, Consumer<ChainRun> action) {
        requireUnstarted(call);
        commands.add(new ChainCommand(call, role, action));
        return this;
    }

    private Chain copy(String call, Chain other, int commandIndex, int abortIndex) {
        requireUnstarted(call);
        commands.addAll(commandIndex, requireNonNull(other, "the other chain is null").commands);
        aborts.addAll(abortIndex, other.aborts);
        return this;
    }

    private void requireUnstarted(String call) {
        if (lastRun != null) {
            throw new IllegalStateException(call + " cannot be called on " + name()
                    + ", a chain that has started; write all of it first, or append it to a new one");
        }
    }

    private static <T> Supplier<T> constant(T value, String ifNull) {
        requireNonNull(value, ifNull);
        return () -> value;
    }

    private static int requireCount(String call, int count) {
        if (count < 0) {
            throw new IllegalArgumentException(call + " was given " + count + ", but takes zero or more");
        }
        return count;
    }
}
