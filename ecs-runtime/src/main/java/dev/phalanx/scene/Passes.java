package dev.phalanx.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the behaviours in FIXED and UPDATE, from flat lists that are made again only after a change. */
final class Passes {
    /** The share of a step that may be missing from a full period, since neither is exact in floats. */
    private static final double TOLERANCE = 1e-4;

    private final Scene scene;
    private final double stepsPerSecond;

    /** The behaviours that were awake at the last listing, in tree order. */
    private final List<Life> listed = new ArrayList<>();

    private final List<Life> withFrequency = new ArrayList<>();
    private final List<Life> queued = new ArrayList<>();

    /** The same as {@link #listed}, with null for those that have since stopped. */
    private @Nullable Behaviour[] turns = new Behaviour[0];

    private long listing;
    private boolean changed;
    private boolean startDue;

    /** The turn whose {@code onUpdate} is running, or -1. */
    private int current = -1;

    Passes(Scene scene) {
        this.scene = scene;
        // 1 / 60f is not quite a sixtieth, and the difference would add up.
        double exact = 1.0 / scene.world.time().fixedStep();
        stepsPerSecond = Math.abs(exact - Math.rint(exact)) < exact * 1e-7 ? Math.rint(exact) : exact;
    }

    void expectChange() {
        changed = true;
    }

    void expectStart() {
        startDue = true;
    }

    void noteWaking(Life life) {
        changed = true;
        if (life.listing == listing && listing != 0) {
            turns[life.turn] = life.awake ? life.behaviour : null;
        }
    }

    boolean isUpdating(Behaviour behaviour) {
        return current >= 0 && listed.get(current).behaviour == behaviour;
    }

    void update(float delta) {
        scene.delays.advance(delta);
        begin();
        @Nullable Behaviour[] due = turns;
        try {
            for (int i = 0, end = listed.size(); i < end; i++) {
                Behaviour behaviour = due[i];
                if (behaviour != null) {
                    current = i;
                    behaviour.onUpdate(delta);
                }
            }
        } catch (Throwable e) {
            throw Failures.unchecked(listed.get(current).named("onUpdate", e));
        } finally {
            current = -1;
        }
        scene.delays.runDue();
    }

    void step() {
        if (scene.world.time().isReplay()) {
            return;
        }
        begin();
        for (int i = 0; i < withFrequency.size(); i++) {
            Life life = withFrequency.get(i);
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

    private void begin() {
        Failures.rethrow(scene.notices.release(null));
        if (startDue) {
            startQueued();
        }
        scene.post.deliverEvents();
        if (changed) {
            list();
        }
    }

    private void startQueued() {
        startDue = false;
        scene.tree.listAll(queued);
        queued.removeIf(life -> !life.isQueued() || !scene.isShown(life.node().entity));
        try {
            queued.forEach(Life::start);
        } catch (RuntimeException | Error e) {
            startDue = true;
            throw e;
        } finally {
            queued.clear();
        }
    }

    private void list() {
        changed = false;
        listing++;
        Arrays.fill(turns, 0, listed.size(), null);
        listed.clear();
        withFrequency.clear();
        scene.tree.listAll(listed);
        if (turns.length < listed.size()) {
            turns = new Behaviour[listed.size() + listed.size() / 2];
        }
        int count = 0;
        for (int i = 0; i < listed.size(); i++) {
            Life life = listed.get(i);
            if (life.awake) {
                life.listing = listing;
                life.turn = count;
                listed.set(count, life);
                turns[count++] = life.behaviour;
                if (Behaviour.frequencyOf(life.behaviour) > 0) {
                    withFrequency.add(life);
                }
            }
        }
        while (listed.size() > count) {
            listed.remove(listed.size() - 1);
        }
    }
}
