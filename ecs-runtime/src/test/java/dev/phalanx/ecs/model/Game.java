package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Seeded play with ordinary entities, which notes every id that it gets and the order of every loop. */
final class Game {
    private static final int MOVES = 150;

    /** An event, and a resource. */
    record Ping(long number) {}

    final World world;
    final List<Long> entities = new ArrayList<>();
    final List<Rule> rules;
    final List<Shape> shapes;

    private Dice dice;
    private final List<Long> seen = new ArrayList<>();
    private Runnable interlude = () -> {};

    Game(long seed) {
        this(seed, new World());
    }

    Game(long seed, World world) {
        this.world = world;
        dice = new Dice(seed);
        rules = Stream.generate(() -> Rule.random(dice)).limit(4).toList();
        shapes = Stream.generate(() -> Shape.random(dice)).limit(3).toList();
        world.addSystem(Phase.FIXED, context -> {
            context.world();
            return delta -> {
                world.query(Aspect.all()).forEach(row -> seen.add(row.entity()));
                edit();
                loop();
            };
        });
    }

    /** Plays with something else done between the moves and in the turns of loops, and returns what it has seen. */
    List<Long> play(Runnable between) {
        return play(dice, MOVES, between);
    }

    /** The same with other dice. What it does follows from them, {@link #entities} and the simulation. */
    List<Long> play(Dice script, int moves, Runnable between) {
        dice = script;
        interlude = between;
        seen.clear();
        spawnMany(dice.pick(List.of(5, 30, 200)));
        for (int move = 0; move < moves; move++) {
            switch (dice.below(30)) {
                case 0, 1 -> world.step();
                case 2 -> world.update(1 / 60f);
                case 3 -> spawnMany(dice.below(20));
                case 4 -> editAll();
                default -> edit();
            }
        }
        world.step();
        // These are left for whatever comes next, with their rows unmoved and their news unread.
        for (int left = dice.below(8); left > 0; left--) {
            edit();
        }
        return List.copyOf(seen);
    }

    private void spawnMany(int count) {
        world.spawnMany(dice.pick(shapes).template(), count, row -> got(row.entity()));
    }

    private void got(long entity) {
        entities.add(entity);
        seen.add(entity);
    }

    private void loop() {
        world.query(dice.pick(rules).aspect()).forEach(row -> {
            seen.add(row.entity());
            if (dice.oneIn(8)) {
                edit();
            }
        });
    }

    private void editAll() {
        // Outside a fixed step the query has local entities too, but the game draws no dice for them.
        Query query = world.query(dice.pick(rules).aspect());
        Object value = Parts.anyValue(dice);
        if (dice.oneIn(5)) {
            query.destroyAll();
        } else if (dice.oneIn(2) && value.getClass().isRecord()) {
            query.setAll(value);
        } else {
            query.removeAll(value.getClass());
        }
    }

    private void edit() {
        interlude.run();
        long entity = dice.pick(entities);
        if (!world.isAlive(entity)) {
            entities.remove(entity);
            got(
                    dice.oneIn(2)
                            ? world.spawn(dice.pick(shapes).template())
                            : world.spawn(Parts.someValues(dice).toArray()));
            return;
        }
        switch (dice.below(12)) {
            case 0, 1 -> world.destroy(entity);
            case 2, 3, 4 -> world.set(entity, Parts.anyValue(dice));
            case 5, 6 -> world.remove(entity, dice.pick(Parts.TYPES));
            case 7 -> world.addTag(entity, dice.pick(Parts.TAGS));
            case 8 -> adopt(entity, dice.pick(entities));
            case 9 -> world.setName(entity, dice.pick(Parts.NAMES));
            default -> editRarely(entity);
        }
    }

    private void editRarely(long entity) {
        switch (dice.below(9)) {
            case 0 -> world.detach(entity);
            case 1 -> world.attach(entity);
            case 2 -> world.setState(entity, dice.pick(Parts.STATES));
            case 3 -> world.setFlag(entity, dice.pick(Parts.FLAGS));
            case 4 -> world.removeTag(entity, dice.pick(Parts.TAGS));
            case 5 -> world.send(new Ping(entity));
            case 6 -> world.setResource(new Ping(world.random().nextLong()));
            case 7 -> world.removeResource(Ping.class);
            default -> world.commands().set(entity, Parts.anyValue(dice));
        }
    }

    private void adopt(long child, long parent) {
        if (!world.isAlive(parent)) {
            return;
        }
        long above = parent;
        while (above != Entity.NONE && above != child) {
            above = world.parent(above);
        }
        world.setParent(child, above == child ? Entity.NONE : parent);
    }
}
