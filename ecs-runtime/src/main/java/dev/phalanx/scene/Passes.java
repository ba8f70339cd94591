package dev.phalanx.scene;

import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.objects.ObjectLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the behaviours in FIXED and UPDATE. */
final class Passes {
    /** The share of a step that may be missing from a full period, since neither is exact in floats. */
    private static final double TOLERANCE = 1e-4;

    private static final int MOST_NESTED_STARTS = 200;

    private final Scene scene;
    private final double stepsPerSecond;

    private final Roster roster;

    /** The queued behaviours that may have an attached owner. */
    private final ObjectLinkedOpenHashSet<Life> expected = new ObjectLinkedOpenHashSet<>();

    /** The turn whose {@code onUpdate} is running, or -1. */
    private int current = -1;

    private int nestedStarts;

    /** The life of that turn if it has ended, for then the roster has let it go. */
    private @Nullable Life endedInTurn;

    Passes(Scene scene) {
        this.scene = scene;
        roster = scene.roster;
        // 1 / 60f is not quite a sixtieth, and the difference would add up.
        double exact = 1.0 / scene.world.time().fixedStep();
        stepsPerSecond = Math.abs(exact - Math.rint(exact)) < exact * 1e-7 ? Math.rint(exact) : exact;
    }

    /** A behaviour that starts may start others at once, each of which takes more of the stack. */
    void startAndRun(GameObject owner, Behaviour behaviour) {
        if (nestedStarts == MOST_NESTED_STARTS) {
            throw new IllegalStateException("behaviour " + behaviour.name() + " cannot run now: " + MOST_NESTED_STARTS
                    + " behaviours are starting one inside another, which is the limit; queue it with"
                    + " addBehaviour, or put the steps of nested chains into one with append");
        }
        nestedStarts++;
        try {
            owner.queue(behaviour).startAndRun();
        } finally {
            nestedStarts--;
        }
    }

    void expectStart(Life life) {
        expected.add(life);
    }

    void forgetStart(Life life) {
        expected.remove(life);
    }

    void noteEnding(Life life) {
        if (current >= 0 && roster.lifeAt(current) == life) {
            endedInTurn = life;
        }
        roster.noteEnding(life);
    }

    boolean isUpdating(Behaviour behaviour) {
        return current >= 0 && updating().behaviour == behaviour;
    }

    void update(float delta) {
        scene.delays.advance(delta);
        begin();
        @Nullable Behaviour[] due = roster.turns;
        try {
            for (int i = 0, end = roster.size; i < end; i++) {
                Behaviour behaviour = due[i];
                if (behaviour != null) {
                    current = i;
                    behaviour.onUpdate(delta);
                }
            }
        } catch (Throwable e) {
            throw Failures.unchecked(updating().named("onUpdate", e));
        } finally {
            current = -1;
            endedInTurn = null;
        }
        scene.delays.runDue();
    }

    void step() {
        if (scene.world.time().isReplay()) {
            return;
        }
        begin();
        for (int i = 0; i < roster.withFrequency.size(); i++) {
            Life life = roster.withFrequency.get(i);
            if (life.awake) {
                life.steps++;
                runPeriods(life);
            }
        }
    }

    private void runPeriods(Life life) {
        life.calls++;
        try {
            // A callback may change the frequency, which starts the count again.
            while (life.awake && isPeriodFull(life)) {
                life.periods++;
                life.behaviour.onFixedUpdate(1 / Behaviour.frequencyOf(life.behaviour));
            }
        } catch (Throwable e) {
            throw Failures.unchecked(life.named("onFixedUpdate", e));
        } finally {
            life.calls--;
        }
    }

    private boolean isPeriodFull(Life life) {
        double covered = (life.steps + TOLERANCE) * Behaviour.frequencyOf(life.behaviour);
        return life.steps > 0 && covered >= (life.periods + 1) * stepsPerSecond;
    }

    private Life updating() {
        Life life = roster.lifeAt(current);
        return Objects.requireNonNull(life != null ? life : endedInTurn);
    }

    private void begin() {
        Failures.rethrow(scene.notices.release(null));
        if (!expected.isEmpty()) {
            startQueued();
        }
        scene.post.deliverEvents();
        roster.refresh();
    }

    /** Each stays expected until it starts, so a failure loses none. */
    private void startQueued() {
        expected.removeIf(life -> !scene.isShown(life.node().entity));
        List<Life> starting = new ArrayList<>(expected);
        scene.tree.sort(starting);
        for (Life life : starting) {
            scene.runAsCaused(life.queuedInStep, life::start);
        }
    }
}
