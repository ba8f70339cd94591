package dev.phalanx.scene.internal.script;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.internal.graph.BehaviourState;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One run of a {@link Chain}. A command may end it and start the chain afresh, so it asks only its own state. */
public final class ChainRun {
    private static final int MOST_COMMANDS = 1_000_000;

    public final Chain chain;
    public final ChainWait wait;

    public final BehaviourState state;
    private final List<ChainCommand> commands;
    private final List<BooleanSupplier> aborts;
    private final int[] partners;

    /** By the index of each repeat's beginning. */
    private final long[] roundsLeft;

    /** The command that is being run. */
    private int current;

    private int next;

    public ChainRun(Chain chain, BehaviourState state, List<ChainCommand> commands, List<BooleanSupplier> aborts) {

        this.chain = chain;
        this.commands = commands;
        this.aborts = aborts;
        this.state = state;
        wait = new ChainWait(state);
        partners = ChainCommand.partners(commands);
        roundsLeft = new long[commands.size()];
    }

    public void update(float delta) {
        boolean done;
        try {
            done = isAborted() || advance(delta);
        } catch (Throwable e) {
            // To go on would run commands that rely on the failed one.
            Failures.add(e, state.end());
            throw e;
        }
        if (done) {
            Failures.rethrow(state.end());
        }
    }

    /** Asks one of the present command's suppliers. */
    public <T> T ask(Supplier<? extends T> supplier) {
        T answer = supplier.get();
        if (answer == null) {
            throw new NullPointerException(
                    "the supplier of " + ChainCommand.describe(commands, current) + " gave null");
        }
        return answer;
    }

    public void beginRepeat(long rounds) {
        roundsLeft[current] = rounds;
        skipBlockUnless(rounds > 0);
    }

    public void endRepeat() {
        if (--roundsLeft[partners[current]] > 0) {
            next = partners[current] + 1;
        }
    }

    public void skipBlockUnless(boolean enter) {
        if (!enter) {
            next = partners[current] + 1;
        }
    }

    public void backToBeginning() {
        next = partners[current];
    }

    public void detachAll(Aspect aspect) {
        World world = chain.scene().world();
        Throwable failure = null;
        for (long entity : world.query(aspect).toArray()) {
            if (world.isAlive(entity) && !world.extensions().isPinned(entity)) {
                failure = Failures.attempt(failure, () -> world.detach(entity));
            }
        }
        Failures.rethrow(failure);
    }

    private boolean isAborted() {
        for (int i = 0; i < aborts.size() && state.awake; i++) {
            if (aborts.get(i).getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    /** Runs commands until one waits, or ends or detaches the chain. Tells whether the last is done. */
    private boolean advance(float delta) {
        wait.count(delta);
        for (int count = 1; state.awake && wait.tryEnd() && state.awake && next < commands.size(); count++) {
            if (count == MOST_COMMANDS) {
                throw new IllegalStateException("the chain has come to a million commands in one update, at "
                        + ChainCommand.describe(commands, next) + "; put a wait into its loop");
            }
            current = next++;
            commands.get(current).action().accept(this);
        }
        return !wait.isWaiting() && next == commands.size();
    }
}
