package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes and edits local entities beside a {@link Game}: by id at any time, and by query in a system of its own. */
final class LocalEffects {
    private record Spark(int age) {}

    private final Game game;
    private final World world;
    private final Dice dice;
    private final List<Long> locals = new ArrayList<>();

    LocalEffects(Game game, Dice dice) {
        this.game = game;
        this.dice = dice;
        world = game.world;
        world.addSystem(Phase.UPDATE, context -> {
            Query sparks = context.world().query(Aspect.all(Spark.class));
            return delta -> {
                sparks.forEach(row -> edit(row.entity()));
                switch (dice.below(4)) {
                    case 0 -> sparks.destroyAll();
                    case 1 -> sparks.setAll(new Health(1));
                    case 2 -> sparks.removeAll(Health.class);
                    default -> editSome();
                }
            };
        });
    }

    void editSome() {
        for (int left = dice.below(3); left > 0; left--) {
            locals.removeIf(entity -> !world.isAlive(entity));
            if (locals.isEmpty() || dice.oneIn(3)) {
                locals.add(spawn());
            } else {
                edit(dice.pick(locals));
            }
        }
    }

    private long spawn() {
        Template template = (dice.oneIn(2) ? dice.pick(game.shapes) : Shape.random(dice)).template();
        return switch (dice.below(4)) {
            case 0 -> world.spawnLocal(Parts.someValues(dice).toArray());
            case 1 -> world.spawnLocal(template);
            default ->
                world.spawnLocal(template.with(new Spark(0)), row -> {
                    edit(row.entity());
                    if (dice.oneIn(4)) {
                        locals.add(spawn());
                    }
                });
        };
    }

    private void edit(long local) {
        long ordinary = dice.pick(game.entities);
        switch (dice.below(10)) {
            case 0 -> world.destroy(local);
            case 1, 2 -> world.set(local, Parts.anyValue(dice));
            case 3 -> world.remove(local, dice.pick(Parts.TYPES));
            case 4 -> world.setParent(local, world.isAlive(ordinary) ? ordinary : Entity.NONE);
            case 5 -> world.set(local, Objects.requireNonNullElse(world.find(ordinary, Health.class), new Health(0)));
            case 6 -> world.setState(local, dice.below(1000));
            case 7 -> world.addTag(local, dice.pick(Parts.TAGS));
            case 8 -> world.setName(local, dice.pick(Parts.NAMES));
            default -> world.detach(local);
        }
    }
}
