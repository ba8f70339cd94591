package dev.phalanx.ecs.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Verdict;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.WorldListener;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** What only one player's machine does must not change the ids or the order of loops, or the machines drift apart. */
class IndependenceTest {
    @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
    void localEntitiesChangeNoOrdinaryIdOrOrder(@ForAll long seed) {
        Game game = new Game(seed);
        LocalEffects effects = new LocalEffects(game, new Dice(~seed));

        assertThat(game.play(effects::editSome)).isEqualTo(new Game(seed).play(() -> {}));
    }

    @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
    void watchesChangeNoIdOrOrder(@ForAll long seed) {
        Game game = new Game(seed);
        Dice dice = new Dice(~seed);
        List<Watch> watches = new ArrayList<>();

        List<Long> watched = game.play(() -> {
            int index = dice.below(12);
            if (index == watches.size() && index < 4) {
                Watch watch = game.world.watch(dice.pick(game.rules).aspect()).changesOf(dice.pick(Parts.TYPES));
                watches.add(dice.oneIn(2) ? watch : watch.test(entity -> dice.pick(List.of(Verdict.values()))));
            } else if (index < watches.size() && dice.oneIn(3)) {
                watches.remove(index).close();
            } else if (index < watches.size()) {
                watches.get(index).clear();
            }
        });

        assertThat(watched).isEqualTo(new Game(seed).play(() -> {}));
    }

    @Property(tries = 50, seed = "1", shrinking = ShrinkingMode.OFF)
    void hooksAndListenersThatEditNothingChangeNoIdOrOrder(@ForAll long seed) {
        Game game = new Game(seed);
        Dice dice = new Dice(~seed);
        game.world.onRemove(dice.pick(Parts.TYPES), (entity, value) -> {});
        game.world.onAdd(dice.pick(Parts.TYPES), (entity, value) -> {});
        if (dice.oneIn(2)) {
            game.world.extensions().addListener(new WorldListener() {});
        }

        assertThat(game.play(() -> {})).isEqualTo(new Game(seed).play(() -> {}));
    }
}
