package dev.phalanx.scene;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One run of a {@link Chain}. A command may end it and start the chain afresh, so it asks only its own life. */
final class ChainRun {
    private static final int MOST_COMMANDS = 1_000_000;

    final Chain chain;
    final ChainWait wait;

    private final Life life;
    private final List<ChainCommand> commands;
    private final List<BooleanSupplier> aborts;
    private final int[] partners;

    /** By the index of each repeat's beginning. */
    private final long[] roundsLeft;

    /** The command that is being run. */
    private int current;

    private int next;

    ChainRun(Chain chain, List<ChainCommand> commands, List<BooleanSupplier> aborts) {
        this.chain = chain;
        this.commands = commands;
        this.aborts = aborts;
        life = Behaviour.lifeOf(chain);
        wait = new ChainWait(chain, life);
        partners = ChainCommand.partners(commands);
        roundsLeft = new long[commands.size()];
    }

    void update(float delta) {
        boolean done;
        try {
            done = isAborted() || advance(delta);
        } catch (Throwable e) {
            // To go on would run commands that rely on the failed one.
            Failures.add(e, life.end());
            throw e;
        }
        if (done) {
            Failures.rethrow(life.end());
        }
    }

    /** Asks one of the present command's suppliers. */
    <T> T ask(Supplier<? extends T> supplier) {
        T answer = supplier.get();
        if (answer == null) {
            throw new NullPointerException(
                    "the supplier of " + ChainCommand.describe(commands, current) + " gave null");
        }
        return answer;
    }

    void beginRepeat(long rounds) {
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

    void add(Behaviour behaviour, GameObject object) {
        object.addBehaviour(behaviour);
        // What a menu's chain gives to an object of the game must still pause with the game.
        if (object.equals(life.node().object)) {
            chain.clock.passOn(Behaviour.lifeOf(behaviour));
        }
    }

    void detachAll(Aspect aspect) {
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
        for (int i = 0; i < aborts.size() && life.awake; i++) {
            if (aborts.get(i).getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    /** Runs commands until one waits, or ends or detaches the chain. Tells whether the last is done. */
    private boolean advance(float delta) {
        wait.count(delta);
        for (int count = 1; life.awake && wait.tryEnd() && life.awake && next < commands.size(); count++) {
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
