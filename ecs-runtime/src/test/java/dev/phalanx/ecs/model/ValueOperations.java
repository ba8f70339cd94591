package dev.phalanx.ecs.model;

import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Bag;
import dev.phalanx.ecs.model.Parts.Weather;
import java.util.ArrayList;
import java.util.List;

/** Hands out mutable values, changes them in place, and sets resources. Any sharing shows as another's change. */
final class ValueOperations {
    private final Trial trial;
    private final Dice dice;
    private final World world;
    private final Model model;
    private final BulkOperations bulk;

    ValueOperations(Trial trial, BulkOperations bulk) {
        this.trial = trial;
        this.bulk = bulk;
        dice = trial.dice;
        world = trial.world;
        model = trial.model;
    }

    void offer() {
        trial.offer(4, this::fillBag);
        trial.offer(1, this::giveBagsToAll);
        trial.offer(2, this::editResource);
    }

    private void fillBag() {
        ModelEntity entity = trial.pickEntity();
        int item = dice.below(100);
        if (entity.alive && entity.has(Bag.class)) {
            trial.note("put in the bag of", entity, item);
            world.get(entity.id, Bag.class).items().add(item);
            entity.components.put(Bag.class, entity.get(Bag.class).with(item));
        } else if (entity.alive) {
            trial.note("give a bag to", entity);
            Bag bag = new Bag(List.of(item));
            trial.agenda.callSingleEdit(() -> world.set(entity.id, bag.mutableCopy()), () -> model.set(entity, bag));
        }
    }

    private void giveBagsToAll() {
        if (!trial.isIn(Trial.Scope.LISTENER)) {
            Bag bag = new Bag(List.of(dice.below(100)));
            bulk.editAll("setAll " + bag, query -> query.setAll(bag.mutableCopy()), entity -> model.set(entity, bag));
        }
    }

    private void editResource() {
        int kind = dice.below(6);
        trial.note("edit a resource", kind);
        if (kind == 0) {
            Class<?> type = dice.oneIn(2) ? Bag.class : Weather.class;
            world.removeResource(type);
            model.resources.remove(type);
        } else if (kind < 3) {
            Weather weather = dice.pick(List.of(Weather.values()));
            world.setResource(weather);
            model.resources.put(Weather.class, weather);
        } else if (model.resources.get(Bag.class) instanceof Bag bag) {
            world.resource(Bag.class).items().add(kind);
            model.resources.put(Bag.class, bag.with(kind));
        } else {
            world.setResource(new Bag(new ArrayList<>()));
            model.resources.put(Bag.class, new Bag(List.of()));
        }
    }
}
