package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;

import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.List;

/** Fixed steps and frames. Each runs a system that makes any operations, then one that has only commands. */
final class SystemOperations {
    private final Trial trial;
    private final CommandOperations commandOperations;
    private final Model model;
    private final Agenda agenda;
    /** The systems of the present call that have begun. */
    private int begun;

    SystemOperations(Trial trial, CommandOperations commandOperations) {
        this.trial = trial;
        this.commandOperations = commandOperations;
        model = trial.model;
        agenda = trial.agenda;
    }

    void offer(boolean watching) {
        for (Phase phase : List.of(Phase.FIXED, Phase.UPDATE)) {
            addFreeSystem(phase, watching);
            addDeclaredSystem(phase);
        }
        trial.offer(2, () -> run(true));
        trial.offer(1, () -> run(false));
    }

    private void addFreeSystem(Phase phase, boolean watching) {
        trial.world.addSystem(phase, context -> {
            context.world();
            WatchPair pair = watching ? new WatchPair(trial, context::watch, phase != Phase.FIXED, true) : null;
            return delta -> update(() -> {
                if (pair != null) {
                    pair.catchUp(pair::checkSets);
                }
                trial.operateNested(null);
                trial.operateNested(null);
                if (pair != null) {
                    pair.checkSets();
                    pair.expected.shown.clear();
                }
            });
        });
    }

    private void addDeclaredSystem(Phase phase) {
        trial.world.addSystem(phase, context -> {
            Commands commands = context.commands();
            Mapper<Health> healths = context.write(Health.class);
            return delta -> update(() -> {
                ModelEntity entity = trial.pickEntity();
                Health health = new Health(trial.dice.below(1000));
                trial.note("set", health, "on", entity, "without the world");
                // Such a system may replace a component, but not add one.
                agenda.call(() -> healths.set(entity.id, health), () -> {
                    if (entity.alive && entity.has(Health.class)) {
                        model.set(entity, health);
                    } else {
                        agenda.expectFailure();
                    }
                });
                if (trial.dice.oneIn(2)) {
                    commandOperations.drawBatch().accept(commands);
                }
            });
        });
    }

    private void update(Runnable body) {
        trial.within(Trial.Scope.SYSTEM, () -> {
            agenda.advancePastBody();
            begun++;
            body.run();
        });
    }

    private void run(boolean fixed) {
        trial.note(fixed ? "step" : "update");
        Runnable call = fixed ? trial.world::step : () -> trial.world.update(0);
        if (!trial.isOutermost()) {
            if (!trial.isIn(Trial.Scope.WATCH)) {
                agenda.call(call, agenda::expectFailure);
            }
            return;
        }
        begun = 0;
        model.inFixedStep = fixed;
        Runnable apply = trial.longEdits::applyCommands;
        RuntimeException thrown = agenda.call(call, apply, agenda.body, apply, agenda.body, apply);
        model.inFixedStep = false;
        model.steps += fixed ? 1 : 0;
        require(thrown != null || begun == 2, "the number of systems that ran is", begun);
    }
}
