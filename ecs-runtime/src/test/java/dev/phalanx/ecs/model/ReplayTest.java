package dev.phalanx.ecs.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.StoreInvariants;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * After a restore the same script gives the same ids, orders, watch sets, events and checksums as in a world that was
 * never restored. {@code -Dphalanx.replays=5000} runs that many games.
 */
class ReplayTest {
    private static final int TRIES = 20;
    private static final int GAMES = Integer.getInteger("phalanx.replays", 60);

    private record Scar(int depth) {}

    private record Loot(String name) {}

    private record Cursed() {}

    /** A snapshot, with the game's own list of entities. */
    private record Moment(Snapshot snapshot, long checksum, List<Long> entities) {}

    private record Outcome(List<Long> seen, List<List<Object>> notes, List<Long> checksums) {}

    @Property(tries = TRIES, seed = "1", shrinking = ShrinkingMode.OFF)
    void aRestoredWorldRepeatsItself(@ForAll long seed) {
        new SplittableRandom(seed).longs(Math.max(1, GAMES / TRIES)).parallel().forEach(game -> {
            try {
                replay(game);
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("in the game with seed " + game + ": " + e, e);
            }
        });
    }

    private static void replay(long seed) {
        Dice dice = new Dice(~seed);
        // A short opening leaves most tables for the future to make.
        int opening = dice.pick(List.of(0, 10, 100));
        try (Player straight = new Player(seed, 1, null);
                Player player = new Player(seed, dice.pick(List.of(1, 3)), dice)) {
            assertThat(player.play(seed + 1, opening)).isEqualTo(straight.play(seed + 1, opening));
            Moment start = player.keep(null);
            assertThat(start.checksum()).isEqualTo(straight.keep(null).checksum());
            Outcome first = straight.play(seed + 2, 60);
            long checksumBetween = straight.keep(null).checksum();
            Outcome second = straight.play(seed + 3, 60);

            if (dice.oneIn(2)) {
                assertThat(player.play(seed + 2, 60)).isEqualTo(first);
            }
            player.wander();
            Moment astray = player.keep(null);
            player.wander();
            player.returnTo(start);
            assertThat(player.play(seed + 2, 60)).isEqualTo(first);

            Moment between = player.keep(astray.snapshot());
            assertThat(between.checksum()).isEqualTo(checksumBetween);
            player.returnTo(start);
            player.wander();
            player.returnTo(between);
            assertThat(player.play(seed + 3, 60)).isEqualTo(second);
            player.returnTo(start);
            assertThat(player.play(seed + 2, 60)).isEqualTo(first);
        }
    }

    private static final class Player implements AutoCloseable {
        private final World world;
        private final Game game;
        private final Witnesses witnesses;
        private final Dice dice;
        private final Runnable localEdits;
        private int interludes;

        /** Without dice of its own it has no local entities. */
        Player(long seed, int threads, Dice dice) {
            this.dice = dice;
            world = Copying.FRESH_INSTANCE
                    .applyTo(World.builder())
                    .seed(seed)
                    .threads(threads)
                    .build();
            game = new Game(seed, world);
            witnesses = new Witnesses(game, new Dice(seed));
            localEdits = dice == null ? () -> {} : new LocalEffects(game, dice)::editSome;
        }

        Outcome play(long script, int moves) {
            List<Long> checksums = new ArrayList<>();
            interludes = 0;
            witnesses.takeNotes();
            List<Long> seen = game.play(new Dice(script), moves, () -> {
                localEdits.run();
                if (++interludes % 16 == 0 && !world.extensions().inLoop()) {
                    checksums.add(world.checksum());
                }
            });
            return new Outcome(seen, witnesses.takeNotes(), checksums);
        }

        Moment keep(Snapshot into) {
            Snapshot snapshot = into == null ? world.snapshot() : world.snapshot(into);
            return new Moment(snapshot, world.checksum(), List.copyOf(game.entities));
        }

        void returnTo(Moment moment) {
            world.restore(moment.snapshot());
            game.entities.clear();
            game.entities.addAll(moment.entities());
            StoreInvariants.check(world, Parts.TEMPLATE_TEXT::equals);
            assertThat(world.checksum()).isEqualTo(moment.checksum());
            assertThat(moment.snapshot().checksum()).isEqualTo(moment.checksum());
            localEdits.run();
        }

        /** Goes where no script does. */
        void wander() {
            for (int left = dice.below(6); left > 0; left--) {
                switch (dice.below(8)) {
                    case 0 -> world.trim();
                    case 1 -> world.clear();
                    case 2 -> world.spawnMany(Template.of(new Health(1)), 3000);
                    case 3 ->
                        world.addSystem(Phase.FIXED, context -> {
                            context.watch(Aspect.all(Health.class)).changesOf(Health.class);
                            return delta -> {};
                        });
                    case 4, 5 -> scramble();
                    default -> play(dice.below(Integer.MAX_VALUE), 30);
                }
            }
        }

        /** Brings in new types, and enough new tags and states that the old ones lose their numbers. */
        private void scramble() {
            for (long entity : world.query(Aspect.all()).toArray()) {
                if (!Entity.isLocal(entity) && dice.oneIn(2)) {
                    world.set(entity, dice.pick(List.of(new Scar(1), new Loot("gold"), new Cursed())));
                    world.remove(entity, dice.pick(Parts.TYPES));
                    world.addTag(entity, "tag " + dice.below(1000));
                    world.setState(entity, dice.below(1000));
                    world.setParent(world.spawnLocal(new Scar(2)), entity);
                }
                Parts.TAGS.forEach(tag -> world.removeTag(entity, tag));
            }
        }

        @Override
        public void close() {
            world.close();
        }
    }
}
