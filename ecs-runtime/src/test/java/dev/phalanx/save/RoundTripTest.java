package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Saves.picture;
import static dev.phalanx.save.Village.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IdIndex;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.save.Village.Bag;
import dev.phalanx.save.Village.Glow;
import dev.phalanx.save.Village.Health;
import dev.phalanx.save.Village.Score;
import dev.phalanx.save.Village.Target;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is saved comes back, and the game goes on as it would have. */
class RoundTripTest {
    /** Of the village as it was saved in format 1, and after 100 more steps. */
    private static final long FIXTURE_CHECKSUM = 4888195639823003145L;

    private static final long FIXTURE_CHECKSUM_LATER = -8031214601839501317L;

    private final World world = Village.played();

    @Test
    void everythingComesBackThroughAFile(@TempDir Path folder) {
        FORMAT.save(world, folder.resolve("slot 1.save"));
        World loaded = Village.empty();
        FORMAT.load(loaded, folder.resolve("slot 1.save"));

        assertThat(picture(loaded)).isEqualTo(picture(world));
        assertThat(loaded.time().stepCount()).isEqualTo(10);
        assertThat(loaded.resource(Score.class)).isEqualTo(world.resource(Score.class));
        long chest = world.children(world.query(Aspect.all().tag("boss")).first())[0];
        assertThat(loaded.get(chest, Bag.class)).usingRecursiveComparison().isEqualTo(world.get(chest, Bag.class));
        assertThat(loaded.isAttached(loaded.children(chest)[0])).isFalse();
        loaded.attach(chest);
        assertThat(loaded.findAllByName("tool")).hasSize(2).endsWith(chest);
        assertThat(loaded.isAttached(loaded.children(chest)[0])).isTrue();
    }

    @Test
    void theGameGoesOnExactlyFromAnyStepInAFreshOrAUsedWorld() {
        World used = Village.played();
        for (int start = 0; start < 12; start++) {
            byte[] file = bytes(FORMAT, world);
            Snapshot then = world.snapshot();
            World fresh = Village.empty();
            FORMAT.load(fresh, in(file));
            FORMAT.load(used, in(file));
            assertThat(bytes(FORMAT, used)).isEqualTo(file);
            for (int step = 0; step < 40; step++) {
                Stream.of(world, fresh, used).forEach(World::step);
                assertThat(picture(fresh)).isEqualTo(picture(world)).isEqualTo(picture(used));
            }
            world.restore(then);
            world.step();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"village-1.save", "village-2.save"})
    void theFileOfEachFormatLoadsAndGoesOn(String fixture) throws IOException {
        World loaded = Village.empty();
        try (InputStream in = getClass().getResourceAsStream(fixture)) {
            FORMAT.load(loaded, in);
        }

        assertThat(picture(loaded)).isEqualTo(picture(world));
        assertThat(loaded.checksum()).isEqualTo(FIXTURE_CHECKSUM);
        IntStream.range(0, 100).forEach(step -> loaded.step());
        assertThat(loaded.checksum()).isEqualTo(FIXTURE_CHECKSUM_LATER);
    }

    @Test
    void thisReleaseWritesTheSameBytesOnEveryJdk() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("village-2.save")) {
            assertThat(bytes(FORMAT, world)).isEqualTo(in.readAllBytes());
        }
    }

    @Test
    void theBytesDependOnTheHistoryAlone() {
        World other = Village.played();
        long boss = other.query(Aspect.all().tag("boss")).first();
        long spark = other.spawnLocal(new Health(1), new Glow(1));
        other.setParent(spark, boss);
        other.setName(spark, "tool");
        other.addTag(spark, "a");
        other.trim();
        SaveFormat.Builder backwards = SaveFormat.builder();
        new TreeMap<>(FORMAT.types()).descendingMap().forEach(backwards::type);

        assertThat(bytes(backwards.build(), other)).isEqualTo(bytes(FORMAT, world));
        assertThat(bytes(out -> FORMAT.save(other.snapshot(), out))).isEqualTo(bytes(FORMAT, world));
    }

    @Test
    void aSnapshotIsWrittenOnAnotherThreadWhileTheGameGoesOn() throws Exception {
        byte[] expected = bytes(FORMAT, world);
        Snapshot snapshot = world.snapshot();
        CountDownLatch writing = new CountDownLatch(1);
        Semaphore mayGoOn = new Semaphore(0);
        ByteArrayOutputStream slow = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int from, int length) {
                if (size() == 0) {
                    writing.countDown();
                    mayGoOn.acquireUninterruptibly();
                }
                super.write(bytes, from, length);
            }
        };
        CompletableFuture<Void> saving = CompletableFuture.runAsync(() -> FORMAT.save(snapshot, slow));
        try {
            assertThat(writing.await(1, TimeUnit.MINUTES)).isTrue();
            world.restore(snapshot);
            IntStream.range(0, 50).forEach(step -> world.step());
            assertThatThrownBy(() -> world.snapshot(snapshot)).hasMessageContaining("being saved");
        } finally {
            mayGoOn.release();
        }
        saving.get();

        assertThat(slow.toByteArray()).isEqualTo(expected);
        assertThat(world.snapshot(snapshot).stepCount()).isEqualTo(60);
    }

    @Test
    void streamsAreLeftOpenAtTheEndOfTheSave() throws IOException {
        World large = Village.empty();
        large.spawnMany(
                Template.of(new Health(1), new Target(5)),
                30_000,
                row -> large.set(row.entity(), new Health(Entity.slot(row.entity()))));
        byte[] both = bytes(out -> {
            FORMAT.save(large, out);
            FORMAT.save(world, out);
        });
        InputStream trickle = new FilterInputStream(in(both)) {
            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                return super.read(bytes, from, Math.min(length, 777));
            }

            @Override
            public int available() {
                return 0;
            }

            @Override
            public void close() {
                throw new AssertionError("closed");
            }
        };
        for (World expected : List.of(large, world)) {
            World loaded = Village.empty();
            FORMAT.load(loaded, trickle);
            assertThat(loaded.checksum()).isEqualTo(expected.checksum());
        }
        assertThat(trickle.read()).isEqualTo(-1);
    }

    /** Loads reuse each other's arrays. */
    @Test
    void nothingOfOneLoadShowsInTheNextOrChangesWithIt() {
        Random random = new Random(1);
        World reused = Village.empty();
        World earlier = Village.empty();
        long earlierChecksum = earlier.checksum();
        for (int round = 0; round < 30; round++) {
            World saved = Village.empty();
            for (int left = 300 + random.nextInt(600); left > 0; left--) {
                long entity = saved.spawn(random.nextBoolean() ? new Health(left) : new Target(round));
                if (random.nextInt(8) == 0) {
                    saved.destroy(entity);
                }
            }
            byte[] file = bytes(FORMAT, saved);

            FORMAT.load(reused, in(file));

            assertThat(bytes(FORMAT, reused)).isEqualTo(file);
            assertThat(reused.spawn()).isEqualTo(saved.spawn());
            assertThat(earlier.checksum()).isEqualTo(earlierChecksum);
            FORMAT.merge(earlier, in(file));
            earlierChecksum = earlier.checksum();
        }
    }

    @Test
    void retiredSlotsStayRetired() {
        World worn = new World();
        long entity = worn.spawn();
        while (Entity.slot(entity) == 0) {
            worn.destroy(entity);
            entity = worn.spawn();
        }
        World loaded = Saves.loaded(FORMAT, bytes(FORMAT, worn));

        assertThat(loaded.checksum()).isEqualTo(worn.checksum());
        assertThat(Entity.slot(loaded.spawn())).isEqualTo(2);
    }

    @Test
    void aChainOfAHundredThousandParentsIsSavedLoadedAndMerged() {
        World deep = new World();
        long root = deep.spawn();
        long leaf = root;
        for (int i = 1; i < 100_000; i++) {
            long child = deep.spawn();
            deep.setParent(child, leaf);
            leaf = child;
        }
        deep.detach(root);
        byte[] file = bytes(out -> FORMAT.saveSubtree(deep, root, out));
        World loaded = Saves.loaded(FORMAT, file);

        assertThat(loaded.checksum()).isEqualTo(deep.checksum());
        assertThat(loaded.isAttached(leaf)).isFalse();
        assertThat(loaded.isAttached(FORMAT.merge(loaded, in(file)).idOf(leaf))).isFalse();
        loaded.destroy(root);
        assertThat(loaded.size()).isEqualTo(100_000);
    }

    /** Random edits, with the world replaced by its own save now and then, beside a world that never is. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void loadingChangesNothingThatLaterEditsCanShow(int seed) {
        World straight = Village.played();
        World reloaded = Village.played();
        for (int round = 0; round < 40; round++) {
            for (World each : List.of(straight, reloaded)) {
                Random random = new Random(seed * 1000L + round);
                IntStream.range(0, 12).forEach(edit -> edit(each, random));
                each.step();
            }
            assertThat(picture(reloaded)).as("round %d", round).isEqualTo(picture(straight));
            byte[] file = bytes(FORMAT, reloaded);
            assertThat(file).isEqualTo(bytes(FORMAT, straight));
            reloaded = round % 2 == 0 ? Village.empty() : reloaded;
            FORMAT.load(reloaded, in(file));
        }
    }

    private static void edit(World world, Random random) {
        IdIndex ids = world.extensions().data().ids();
        long entity = ids.entityAt(1 + random.nextInt(ids.slotCount() - 1));
        long other = ids.entityAt(random.nextInt(ids.slotCount()));
        switch (entity == Entity.NONE ? 0 : random.nextInt(12)) {
            case 0, 1 -> world.spawn(new Health(random.nextInt(50)));
            case 2 -> world.destroy(entity);
            case 3 -> world.set(entity, new Target(other));
            case 4 -> world.remove(entity, random.nextBoolean() ? Target.class : Health.class);
            case 5 -> world.set(entity, random.nextBoolean() ? new Village.Asleep() : Village.Mood.CALM);
            case 6 -> world.addTag(entity, "tag" + random.nextInt(4));
            case 7 -> world.setState(entity, random.nextInt(3));
            case 8 -> world.setName(entity, "name" + random.nextInt(3));
            case 9 -> world.detach(entity);
            case 10 -> world.attach(entity);
            default ->
                world.setParent(entity, world.children(entity).length == 0 && other != entity ? other : Entity.NONE);
        }
    }
}
