package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RowVersionsTest {
    private static final int BLOCK = RowVersions.blockSize();

    record Level(int value) {}

    record Extra(int value) {}

    record Mark() {}

    /** A world with three blocks in one table. Each write stores a value that has not been used before. */
    private static final class Levels {
        final World world;
        final Mapper<Level> mapper;
        final IntField value;
        final Query all;
        final Map<Long, List<Long>> contentsByVersion = new HashMap<>();
        RowVersions versions;
        int next;

        Levels(World world) {
            this.world = world;
            mapper = world.mapper(Level.class);
            value = mapper.intField("value");
            all = world.query(Aspect.all(Level.class));
            LongStream.range(0, 2 * BLOCK + 5).forEach(i -> world.spawn(fresh()));
            versions = world.extensions().versionsOf(Level.class);
        }

        Level fresh() {
            return new Level(++next);
        }

        /** The version of each block, which must stand for the contents that it stood for before. */
        List<Long> check() {
            List<Long> found = new ArrayList<>();
            all.forEachChunk(chunk -> {
                for (int from = 0; from < chunk.to(); from += BLOCK) {
                    List<Long> contents = new ArrayList<>();
                    for (int row = from; row < Math.min(from + BLOCK, chunk.to()); row++) {
                        contents.add(chunk.entities()[row]);
                        contents.add((long) value.read(chunk)[row]);
                    }
                    long version = versions.of(chunk, from);
                    assertThat(contentsByVersion.computeIfAbsent(version, key -> contents))
                            .isEqualTo(contents);
                    found.add(version);
                }
            });
            return found;
        }
    }

    @Test
    void aWriteChangesOnlyItsOwnBlock() {
        Levels levels = new Levels(new World());
        List<Long> before = levels.check();
        assertThat(levels.check()).hasSize(3).doesNotHaveDuplicates().isEqualTo(before);

        levels.value.set(levels.all.toArray()[BLOCK], -1);

        List<Long> after = levels.check();
        assertThat(after).containsExactly(before.get(0), after.get(1), before.get(2));
        assertThat(after.get(1)).isNotIn(before);
    }

    @Test
    void columnsThatWereHandedOutMayBeWrittenUntilTheNextEdit() {
        Levels levels = new Levels(new World());
        List<Long> before = levels.check();
        TableView table = levels.world.extensions().data().tables().get(0);
        assertThat((int[]) table.copyOfColumn(Level.class, "value"))
                .hasSize(table.size())
                .startsWith(1, 2);
        assertThat(levels.check()).isEqualTo(before);
        int[] column = (int[]) table.columns(Level.class).get(0).values();
        levels.check();

        column[0] = -1;

        assertThat(levels.check()).doesNotContainAnyElementsOf(before);
        levels.world.destroy(levels.all.first());
        assertThat(levels.check()).isEqualTo(levels.check());
    }

    @Test
    void aSystemThatHasNotTakenTheWorldGetsNewVersions() {
        Levels levels = new Levels(new World());
        List<Long> seen = new ArrayList<>(levels.check());
        levels.world.addSystem(Phase.FIXED, context -> {
            context.write(Level.class);
            return delta -> {
                seen.addAll(levels.check());
                levels.all.forEach(row -> levels.value.add(row, 1));
                seen.addAll(levels.check());
            };
        });

        levels.world.step();

        seen.addAll(levels.check());
        assertThat(seen).hasSize(12).doesNotHaveDuplicates();
    }

    @Test
    void misuseIsRefused() {
        Levels levels = new Levels(new World());
        assertThatThrownBy(() -> levels.world.extensions().versionsOf(Mark.class))
                .hasMessage("Mark is a marker, so it has no values to follow");
        assertThatThrownBy(() -> new Levels(new World()).all.forEachChunk(chunk -> levels.versions.of(chunk, 0)))
                .hasMessage("the chunk belongs to another world");
        assertThatThrownBy(() -> levels.all.forEachChunk(chunk -> levels.versions.of(chunk, chunk.to())))
                .isInstanceOf(IndexOutOfBoundsException.class);
        levels.versions.close();
        assertThatThrownBy(levels::check).hasMessage("the versions of Level are closed");
    }

    @Property(tries = 20, seed = "1")
    void aVersionNeverStandsForTwoContents(@ForAll long seed) {
        Random random = new Random(seed);
        LoopCompilation compilation = random.nextBoolean() ? LoopCompilation.ALWAYS : LoopCompilation.NEVER;
        try (World world = World.builder()
                .threads(random.nextInt(1, 3))
                .compileLoops(compilation)
                .build()) {
            Levels levels = new Levels(world);
            List<LongConsumer> changes = changesOf(levels);
            for (int round = 0; round < 60; round++) {
                long[] entities = levels.all.toArray();
                LongConsumer change = changes.get(random.nextInt(changes.size()));
                // A repeat takes the fast paths that the first has opened.
                for (int repeat = random.nextInt(3); repeat >= 0; repeat--) {
                    long entity = entities[random.nextInt(entities.length)];
                    if (world.isAlive(entity) && world.has(entity, Level.class)) {
                        change.accept(entity);
                    }
                }
                levels.check();
            }
        }
    }

    private static List<LongConsumer> changesOf(Levels levels) {
        World world = levels.world;
        IntField value = levels.value;
        Query all = levels.all;
        Snapshot snapshot = world.snapshot();
        return List.of(
                entity -> world.set(entity, levels.fresh()),
                entity -> levels.mapper.set(entity, levels.fresh()),
                entity -> value.set(entity, ++levels.next),
                entity -> value.add(entity, 1),
                entity -> all.forEach(row -> value.add(row, 1)),
                entity -> all.forEachParallel(row -> value.add(row, 1)),
                entity -> all.forEach(row -> {
                    if (row.entity() == entity) {
                        levels.mapper.set(row, new Level(value.get(row) + 1));
                    }
                }),
                entity -> all.forEach(row -> {
                    if (row.entity() == entity) {
                        value.add(entity, 1);
                    }
                }),
                entity -> all.forEachChunk(chunk -> Arrays.fill(value.write(chunk), 0, chunk.to(), ++levels.next)),
                entity -> all.setAll(levels.fresh()),
                entity -> world.spawn(levels.fresh()),
                entity -> world.spawnLocal(levels.fresh()),
                world::destroy,
                entity -> {
                    world.destroy(entity);
                    all.count();
                    world.spawn(levels.fresh());
                },
                entity -> world.set(entity, new Extra(1)),
                entity -> world.remove(entity, Extra.class),
                entity -> {
                    world.remove(entity, Level.class);
                    world.set(entity, levels.fresh());
                },
                entity -> {
                    all.setAll(new Extra(2));
                    value.add(entity, 1);
                    all.removeAll(Extra.class);
                },
                entity -> world.restore(snapshot),
                entity -> world.trim(),
                entity -> {
                    levels.versions.close();
                    value.add(entity, 1);
                    levels.versions = world.extensions().versionsOf(Level.class);
                });
    }
}
