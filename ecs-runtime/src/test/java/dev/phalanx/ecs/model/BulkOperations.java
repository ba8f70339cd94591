package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.StoreInvariants;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.function.Consumer;

/** Edits of all matches, or of the whole world. */
final class BulkOperations {
    private final Trial trial;
    private final Dice dice;
    private final World world;
    private final Model model;

    BulkOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
        world = trial.world;
        model = trial.model;
    }

    void offer() {
        trial.offer(3, () -> {
            // In a listener, hooks of the edit that it hears of may run at any of the turns, or at none.
            if (!trial.isIn(Trial.Scope.LISTENER)) {
                editMany();
            }
        });
        trial.offer(1, this::trim);
    }

    private void editMany() {
        int kind = dice.below(24);
        Object value = Parts.anyValue(dice);
        Class<?> type = value.getClass();
        if (kind == 0) {
            trial.note("clear");
            boolean observed = model.isObserved();
            trial.agenda.call(world::clear, trial.longEdits::clear);
            adoptFreeSlotsUnless(observed);
        } else if (kind < 5) {
            boolean observed = model.isObserved();
            editAll("destroyAll", Query::destroyAll, entity -> trial.longEdits.destroy(List.of(entity)));
            adoptFreeSlotsUnless(observed);
        } else if (kind < 13 || !type.isRecord()) {
            editAll("removeAll " + type, query -> query.removeAll(type), entity -> model.remove(entity, type));
        } else {
            editAll("setAll " + value, query -> query.setAll(value), entity -> model.set(entity, value));
        }
    }

    void editAll(String what, Consumer<Query> onWorld, Consumer<ModelEntity> onModel) {
        Rule rule = trial.pickRule();
        trial.note(what, rule);
        // Asking for the order makes rows move, so it is left out where nothing can see it.
        List<ModelEntity> order = model.isObserved() ? trial.comparison.checkQuery(rule) : model.find(rule);
        trial.agenda.call(
                () -> onWorld.accept(world.query(rule.aspect())), () -> trial.longEdits.editAll(rule, order, onModel));
    }

    private void adoptFreeSlotsUnless(boolean observed) {
        if (!observed) {
            model.ids(false).adoptOrder(StoreInvariants.freeSlots(world, false));
            model.ids(true).adoptOrder(StoreInvariants.freeSlots(world, true));
        }
    }

    private void trim() {
        trial.note("trim");
        trial.agenda.call(world::trim, () -> {
            if (model.inLoop()) {
                trial.agenda.expectFailure();
            }
        });
    }
}
