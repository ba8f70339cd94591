package dev.phalanx.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Chain}, from its start to its end: where it is, and what it waits for. */
final class ChainRun {
    private static final int MOST_COMMANDS = 1_000_000;

    private enum Waiting {
        NOTHING,
        TIME,
        FRAMES,
        TEST,
        MESSAGE,
        ALL,
        FIRST
    }

    final Chain chain;
    @Nullable Message<?> lastMessage;

    private final ScriptClock clock;
    private final List<ChainCommand> commands;
    private final List<BooleanSupplier> aborts;
    private final int[] partners;

    /** By the index of each repeat's beginning. */
    private final long[] roundsLeft;

    /** The command that is being run, and the one after it. */
    private int current;

    private int next;
    private boolean ended;

    private Waiting waiting = Waiting.NOTHING;
    private double duration;

    /** The time counted towards the present timed wait; between waits, what the last one left over. */
    private double elapsed;

    private int framesLeft;
    private BooleanSupplier until = () -> true;
    private boolean messageCame;
    private final List<Behaviour> awaited = new ArrayList<>();
    private final List<Behaviour> started = new ArrayList<>();

    ChainRun(Chain chain, ScriptClock clock, List<ChainCommand> commands, List<BooleanSupplier> aborts) {
        this.chain = chain;
        this.clock = clock;
        this.commands = commands;
        this.aborts = aborts;
        partners = ChainCommand.partners(commands);
        roundsLeft = new long[commands.size()];
    }

    void update(float delta) {
        try {
            if (isAborted() || advance(delta)) {
                finishChain();
            }
        } catch (RuntimeException | Error e) {
            // To go on would run commands that rely on the failed one.
            if (!ended) {
                Scripts.finishAfter(e, chain);
            }
            throw e;
        }
    }

    /** Comes when the chain ends, by any route. */
    void end() {
        ended = true;
        Scripts.finishAll(List.copyOf(started));
    }

    /** False once a command has ended or detached the chain. */
    boolean isLive() {
        return !ended && chain.lifecycle() == Lifecycle.RUNNING;
    }

    void beginRepeat(long rounds) {
        if (rounds < 0) {
            throw new IllegalArgumentException("beginRepeat was given " + rounds + ", but takes zero or more");
        }
        roundsLeft[current] = rounds;
        skipBlockUnless(rounds > 0);
    }

    void endRepeat() {
        if (--roundsLeft[partners[current]] > 0) {
            next = partners[current] + 1;
        }
    }

    void skipBlockUnless(boolean enter) {
        if (!enter) {
            next = partners[current] + 1;
        }
    }

    void backToBeginning() {
        next = partners[current];
    }

    void waitTime(String call, double seconds) {
        duration = ScriptClock.requireSeconds(call, seconds);
        waiting = Waiting.TIME;
    }

    void waitFrames(int frames) {
        if (frames < 0) {
            throw new IllegalArgumentException("waitFrames was given " + frames + ", but takes zero or more");
        }
        framesLeft = frames;
        waiting = Waiting.FRAMES;
    }

    void waitUntil(BooleanSupplier test) {
        until = test;
        waiting = Waiting.TEST;
    }

    <T> void waitForMessage(Class<T> type, Predicate<? super Message<T>> test) {
        messageCame = false;
        waiting = Waiting.MESSAGE;
        chain.subscribe(type, message -> {
            if (test.test(message) && !ended) {
                messageCame = true;
                lastMessage = message;
                chain.unsubscribe(type);
            }
        });
    }

    void waitFor(List<Behaviour> behaviours, boolean firstOnly) {
        if (behaviours.contains(chain)) {
            throw new IllegalArgumentException("a chain cannot wait for itself");
        }
        waiting = firstOnly ? Waiting.FIRST : Waiting.ALL;
        awaited.addAll(behaviours);
        for (Behaviour behaviour : behaviours) {
            if (!ended && !behaviour.hasOwner()) {
                started.add(behaviour);
                clock.passOn(behaviour);
                if (isLive()) {
                    chain.owner().addBehaviourAndRun(behaviour);
                } else {
                    chain.owner().addBehaviour(behaviour);
                }
            }
        }
    }

    void add(Behaviour behaviour, GameObject object) {
        object.addBehaviour(behaviour);
        clock.passOn(behaviour);
    }

    private boolean isAborted() {
        for (int i = 0; i < aborts.size() && isLive(); i++) {
            if (aborts.get(i).getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    /** Runs commands until one waits, and tells whether the last is done. */
    private boolean advance(float delta) {
        if (waiting == Waiting.TIME) {
            elapsed += delta;
        } else {
            elapsed = 0;
            framesLeft = Math.max(0, framesLeft - 1);
        }
        for (int count = 1; isLive() && endWait() && isLive() && next < commands.size(); count++) {
            if (count == MOST_COMMANDS) {
                throw new IllegalStateException("the chain has come to a million commands in one update, at "
                        + ChainCommand.describe(commands, next) + "; put a wait into its loop");
            }
            current = next++;
            commands.get(current).action().accept(this);
        }
        return waiting == Waiting.NOTHING && next == commands.size();
    }

    /** Ends the present wait if it is over, and tells whether the chain may go on. */
    private boolean endWait() {
        boolean over =
                switch (waiting) {
                    case NOTHING -> true;
                    case TIME -> ScriptClock.hasPassed(duration, elapsed);
                    case FRAMES -> framesLeft == 0;
                    case TEST -> until.getAsBoolean();
                    case MESSAGE -> messageCame;
                    case ALL -> finishedCount() == awaited.size();
                    case FIRST -> finishedCount() > 0 || awaited.isEmpty();
                };
        if (!over) {
            return false;
        }
        if (waiting == Waiting.TIME) {
            elapsed = Math.max(0, elapsed - duration);
        }
        waiting = Waiting.NOTHING;
        if (!awaited.isEmpty()) {
            List<Behaviour> rest = List.copyOf(awaited);
            awaited.clear();
            started.clear();
            Scripts.finishAll(rest);
        }
        return true;
    }

    private int finishedCount() {
        int count = 0;
        for (int i = 0; i < awaited.size(); i++) {
            count += awaited.get(i).lifecycle() == Lifecycle.FINISHED ? 1 : 0;
        }
        return count;
    }

    /** A command may have ended this run and started the chain afresh. */
    private void finishChain() {
        if (!ended) {
            chain.finish();
        }
    }
}
