package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Selected;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WatchTest {
    private record Item(String kind) {}

    private final World world = new World();
    private final IntField points = world.mapper(Health.class).intField("points");
    private final List<String> log = new ArrayList<>();

    private Watch clearedWatch() {
        Watch watch = world.watch(Aspect.all(Health.class)).changesOf(Health.class);
        watch.clear();
        return watch;
    }

    @Test
    void aLoopOverManyRowsChangesEachEntityThatWasNotAddedInAnyOrderOfRows() {
        Random random = new Random(7);
        for (int round = 0; round < 40; round++) {
            try (World game = new World()) {
                IntField health = game.mapper(Health.class).intField("points");
                Query all = game.query(Aspect.all(Health.class));
                long[] ids = LongStream.generate(() -> game.spawn(new Label("new")))
                        .limit(400)
                        .toArray();
                Watch watch = game.watch(Aspect.all(Health.class)).changesOf(Health.class);
                // The rows are in the order of their ids, but for a few swaps with near and far rows.
                for (int swaps = round % 5; swaps > 0; swaps--) {
                    int row = random.nextInt(300);
                    LongArrays.swap(ids, row, row + random.nextInt(100));
                }
                int old = round % 2 == 0 ? ids.length : random.nextInt(ids.length);
                for (int i = 0; i < ids.length; i++) {
                    game.set(ids[i], new Health(0));
                    assertThat(all.count()).isEqualTo(i + 1);
                    if (i < old) {
                        watch.clear();
                    }
                }

                all.forEach(row -> health.add(row, 1));

                assertThat(watch.changed().toArray())
                        .isEqualTo(Arrays.stream(ids, 0, old).sorted().toArray());
                assertThat(watch.added().toArray()).isEqualTo(Arrays.copyOfRange(ids, old, ids.length));
            }
        }
    }

    @Test
    void theThreeSystemsOfTheAcceptanceTable() {
        Mapper<Item> items = world.mapper(Item.class);
        world.addSystem(Phase.UPDATE, context -> {
            Watch watch = context.watch(Aspect.all(Item.class));
            return delta -> {
                watch.removed()
                        .forEach(gone ->
                                log.add("-" + watch.lastValue(gone, Item.class).kind()));
                watch.added().forEach(item -> log.add("+" + items.get(item).kind()));
            };
        });
        world.addSystem(Phase.UPDATE, context -> {
            World own = context.world();
            Watch watch = context.watch(Aspect.all(Item.class))
                    .test(item -> items.get(item).kind().endsWith("bar") ? Verdict.DROP : Verdict.TRACK);
            return delta -> watch.added().forEach(item -> {
                String kind = items.get(item).kind();
                own.destroy(item);
                offer(kind + "bar");
            });
        });
        world.addSystem(Phase.UPDATE, context -> {
            Watch watch = context.watch(Aspect.all(Item.class));
            return delta -> watch.changed()
                    .forEach(item -> log.add("~" + items.get(item).kind()));
        });

        assertThat(threeUpdatesAfter("iron")).containsExactly("+iron", "-iron +ironbar", "");
        assertThat(threeUpdatesAfter("tin", "gold")).containsExactly("+tin +gold", "-tin -gold +tinbar +goldbar", "");
        assertThat(threeUpdatesAfter("tinbar")).containsExactly("~tinbar", "", "");
        assertThat(threeUpdatesAfter("iron")).containsExactly("+iron ~ironbar", "-iron", "");
    }

    private void offer(String kind) {
        Arrays.stream(world.query(Aspect.all(Item.class)).toArray())
                .filter(item -> world.get(item, Item.class).kind().equals(kind))
                .findFirst()
                .ifPresentOrElse(world::touch, () -> world.spawn(new Item(kind)));
    }

    private List<String> threeUpdatesAfter(String... kinds) {
        Arrays.stream(kinds).forEach(this::offer);
        return Stream.generate(() -> {
                    log.clear();
                    world.update(0);
                    return String.join(" ", log);
                })
                .limit(3)
                .toList();
    }

    @Test
    void everyRouteOfWritingIsAChange() {
        long[] ids = Fixtures.spawnHealths(world, 9);
        world.set(ids[7], new Selected());
        Watch watch = clearedWatch();
        Mapper<Health> mapper = world.mapper(Health.class);

        world.set(ids[0], new Health(0));
        mapper.set(ids[1], new Health(0));
        points.add(ids[2], 0);
        world.touch(ids[3]);
        world.query(Aspect.all(Health.class)).forEach(row -> {
            switch (points.get(row)) {
                case 4 -> points.set(row, 0);
                case 5 -> mapper.set(row, new Health(0));
                case 6 -> points.setIfChanged(row, 0);
                default -> points.setIfChanged(row, points.get(row));
            }
        });
        world.query(Aspect.all(Selected.class)).forEachChunk(points::write);
        assertThat(points.setIfChanged(ids[8], 8)).isFalse();

        assertThat(watch.changed().toArray()).containsExactly(Arrays.copyOf(ids, 8));
    }

    @Test
    void lastValuesSurviveRemovalDestructionAndSlotReuse() {
        long[] ids = Fixtures.spawnHealths(world, 2);
        Watch watch = clearedWatch();
        points.set(ids[0], 7);
        world.remove(ids[0], Health.class);
        world.destroy(ids[1]);
        long reuser = world.spawn(new Health(9));

        assertThat(watch.removed().toArray()).containsExactly(ids);
        assertThat(watch.lastValue(ids[0], Health.class)).isEqualTo(new Health(7));
        assertThat(watch.lastValue(ids[1], Health.class)).isEqualTo(new Health(1));
        assertThat(watch.added().contains(ids[1])).isFalse();
        assertThatThrownBy(() -> watch.lastValue(reuser, Health.class)).hasMessageContaining("not in removed()");
        assertThatThrownBy(() -> watch.lastValue(ids[0], Label.class)).hasMessageContaining("its aspect's components");
    }

    @Test
    void aWatchThatIsNeverClearedKeepsNettingInOrder() {
        long[] ids = Fixtures.spawnHealths(world, 3);
        Watch watch = clearedWatch();
        long early = world.spawn(new Health(0));
        for (int i = 0; i < 1000; i++) {
            world.destroy(world.spawn(new Health(0)));
            world.remove(ids[0], Health.class);
            if (i == 500) {
                world.destroy(ids[2]);
            }
            world.set(ids[0], new Health(0));
        }
        world.destroy(ids[1]);
        long late = world.spawn(new Health(0));

        assertThat(watch.added().toArray()).containsExactly(early, late);
        assertThat(watch.changed().toArray()).containsExactly(ids[0]);
        assertThat(watch.removed().toArray()).containsExactly(ids[2], ids[1]);
        assertThat(watch.lastValue(ids[2], Health.class)).isEqualTo(new Health(2));
    }

    @Test
    void aTestTracksAndDropsByValue() {
        Watch weak = world.watch(Aspect.all(Health.class))
                .changesOf(Health.class)
                .test(entity -> points.get(entity) < 5
                        ? Verdict.TRACK
                        : points.get(entity) < 8 ? Verdict.UNCHANGED : Verdict.DROP);
        long entity = world.spawn(new Health(9));
        for (int value : new int[] {6, 4, 3, 6, 8, 9, 1}) {
            points.set(entity, value);
            log.add(weak.added().size() + "" + weak.changed().size()
                    + weak.removed().size());
            weak.removed()
                    .forEach(gone ->
                            assertThat(weak.lastValue(gone, Health.class)).isEqualTo(new Health(8)));
            weak.clear();
        }
        assertThat(log).containsExactly("000", "100", "010", "000", "001", "000", "100");
        assertThatThrownBy(() -> weak.test(any -> Verdict.DROP)).hasMessageContaining("one test");
    }

    @Test
    void aTestThatThrowsLosesNoEntity() {
        long[] ids = Fixtures.spawnHealths(world, 3);
        List<Long> asked = new ArrayList<>();
        Watch watch = world.watch(Aspect.all(Health.class)).test(entity -> {
            asked.add(entity);
            if (asked.size() == 2) {
                throw new ArithmeticException();
            }
            return Verdict.TRACK;
        });
        assertThatThrownBy(watch.added()::size).isInstanceOf(ArithmeticException.class);
        assertThat(watch.added().toArray()).containsExactly(ids);
        assertThat(asked).containsExactly(ids[0], ids[1], ids[1], ids[2]);
    }

    @Test
    void aSetHoldsStillWhileItIsWalked() {
        long[] ids = Fixtures.spawnHealths(world, 3);
        Watch watch = world.watch(Aspect.all(Health.class));
        List<Long> walked = new ArrayList<>();
        watch.added().forEach(entity -> {
            walked.add(entity);
            world.destroy(ids[2]);
            world.spawn(new Health(0));
            assertThatThrownBy(watch::clear).hasMessageContaining("being walked");
        });
        assertThat(walked).containsExactly(ids[0], ids[1], ids[2]);
        assertThat(watch.added().toArray()).hasSize(5).doesNotContain(ids[2]);
    }

    @Test
    void aSystemSeesItsOwnChangesNextTimeAndMissesNothingWhileOff() {
        long entity = world.spawn(new Health(1));
        SystemHandle handle = world.addSystem(Phase.FIXED, context -> {
            Watch watch = context.watch(Aspect.all(Health.class)).changesOf(Health.class);
            IntField declared = context.write(Health.class).intField(Health::points);
            return delta -> {
                watch.added().forEach(added -> declared.set(added, 2));
                log.add(watch.added().size() + "" + watch.changed().size()
                        + watch.removed().size());
            };
        });
        world.spawnLocal(new Health(1));
        world.step();
        world.step();
        world.step();
        handle.setEnabled(false);
        world.destroy(entity);
        world.step();
        handle.setEnabled(true);
        world.step();
        assertThat(log).containsExactly("100", "010", "000", "001");
    }

    @Test
    void closingOneWatchLeavesAnotherWhole() {
        long entity = world.spawn(new Health(1));
        Watch closed = clearedWatch();
        Watch open = clearedWatch();
        world.query(Aspect.all(Health.class)).forEach(row -> points.add(row, 1));
        Watch late = clearedWatch();
        closed.close();

        assertThat(open.changed().toArray()).containsExactly(entity);
        assertThat(late.changed().isEmpty()).isTrue();
        assertThatThrownBy(closed.added()::size).hasMessageContaining("closed");
    }

    @Test
    void anEntityThatReturnsAndLeavesDuringAWalkHasItsLatestLastValue() {
        World own = new World();
        long entity = own.spawn(new Health(1));
        Watch walked = own.watch(Aspect.all(Health.class));
        Watch tested = own.watch(Aspect.all(Health.class)).test(each -> Verdict.TRACK);
        walked.clear();
        tested.clear();
        own.remove(entity, Health.class);
        assertThat(tested.lastValue(entity, Health.class).points()).isEqualTo(1);

        walked.removed().forEach(gone -> {
            own.set(gone, new Health(2));
            own.remove(gone, Health.class);
        });

        assertThat(walked.lastValue(entity, Health.class).points()).isEqualTo(2);
        assertThat(tested.lastValue(entity, Health.class).points()).isEqualTo(2);
    }
}
