package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A query that runs again and again keeps its plan, and must still see each change that comes between two runs. */
class RepeatedQueryTest {
    private static final String TAG = "chosen";

    private final World world = new World();
    private final Template miner = Template.of(new Gold(1));

    record Gold(int coins) {}

    record Poison(int damage) {}

    record Asleep() {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void itAgreesWithAskingEachEntity(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean tagged = seed % 2 == 0;
        Aspect awake = Aspect.all(Gold.class).exclude(Asleep.class, Poison.class);
        Query query = world.query(tagged ? awake.tag(TAG) : awake);
        List<Long> ids = new ArrayList<>();
        IntStream.range(0, 400).forEach(i -> ids.add(world.spawn(miner)));
        Snapshot start = world.snapshot();
        List<Long> stepped = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Query own = context.query(query.aspect());
            return delta -> own.forEach(row -> stepped.add(row.entity()));
        });
        List<Long> locals = new ArrayList<>();
        int edit = 0;
        for (int turn = 0; turn < 1500; turn++) {
            long id = ids.get(random.nextInt(ids.size()));
            // Edits come in runs, so that some take a fast path.
            edit = random.nextBoolean() ? edit : random.nextInt(12);
            switch (world.isAlive(id) ? edit : -1) {
                case 0 -> world.destroy(id);
                case 1, 2 -> world.addTag(id, TAG);
                case 3 -> world.removeTag(id, TAG);
                case 4 -> world.set(id, new Asleep());
                case 5 -> world.remove(id, Asleep.class);
                case 6 -> world.set(id, new Poison(1));
                case 7 -> ids.add(world.spawn(miner));
                case 8 -> {
                    locals.add(world.spawnLocal(miner));
                    ids.add(locals.get(locals.size() - 1));
                }
                case 9 -> {
                    if (random.nextInt(10) == 0) {
                        world.restore(start);
                    }
                }
                default -> {}
            }
            List<Long> expected = ids.stream()
                    .distinct()
                    .filter(each -> world.isAlive(each)
                            && !world.has(each, Asleep.class)
                            && !world.has(each, Poison.class)
                            && (!tagged || world.hasTag(each, TAG)))
                    .sorted()
                    .toList();
            List<Long> visited = new ArrayList<>();
            query.forEach(row -> visited.add(row.entity()));
            assertThat(visited.stream().sorted().toList()).isEqualTo(expected);
            assertThat(query.count()).isEqualTo(expected.size());
            if (random.nextInt(3) == 0) {
                stepped.clear();
                world.step();
                visited.removeAll(locals);
                assertThat(stepped).isEqualTo(visited);
            }
        }
    }

    @Test
    void itGainsNewEntitiesOnceTheyAreInitialised() {
        Query query = world.query(Aspect.all(Gold.class));
        List<Integer> counts = new ArrayList<>();
        world.spawnMany(miner, 2, row -> counts.add(query.count()));
        query.forEach(row -> counts.add(query.count()));

        assertThat(counts).containsExactly(0, 0, 2, 2);
    }

    @Test
    void aStepDoesNotSeeTheLocalEntitiesThatItSawJustBefore() {
        Query query = world.query(Aspect.all(Gold.class));
        world.spawn(new Gold(1));
        world.spawnLocal(new Gold(2));
        List<Integer> counts = new ArrayList<>();
        world.addSystem(Phase.FIXED, context -> {
            Query own = context.world().query(query.aspect());
            return delta -> counts.add(own.count());
        });
        counts.add(query.count());
        world.step();
        counts.add(query.count());

        assertThat(counts).containsExactly(2, 1, 2);
    }
}
