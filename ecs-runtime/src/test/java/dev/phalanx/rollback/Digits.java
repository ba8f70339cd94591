package dev.phalanx.rollback;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** A game whose state spells the inputs of its timeline, and which sends each as an event. */
abstract class Digits {
    static final float STEP = 1 / 60f;

    record Spelled(String digits) {}

    record Beep(int digit) {}

    final World world = new World();
    final long entity = world.spawn(new Spelled(""));

    /** Each run of a step, with a mark on replays. */
    final List<String> runs = new ArrayList<>();

    final Rollback<Integer> rollback = Rollback.of(world, 4, (step, digit) -> {
        runs.add(step + (world.time().isReplay() ? "r" : ""));
        world.set(entity, new Spelled(spelled() + digit));
        world.send(new Beep(digit));
    });

    String spelled() {
        return world.get(entity, Spelled.class).digits();
    }

    void advance(int... digits) {
        for (int digit : digits) {
            rollback.advance(digit);
        }
    }

    List<Integer> listen(Phase phase, boolean confirmedOnly) {
        List<Integer> heard = new ArrayList<>();
        world.addSystem(phase, context -> {
            Inbox<Beep> beeps = confirmedOnly ? context.confirmedInbox(Beep.class) : context.inbox(Beep.class);
            return delta -> beeps.forEach(beep -> heard.add(beep.digit()));
        });
        return heard;
    }

    /** Runs a task in a system that has the world, at each turn of a phase. */
    void inPhase(Phase phase, Runnable task) {
        world.addSystem(phase, context -> {
            context.world();
            return delta -> task.run();
        });
    }
}
