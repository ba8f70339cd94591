package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every form of loop body reaches every kind of column, in loops that run long enough to be compiled. */
class LoopBodyTest {
    private static final int ROWS = 1000;
    private static final int PASSES = 301;

    record Counts(boolean odd, byte b, short s, char c, int i, long l, float f, double d, String parity) {
        static Counts after(int n) {
            return new Counts(n % 2 == 1, (byte) n, (short) n, (char) n, n, n, n, n, n % 2 == 1 ? "odd" : "even");
        }
    }

    static final class Counter {
        final BooleanField odd;
        final ByteField b;
        final ShortField s;
        final CharField c;
        final IntField i;
        final LongField l;
        final FloatField f;
        final DoubleField d;
        final RefField<String> parity;

        Counter(World world) {
            Mapper<Counts> counts = world.mapper(Counts.class);
            odd = counts.booleanField("odd");
            b = counts.byteField("b");
            s = counts.shortField("s");
            c = counts.charField("c");
            i = counts.intField("i");
            l = counts.longField("l");
            f = counts.floatField("f");
            d = counts.doubleField("d");
            parity = counts.refField("parity", String.class);
        }

        void count(Row row) {
            odd.set(row, !odd.get(row));
            parity.set(row, parity.get(row).equals("odd") ? "even" : "odd");
            // Two up and one down, so that each of get, set and add is needed.
            add(row, 2);
            b.set(row, (byte) (b.get(row) - 1));
            s.set(row, (short) (s.get(row) - 1));
            c.set(row, (char) (c.get(row) - 1));
            i.set(row, i.get(row) - 1);
            l.set(row, l.get(row) - 1);
            f.set(row, f.get(row) - 1);
            d.set(row, d.get(row) - 1);
        }

        void add(Row row, int amount) {
            b.add(row, (byte) amount);
            s.add(row, (short) amount);
            c.add(row, (char) amount);
            i.add(row, amount);
            l.add(row, amount);
            f.add(row, amount);
            d.add(row, amount);
        }
    }

    enum Form {
        LAMBDA((query, counter) -> query.forEach(row -> counter.count(row))),
        METHOD_REFERENCE((query, counter) -> query.forEach(counter::count)),
        CONSUMER_OF_ANYTHING((query, counter) -> query.forEach((Consumer<Object>) row -> counter.count((Row) row))),
        CHAINED((query, counter) -> query.forEach(((Consumer<Row>) row -> counter.add(row, 1))
                .andThen(counter::count)
                .andThen(row -> counter.add(row, -1)))),
        WHILE((query, counter) -> query.forEachWhile(row -> {
            counter.count(row);
            return true;
        })),
        ROWS_OF_CHUNKS((query, counter) -> query.forEachChunk(chunk -> {
            for (Row row : chunk) {
                counter.count(row);
            }
        })),
        PARALLEL((query, counter) -> query.forEachParallel(counter::count));

        final BiConsumer<Query, Counter> loop;

        Form(BiConsumer<Query, Counter> loop) {
            this.loop = loop;
        }
    }

    /** The first half is one range, and every third row of the second is left out. */
    private static boolean isFrozen(int index) {
        return index >= ROWS / 2 && index % 3 == 0;
    }

    private static long[] populate(World world) {
        return IntStream.range(0, ROWS)
                .mapToLong(n -> isFrozen(n) ? world.spawn(Counts.after(n), new Frozen()) : world.spawn(Counts.after(n)))
                .toArray();
    }

    @ParameterizedTest
    @EnumSource
    void eachMatchIsWrittenOnceAPassAndALateWatchSeesIt(Form form) {
        try (World world = World.builder().threads(2).build()) {
            long[] entities = populate(world);
            Counter counter = new Counter(world);
            Query all = world.query(Aspect.all(Counts.class));
            Query thawed = world.query(Aspect.all(Counts.class).exclude(Frozen.class));
            for (int pass = 0; pass < PASSES; pass++) {
                form.loop.accept(all, counter);
                form.loop.accept(thawed, counter);
            }
            Watch watch = world.watch(Aspect.all(Counts.class)).changesOf(Counts.class);
            watch.clear();
            form.loop.accept(thawed, counter);

            assertThat(watch.changed().toArray()).containsExactlyInAnyOrder(thawed.toArray());
            assertThat(Arrays.stream(entities).mapToObj(entity -> world.get(entity, Counts.class)))
                    .containsExactlyElementsOf(IntStream.range(0, ROWS)
                            .mapToObj(n -> Counts.after(n + (isFrozen(n) ? PASSES : 2 * PASSES + 1)))
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHotLoopStillRefusesMisuse(Form form) {
        try (World world = new World();
                World other = new World()) {
            populate(world);
            Counter counter = new Counter(world);
            Query all = world.query(Aspect.all());
            for (int pass = 0; pass < PASSES; pass++) {
                form.loop.accept(all, counter);
            }
            long before = world.checksum();
            assertThatThrownBy(() -> form.loop.accept(all, new Counter(other))).hasMessageContaining("another world");
            assertThat(world.checksum()).isEqualTo(before);

            long bare = world.spawn();
            assertThatThrownBy(() -> form.loop.accept(all, counter))
                    .hasMessageContainingAll(Entity.toString(bare), "Counts");
        }
    }
}
