package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;
import dev.phalanx.testing.OtherJvm;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large and odd uses work, or are refused at a stated limit, and leave nothing behind. */
class LimitsTest {
    private static final int INBOX_LIMIT = 262_144;

    private final World world = new World();

    @Test
    void aTemplateOfAnyDepthOrWidthSpawns() {
        Template deep = Template.of(new Health(0));
        Template wide = Template.of();
        for (int i = 1; i <= 50_000; i++) {
            deep = Template.of(new Health(i)).withChild(deep);
            wide = wide.withChild(Template.of(new Health(i)));
        }

        long at = world.spawn(deep);
        for (int level = 50_000; level > 0; level--) {
            at = world.children(at)[0];
        }

        assertThat(world.get(at, Health.class).points()).isZero();
        assertThat(world.get(world.children(world.spawn(wide))[49_999], Health.class)
                        .points())
                .isEqualTo(50_000);
        assertThat(deep.toString()).contains("...").hasSizeLessThan(10_000);
    }

    @Test
    void aDisabledSystemsInboxHasALimitThatNamesIt() {
        List<Integer> sizes = new ArrayList<>();
        reader("running", Phase.UPDATE, sizes);
        SystemHandle idle = reader("idle", Phase.UPDATE, sizes).setEnabled(false);
        send(INBOX_LIMIT);

        assertThatIllegalStateException()
                .isThrownBy(() -> send(1))
                .withMessageContainingAll("system idle is disabled", "262144");

        idle.setEnabled(true);
        world.update(0);
        send(2 * INBOX_LIMIT);
        world.update(0);
        assertThat(sizes).containsExactly(INBOX_LIMIT, INBOX_LIMIT, 2 * INBOX_LIMIT, 2 * INBOX_LIMIT);
    }

    @Test
    void soHasThatOfASystemWhichGetsNoTurn() {
        reader("paused", Phase.FIXED, new ArrayList<>());
        world.time().setSpeed(0);
        IntStream.rangeClosed(0, 1000).forEach(frame -> world.update(1));
        send(INBOX_LIMIT);

        assertThatIllegalStateException().isThrownBy(() -> send(1)).withMessageContaining("system paused has not run");
    }

    @Test
    void queriesAndTagsThatNobodyHoldsAreLetGo() {
        long entity = world.spawn();
        Query held = world.query(Aspect.all().tag("held"));
        List<WeakReference<Object>> early = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            String tag = "squad " + i;
            world.addTag(entity, tag);
            Query query = world.query(Aspect.all().tag(tag));
            assertThat(query.first()).isEqualTo(entity);
            world.removeTag(entity, tag);
            if (i < 5000) {
                early.addAll(List.of(new WeakReference<>(query), new WeakReference<>(tag)));
            }
        }
        System.gc();

        assertThat(early).allMatch(reference -> reference.get() == null);
        world.addTag(entity, "held");
        assertThat(held.first()).isEqualTo(entity);
    }

    @Test
    void theFirstPassOverManyParentsMakesLinearGarbage() {
        for (int i = 0; i < 20_000; i++) {
            world.setParent(world.spawn(Transform.at(1, 0)), world.spawn(Transform.at(i % 60, i % 50)));
        }
        SpatialGrid grid = new SpatialGrid(world, 8);

        assertThat(garbageOf(() -> grid.rebuild(world.query(Aspect.all(Transform.class)))))
                .isLessThan(20_000 * 1000);
    }

    @Test
    void addingHooksAndWatchesMakesLinearGarbage() {
        assertThat(garbageOf(() -> IntStream.range(0, 5000)
                        .mapToObj(i -> world.onAdd(Health.class, (entity, health) -> {}))
                        .toList()
                        .forEach(Registration::close)))
                .isLessThan(5000 * 2000);
        assertThat(garbageOf(() -> IntStream.range(0, 5000)
                        .mapToObj(i -> world.watch(Aspect.all(Health.class)).changesOf(Health.class))
                        .toList()
                        .forEach(Watch::close)))
                .isLessThan(5000 * 10_000);
    }

    @Test
    void aSnapshotCopiesNothingOfEmptiedTablesAndStillRestoresTheirOrder() {
        List<Object> parts = List.of("a", 1, 2L, 3f, 4d, 'c', true, (byte) 5, (short) 6, new Health(7), Phase.FIXED);
        IntFunction<Object[]> kind = bits -> IntStream.range(0, parts.size())
                .filter(i -> (bits >> i & 1) != 0)
                .mapToObj(parts::get)
                .toArray();
        IntStream.range(0, 2048).forEach(bits -> world.destroy(world.spawn(kind.apply(bits))));
        world.spawn();
        world.snapshot();
        Snapshot[] taken = {null};

        assertThat(garbageOf(() -> taken[0] = world.snapshot())).isLessThan(20_000);

        world.restore(taken[0]);
        long late = world.spawn(kind.apply(2000));
        long early = world.spawn(kind.apply(1000));
        assertThat(world.query(Aspect.all()).toArray()).endsWith(early, late);
    }

    @Test
    void anExceptionThatIsThrownTwiceArrivesAsItIs() {
        RuntimeException boom = new RuntimeException("boom");
        Query all = world.query(Aspect.all());
        world.spawn(new Health(1));
        world.onRemove(Health.class, (entity, health) -> {
            throw boom;
        });
        world.extensions().onLoopEnd(() -> {
            throw boom;
        });

        for (Runnable loop : List.<Runnable>of(
                () -> all.forEach(row -> {
                    throw boom;
                }),
                () -> all.forEachParallel(row -> {
                    throw boom;
                }),
                () -> all.forEachChunk(chunk -> {
                    throw boom;
                }),
                () -> world.spawn(Template.of(new Health(1)), row -> {
                    throw boom;
                }),
                () -> world.spawn(Template.of(new Health(1)).withChild(Template.of()), row -> {
                    throw boom;
                }),
                () -> all.removeAll(Health.class))) {
            assertThatThrownBy(loop::run).isSameAs(boom);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"spawning", "adding"})
    void aWorldThatRanOutOfMemoryInALoopCanStillBeSaved(String edit, @TempDir Path folder) throws Exception {
        assertThat(OtherJvm.run(
                        OtherJvm.command(List.of("-Xmx96m", "-XX:+UseSerialGC"), Exhaustion.class, edit), folder))
                .containsExactly("out of memory", "whole", "saved");
    }

    /** Fills the heap from a loop, frees a reserve, and checks every entity. */
    static final class Exhaustion {
        record Wide(long id, long a, long b, long c) {}

        record Extra(long id, long a, long b, long c) {}

        private static byte[][] reserve = new byte[200][250_000];

        public static void main(String[] arguments) {
            World world = new World();
            Query all = world.query(Aspect.all(Wide.class));
            Consumer<Long> sign = entity -> world.set(entity, new Wide(entity, 0, 0, 0));
            sign.accept(world.spawn(new Wide(0, 0, 0, 0)));
            LongField id = world.mapper(Wide.class).longField(Wide::id);
            try {
                while (true) {
                    all.forEach(row -> {
                        long entity = world.spawn(new Wide(0, 0, 0, 0));
                        id.set(entity, entity);
                        if (arguments[0].equals("adding") && Entity.slot(entity) % 2 == 0) {
                            world.set(row.entity(), new Extra(row.entity(), 0, 0, 0));
                        }
                    });
                }
            } catch (OutOfMemoryError e) {
                reserve = null;
                System.out.println("out of memory");
            }
            boolean signed = all.forEachWhile(row -> id.get(row) == row.entity()
                    && id.get(row.entity()) == row.entity()
                    && (!world.has(row.entity(), Extra.class)
                            || world.get(row.entity(), Extra.class).id() == row.entity()));
            System.out.println(signed && all.count() == world.size() ? "whole" : "broken");
            SaveFormat.builder()
                    .type("wide", Wide.class)
                    .type("extra", Extra.class)
                    .build()
                    .save(world, OutputStream.nullOutputStream());
            System.out.println("saved");
        }
    }

    private SystemHandle reader(String name, Phase phase, List<Integer> sizes) {
        return world.addSystem(phase, name, context -> {
            Inbox<Health> inbox = context.inbox(Health.class);
            return delta -> sizes.add(inbox.size());
        });
    }

    private void send(int count) {
        Health event = new Health(1);
        IntStream.range(0, count).forEach(i -> world.send(event));
    }

    private static long garbageOf(Runnable task) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        task.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
