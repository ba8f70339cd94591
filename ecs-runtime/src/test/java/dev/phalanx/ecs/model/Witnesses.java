package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Game.Ping;
import dev.phalanx.ecs.model.Parts.Body;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.ArrayList;
import java.util.List;

/** FIXED systems beside a {@link Game}, which may run together and note all that they are shown. */
final class Witnesses {
    private final World world;
    private final List<List<Object>> notes = new ArrayList<>();

    Witnesses(Game game, Dice dice) {
        world = game.world;
        for (Rule rule : game.rules) {
            SystemHandle handle = world.addSystem(Phase.FIXED, context -> witness(context, rule, dice));
            if (dice.oneIn(2)) {
                handle.every((1.5f + dice.below(3)) / 60);
            }
        }
        world.addSystem(Phase.FIXED, Witnesses::ageing);
        if (dice.oneIn(2)) {
            // A restore runs it too, and what it sends then must not reach the simulation.
            world.onRemove(dice.pick(List.<Class<?>>of(Health.class, Body.class)), (entity, value) -> {
                if (!Entity.isLocal(entity)) {
                    world.send(new Ping(-entity));
                }
            });
        }
    }

    /** What each has noted since the last call. */
    List<List<Object>> takeNotes() {
        List<List<Object>> taken = notes.stream().map(List::copyOf).toList();
        notes.forEach(List::clear);
        return taken;
    }

    private EntitySystem witness(SystemContext context, Rule rule, Dice dice) {
        List<Object> noted = new ArrayList<>();
        notes.add(noted);
        Mapper<Health> healths = context.read(Health.class);
        Entities entities = context.entities();
        Query query = context.query(rule.aspect());
        Inbox<Ping> inbox = dice.oneIn(3) ? context.confirmedInbox(Ping.class) : context.inbox(Ping.class);
        Watch watch = context.watch(rule.aspect()).changesOf(dice.pick(Parts.TYPES));
        if (dice.oneIn(2)) {
            watch.changesOf(Health.class).test(entity -> ModelWatch.verdictOn(healths.find(entity)));
        }
        return delta -> {
            noted.add(delta);
            noted.add(Comparison.listOf(query.toArray()));
            noted.add(Comparison.listOf(watch.added().toArray()));
            noted.add(Comparison.listOf(watch.changed().toArray()));
            noted.add(Comparison.listOf(watch.removed().toArray()));
            if (rule.requires(Health.class)) {
                watch.removed().forEach(entity -> noted.add(watch.lastValue(entity, Health.class)));
            }
            inbox.forEach(noted::add);
            for (long entity : entities.findAllByName(Parts.NAMES.get(0))) {
                noted.add(List.of(entity, Comparison.listOf(entities.children(entity))));
            }
        };
    }

    private static EntitySystem ageing(SystemContext context) {
        IntField points = context.write(Health.class).intField("points");
        Query query = context.query(Aspect.all(Health.class));
        Commands commands = context.commands();
        return delta -> query.forEachParallel(row -> {
            if (points.get(row) % 97 == 0) {
                commands.destroy(row.entity());
                commands.spawn(new Health(points.get(row) + 3));
            } else if (points.get(row) % 3 != 0) {
                points.add(row, 1);
            }
        });
    }
}
