package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.StoreInvariants;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Body;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes a few snapshots, fills them again, restores them in any order, and sums the world. */
final class SnapshotOperations {
    private static final int MOST_SNAPSHOTS = 4;

    /** A snapshot and its model. */
    private static final class Kept {
        Snapshot snapshot;
        ModelSnapshot expected;
        List<Long> order;
    }

    private final Trial trial;
    private final Dice dice;
    private final World world;
    private final Model model;
    private final Agenda agenda;
    private final List<Kept> kept = new ArrayList<>();
    private final Map<List<Object>, Long> checksums = new HashMap<>();
    private final Map<Long, List<Object>> summed = new HashMap<>();
    private final Set<Body> copies = Collections.newSetFromMap(new IdentityHashMap<>());

    SnapshotOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
        world = trial.world;
        model = trial.model;
        agenda = trial.agenda;
    }

    void offer() {
        trial.offer(6, () -> {
            int kind = dice.below(6);
            if (kind == 0) {
                sum();
            } else if (kind < 3 || kept.isEmpty()) {
                take();
            } else {
                Kept chosen = dice.pick(kept);
                do {
                    restore(chosen);
                } while (dice.oneIn(8));
            }
        });
    }

    private boolean isMidEdit() {
        return model.inLoop() || trial.areHooksHeld();
    }

    private void sum() {
        trial.note("checksum");
        if (isMidEdit()) {
            agenda.call(world::checksum, agenda::expectFailure);
        } else {
            checkSum(world.checksum(), new ModelSnapshot(model));
        }
    }

    /** Two checksums are equal if and only if their facts are. */
    private void checkSum(long checksum, ModelSnapshot state) {
        List<Object> facts = state.facts();
        requireEqual(checksum, checksums.computeIfAbsent(facts, key -> checksum), "the checksum", facts);
        requireEqual(facts, summed.computeIfAbsent(checksum, key -> facts), "the world", checksum);
    }

    private void take() {
        int index = dice.below(MOST_SNAPSHOTS);
        Kept target = index < kept.size() ? kept.get(index) : new Kept();
        boolean reusing = index < kept.size() && !dice.oneIn(4);
        trial.note(reusing ? "snapshot into" : "snapshot as", Math.min(index, kept.size()));
        Runnable call = () -> target.snapshot = reusing ? world.snapshot(target.snapshot) : world.snapshot();
        if (isMidEdit()) {
            agenda.call(call, agenda::expectFailure);
            return;
        }
        RuntimeException thrown =
                agenda.call(call, trial.isIn(Trial.Scope.SYSTEM) ? () -> {} : trial.longEdits::applyCommands, () -> {
                    if (!agenda.isFailing() && lacksCopier()) {
                        agenda.expectFailure();
                    }
                });
        if (thrown == null) {
            target.expected = new ModelSnapshot(model);
            target.order = visitingOrder();
            requireEqual(target.snapshot.size(), target.expected.entities.size(), "the size", "a snapshot");
            requireEqual(target.snapshot.stepCount(), model.steps, "the step count", "a snapshot");
            if (index >= kept.size()) {
                kept.add(target);
            }
        }
    }

    private boolean lacksCopier() {
        boolean held = model.living.stream().anyMatch(entity -> !entity.isLocal() && entity.has(Body.class));
        // One that a hook has freed is not copied.
        boolean departed = !model.hooks.concern(Body.class)
                && model.watches.stream().anyMatch(watch -> watch.rewindsLastValue(Body.class));
        return trial.copying == Copying.NO_COPIER && (held || departed);
    }

    private void restore(Kept source) {
        trial.note("restore", kept.indexOf(source));
        Runnable call = () -> world.restore(source.snapshot);
        if (isMidEdit() || model.inFixedStep) {
            agenda.call(call, agenda::expectFailure);
            return;
        }
        agenda.call(call, trial.longEdits::applyCommands, () -> {
            ModelRestore restore = new ModelRestore(model, source.expected);
            if (agenda.isFailing() || restore.isRefused()) {
                agenda.expectFailure();
            } else {
                replace(restore, source);
            }
        });
        StoreInvariants.check(world, Parts.TEMPLATE_TEXT::equals);
        trial.comparison.checkAllById();
        if (dice.oneIn(2)) {
            model.living.forEach(trial.comparison::checkLists);
            trial.rules.forEach(trial.comparison::checkQuery);
            checkSum(source.snapshot.checksum(), source.expected);
            sum();
        }
    }

    /** Comes when the world has been restored, and before any callback has edited it. */
    private void replace(ModelRestore restore, Kept source) {
        if (restore.isExact()) {
            requireEqual(visitingOrder(), source.order, "the visiting order", "a restored world");
        }
        Map<Body, Body> copied = new IdentityHashMap<>();
        List<ModelEntity> orphans =
                restore.run((entity, stored) -> copied.computeIfAbsent(stored, key -> bodyOf(entity, stored)));
        requireEqual(world.time().stepCount(), model.steps, "the step count", "a restored world");
        for (ModelEntity entity : model.byId.values()) {
            require(entity.alive || !world.isAlive(entity.id), "a restore has left alive", entity);
        }
        agenda.surviveCallbacks();
        model.restoring = true;
        agenda.next(() -> model.tell("restored", Entity.NONE), agenda.editIsWhole);
        agenda.nextForEach(orphans, orphan -> {
            if (orphan.alive) {
                agenda.next(() -> trial.longEdits.destroy(List.of(orphan)), agenda.editIsWhole);
            }
        });
        agenda.next(agenda.editIsWhole, () -> model.restoring = false);
    }

    private Body bodyOf(ModelEntity entity, Body stored) {
        if (trial.copying != Copying.FRESH_INSTANCE) {
            return stored;
        }
        Body body = world.get(entity.id, Body.class);
        require(body != stored && body.origin == stored.origin && copies.add(body), "a body is no fresh copy", entity);
        return body;
    }

    private List<Long> visitingOrder() {
        return Arrays.stream(world.query(Aspect.all()).toArray())
                .filter(id -> !Entity.isLocal(id))
                .boxed()
                .toList();
    }
}
