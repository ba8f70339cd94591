package dev.phalanx.rollback;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Outbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** A clean game for two, which leans on all that a snapshot holds: ids, order, clocks, watches, inboxes and dice. */
final class Arena {
    record Moves(int left, int right) {}

    record Fighter(int x) {}

    record Shot(int fuse, @EntityId long owner) {}

    record Smoking() {}

    record Score(long value) {}

    record Bang(long step, long entity) {}

    record Spark() {}

    final World world;
    final List<Bang> heard = new ArrayList<>();
    private final long[] fighters;

    Arena(int threads) {
        world = World.builder().seed(7).threads(threads).build();
        fighters = new long[] {world.spawn(new Fighter(0)), world.spawn(new Fighter(9))};
        world.setResource(new Score(0));
        world.addSystem(Phase.FIXED, Arena::scoreBangs).every(3 / 60f);
        world.addSystem(Phase.FIXED, Arena::scoreShots).every(2 / 60f);
        world.addSystem(Phase.FIXED, Arena::burnFuses);
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<Bang> bangs = context.confirmedInbox(Bang.class);
            return delta -> bangs.forEach(heard::add);
        });
        world.addSystem(Phase.UPDATE, context -> {
            Watch shots = context.watch(Aspect.all(Shot.class));
            World whole = context.world();
            return delta -> shots.added().forEach(shot -> whole.setParent(whole.spawnLocal(new Spark()), shot));
        });
    }

    void apply(long step, Moves moves) {
        move(fighters[0], moves.left());
        move(fighters[1], moves.right());
    }

    private void move(long fighter, int move) {
        world.set(fighter, new Fighter(world.get(fighter, Fighter.class).x() + move));
        if (move == 2) {
            long shot = world.spawn(new Shot(1 + world.random().nextInt(9), fighter));
            world.setParent(shot, fighter);
            world.setName(shot, "shot");
            world.addTag(shot, "wave " + world.random().nextInt(50));
        }
    }

    private static EntitySystem burnFuses(SystemContext context) {
        IntField fuse = context.write(Shot.class).intField(Shot::fuse);
        Query shots = context.query(Aspect.all(Shot.class));
        Outbox<Bang> bangs = context.outbox(Bang.class);
        var time = context.time();
        var commands = context.commands();
        return delta -> shots.forEachParallel(row -> {
            fuse.add(row, -1);
            if (fuse.get(row) == 0) {
                bangs.send(new Bang(time.stepCount(), row.entity()));
            }
            age(commands, row.entity(), fuse.get(row));
        });
    }

    private static void age(Commands commands, long shot, int fuse) {
        switch (fuse) {
            case 0 -> commands.destroy(shot);
            case 2 -> commands.set(shot, new Smoking());
            case 4 -> commands.set(shot, new Fighter(fuse));
            default -> commands.setState(shot, fuse);
        }
    }

    private static EntitySystem scoreBangs(SystemContext context) {
        Inbox<Bang> bangs = context.inbox(Bang.class);
        var score = context.writeResource(Score.class);
        return delta -> bangs.forEach(bang -> score.set(new Score(score.get().value() * 31 + bang.entity())));
    }

    private static EntitySystem scoreShots(SystemContext context) {
        Watch shots = context.watch(Aspect.all(Shot.class)).changesOf(Shot.class);
        var score = context.writeResource(Score.class);
        return delta -> List.of(shots.added(), shots.changed(), shots.removed())
                .forEach(set ->
                        set.forEach(shot -> score.set(new Score(score.get().value() * 37 + shot + set.size()))));
    }
}
