package dev.phalanx.ecs;

import static dev.phalanx.ecs.Fixtures.spawnHealths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ChecksumTest {
    enum Mood {
        CALM,
        WILD {}
    }

    record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

    record Nested(Position at, Vector2f two, Vector3f three, Quaternionf turn, String text, Mood mood) {}

    record Box(Object value) {}

    record Target(@EntityId long entity) {}

    @CodedBy(CounterCodec.class)
    static class Counter {
        final int count;

        Counter(int count) {
            this.count = count;
        }
    }

    private static final class CounterCodec implements Codec<Counter, Integer> {
        @Override
        public Class<Integer> storedType() {
            return int.class;
        }

        @Override
        public Integer encode(Counter counter) {
            return counter.count;
        }

        @Override
        public Counter decode(Integer count) {
            return new Counter(count);
        }
    }

    /** Each differs from all the others, some only just. */
    private static Stream<Object> values() {
        return Stream.of(
                null,
                "",
                "a",
                "A",
                "\u00e9\ud83d\ude00",
                Mood.CALM,
                Mood.WILD,
                "CALM",
                true,
                false,
                (byte) 1,
                (short) 1,
                'a',
                1,
                1L,
                1L << 32,
                0f,
                -0f,
                0d,
                Float.NaN,
                new boolean[] {true},
                new byte[] {-1},
                new short[] {-1},
                new char[] {'a'},
                new int[0],
                new int[] {0},
                new int[] {1, 2},
                new int[] {2, 1},
                new long[] {1, 2},
                new float[] {0.5f},
                new double[] {0.5},
                new int[][] {{1}, {2}},
                new String[] {"ab", "c"},
                List.of("a", "bc"),
                List.of(),
                Arrays.asList((Object) null),
                List.of(List.of()),
                new Health(1),
                new Health(2),
                new Frozen(),
                new Target(Entity.NONE),
                new Box(1),
                List.of(new Position(1, 2)),
                new Vector2f(1, 2),
                new Counter(1),
                new Counter(2),
                new UUID(1, 2),
                new UUID(2, 1));
    }

    @Transient
    static final class Service {}

    private static World newWorld() {
        return World.builder()
                .seed(3)
                .codec(UUID.class, Codec.of(String.class, UUID::toString, UUID::fromString))
                .build();
    }

    private static long checksumOf(Consumer<World> setUp) {
        World world = newWorld();
        setUp.accept(world);
        assertThat(world.snapshot().checksum()).isEqualTo(world.checksum());
        return world.checksum();
    }

    private static long checksumOfBoxed(Object value) {
        return checksumOf(world -> world.spawn(new Box(value)));
    }

    /** Peers on other machines and releases compare checksums, so this number must never change. */
    @Test
    void aWorldWithEveryKindOfValueHasItsGoldenChecksum() {
        World world = newWorld();
        values().forEach(value -> world.spawn(new Box(value)));
        long root = world.spawn(
                new Primitives(true, (byte) -2, (short) -3, '\uffff', -5, -6L << 40, 7.5f, -8.25),
                new Frozen(),
                Mood.WILD,
                new Counter(4));
        long child = world.spawn(
                new Nested(
                        new Position(1, 2),
                        new Vector2f(3, 4),
                        new Vector3f(5, 6, 7),
                        new Quaternionf(),
                        "text",
                        Mood.CALM),
                new Target(root));
        long sibling = world.spawn();
        world.setParent(child, root);
        world.setParent(sibling, root);
        world.setName(child, "twin");
        world.setName(sibling, "twin");
        world.addTag(root, "boss");
        world.setFlag(root, 77);
        world.setState(child, -1);
        world.detach(child);
        world.destroy(world.spawn());
        world.setResource(new Position(9, 10));
        world.setResource(new Target(child));
        world.setResource(new Frozen());
        world.random().nextLong();
        world.step();

        assertThat(world.checksum()).isEqualTo(4733848089288748165L);
    }

    @Test
    void valuesCountByContent() {
        List<Long> checksums = values().map(ChecksumTest::checksumOfBoxed).toList();

        assertThat(checksums).doesNotHaveDuplicates();
        assertThat(values().map(ChecksumTest::checksumOfBoxed)).isEqualTo(checksums);
        assertThat(checksumOfBoxed(new ArrayList<>(List.of(new StringBuilder("a").toString()))))
                .isEqualTo(checksumOfBoxed(List.of("a")));
        assertThat(checksumOfBoxed(new Counter(1) {})).isEqualTo(checksumOfBoxed(new Counter(1)));
    }

    @Test
    void everyRowOfALongTableCountsForItsOwnEntity() {
        World world = new World();
        long[] entities = spawnHealths(world, 600);
        List<Long> checksums = new ArrayList<>();
        for (int i = 0; i + 1 < entities.length; i++) {
            checksums.add(world.checksum());
            Health first = world.get(entities[i], Health.class);
            world.set(entities[i], world.get(entities[i + 1], Health.class));
            world.set(entities[i + 1], first);
        }

        assertThat(checksums).doesNotHaveDuplicates();
    }

    @Test
    void allNansAreOne() {
        assertThat(checksumOfNans(Float.intBitsToFloat(0xFFC00001), Double.longBitsToDouble(0xFFF8000000000001L)))
                .isEqualTo(checksumOfNans(Float.NaN, Double.NaN));
    }

    private static long checksumOfNans(float f, double d) {
        return checksumOf(world -> world.spawn(
                new Primitives(true, (byte) 0, (short) 0, 'a', 0, 0, f, d),
                new Box(List.of(f, d, new float[] {f}, new double[] {d}))));
    }

    @Test
    void theNumberOfThreadsDoesNotShow() {
        List<Long> checksums = Stream.of(1, 2, 5)
                .map(threads -> {
                    try (World world = World.builder().threads(threads).build()) {
                        spawnHealths(world, 20_000);
                        world.addSystem(Phase.FIXED, context -> {
                            IntField points = context.write(Health.class).intField(Health::points);
                            Query living = context.query(Aspect.all(Health.class));
                            Commands commands = context.commands();
                            return delta -> living.forEachParallel(row -> {
                                points.add(row, 1);
                                if (points.get(row) % 7 == 0) {
                                    commands.spawn(new Health(points.get(row) / 7), new Target(row.entity()));
                                    commands.destroy(row.entity());
                                }
                            });
                        });
                        world.update(0.1f);
                        return world.checksum();
                    }
                })
                .toList();

        assertThat(checksums).containsOnly(checksums.get(0));
    }

    @Test
    void orderClocksWatchesInboxesAndLocalEntitiesDoNotCount() {
        long plain = checksumOf(world -> {
            long[] orcs = spawnHealths(world, 3);
            world.setParent(orcs[2], orcs[1]);
            world.setName(orcs[2], "orc");
        });

        assertThat(checksumOf(world -> {
                    world.addSystem(Phase.FIXED, context -> {
                                context.inbox(Label.class);
                                context.watch(Aspect.all());
                                return delta -> {};
                            })
                            .every(1);
                    long spark = world.spawnLocal(new Box(new Object()), new Frozen());
                    world.setName(spark, "orc");
                    long[] orcs = spawnHealths(world, 3);
                    world.setParent(spark, orcs[1]);
                    world.setParent(orcs[2], orcs[1]);
                    world.setName(orcs[2], "orc");
                    world.set(orcs[0], new Position(0, 0));
                    world.addTag(orcs[0], "gone");
                    world.setState(orcs[0], 4);
                    world.checksum();
                    world.remove(orcs[0], Position.class);
                    world.removeTag(orcs[0], "gone");
                    world.setState(orcs[0], 0);
                    world.send(new Label("unread"));
                    world.setResource(new Service());
                    world.update(0.001f);
                }))
                .isEqualTo(plain);
    }

    @Test
    void aLinkToALocalEntityCountsAsNone() {
        World world = new World();
        assertThat(checksumOfLinksTo(world.spawnLocal()))
                .isEqualTo(checksumOfLinksTo(Entity.NONE))
                .isNotEqualTo(checksumOfLinksTo(world.spawn()));
    }

    private static long checksumOfLinksTo(long entity) {
        return checksumOf(world -> {
            world.spawn(new Target(entity), new Box(List.of(new Target(entity))));
            world.setResource(new Target(entity));
        });
    }

    @Test
    void aValueWithNoCodecIsRefusedByItsField() {
        record Crate(Box inner) {}
        List<Object> cycle = new ArrayList<>();
        cycle.add(cycle);

        assertRefused(
                world -> world.spawn(new Crate(new Box(List.of(Set.of(1))))),
                "Crate.inner.value",
                "java.util.",
                "no Codec");
        assertRefused(world -> world.spawn(new StringBuilder()), "checksum StringBuilder:", "no Codec");
        assertRefused(world -> world.setResource(new Box(new Object())), "resource Box.value", "java.lang.Object");
        assertRefused(world -> world.spawn(new Box(cycle)), "Box.value", "hold themselves");
    }

    private static void assertRefused(Consumer<World> setUp, String... words) {
        World world = World.builder().shared(Object.class).build();
        setUp.accept(world);
        Snapshot snapshot = world.snapshot();
        assertThatIllegalStateException().isThrownBy(world::checksum).withMessageContainingAll(words);
        assertThatIllegalStateException()
                .isThrownBy(() -> Snapshot.diff(snapshot, snapshot))
                .withMessageContainingAll(words);
    }

    @Test
    void theBuildersCodecComesBeforeTheAnnotationsAndAFaultyOneIsNamed() {
        List<Supplier<String>> faults = List.of(() -> null, () -> {
            throw new ArithmeticException("in the codec of Counter");
        });
        for (Supplier<String> fault : faults) {
            World world = World.builder()
                    .codec(Counter.class, Codec.of(String.class, counter -> fault.get(), text -> null))
                    .build();
            world.spawn(new Box(new Counter(1)));

            assertThatIllegalStateException()
                    .isThrownBy(world::checksum)
                    .withMessageContainingAll("Box.value", "the codec of Counter");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> World.builder().transientType(int.class))
                .withMessageContaining("primitive");
    }
}
