package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.requireEqual;

import dev.phalanx.ecs.EntitySet;
import java.util.ArrayList;
import java.util.List;

/** Opens, reads, walks, clears and closes watches, each at its own times. */
final class WatchOperations {
    private static final int MOST_WATCHES = 5;

    private final Trial trial;
    private final Dice dice;
    private final List<WatchPair> open = new ArrayList<>();

    WatchOperations(Trial trial) {
        this.trial = trial;
        dice = trial.dice;
    }

    void offer() {
        trial.offer(10, () -> {
            int index = dice.below(MOST_WATCHES);
            if (index < open.size()) {
                use(open.get(index));
            } else if (open.isEmpty() || dice.oneIn(4)) {
                open.add(new WatchPair(trial, trial.world::watch, true, false));
            }
        });
    }

    private void use(WatchPair pair) {
        int kind = dice.below(30);
        if (pair.expected.still) {
            trial.note("read, while it is walked,", pair.expected);
            pair.checkSets();
        } else if (kind == 0) {
            trial.note("close", pair.expected);
            pair.watch.close();
            open.remove(pair);
            trial.model.watches.remove(pair.expected);
        } else if (kind == 1) {
            pair.watchMoreWrites();
        } else if (kind < 5) {
            clear(pair);
        } else if (kind < 8) {
            read(pair);
            walk(pair);
        } else {
            read(pair);
            if (kind < 20) {
                clear(pair);
            }
        }
    }

    private void read(WatchPair pair) {
        trial.note("read", pair.expected);
        pair.catchUp(pair::checkSets);
    }

    private void clear(WatchPair pair) {
        trial.note("clear", pair.expected);
        pair.catchUp(pair.watch::clear);
        pair.expected.shown.clear();
    }

    private void walk(WatchPair pair) {
        trial.note("walk", pair.expected);
        EntitySet set = dice.pick(List.of(pair.watch.added(), pair.watch.changed(), pair.watch.removed()));
        List<Long> members = Comparison.listOf(set.toArray());
        List<Long> visited = new ArrayList<>();
        pair.expected.still = true;
        set.forEach(id -> trial.within(Trial.Scope.WATCH, () -> {
            visited.add(id);
            if (dice.below(members.size()) < 3) {
                trial.operateNested(trial.model.entity(id));
            }
        }));
        pair.expected.still = false;
        if (!pair.expected.tested) {
            pair.expected.catchUp();
        }
        requireEqual(visited, members, "the walk", pair.expected);
    }
}
