package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.format;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Saves.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.World;
import dev.phalanx.save.EvolutionTest.Where;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A load gives what was stored, or is refused. */
class LostValuesTest {
    record Purse(int gold) {}

    record Wallet(int coins) {}

    enum Difficulty {
        EASY,
        HARD
    }

    static final class Service {}

    @ParameterizedTest
    @EnumSource
    void aFieldThatIsRenamedWithNoAliasIsRefusedAtAnyDepth(Where where) {
        record Hero(Purse purse) {}
        record Renamed(Wallet purse) {}
        record Party(List<Purse> purses) {}
        record RenamedParty(List<Wallet> purses) {}
        record Rich(int gold, Size size) {}
        record Box(float x, int gold) {}
        record Moved(Box size) {}
        Map<Object, Class<?>> changes = Map.of(
                new Purse(5000),
                Wallet.class,
                new Hero(new Purse(5000)),
                Renamed.class,
                new Party(List.of(new Purse(5000))),
                RenamedParty.class,
                new Rich(5000, new Size(1)),
                Moved.class);

        changes.forEach((old, present) -> {
            SaveException refusal = refusal(() -> where.change(old, present, type -> type));
            assertThat(refusal.reason()).isEqualTo(SaveException.Reason.INCOMPATIBLE);
            assertThat(refusal).hasMessageContainingAll("gold\" would be lost", "fieldAlias", "withDefault");
        });
    }

    record Size(float x) {}

    @ParameterizedTest
    @EnumSource
    void anAliasOrAStatedDefaultSettlesIt(Where where) {
        record Titled(String title) {}

        assertThat(where.change(new Purse(5000), Wallet.class, type -> type.fieldAlias("coins", "gold")))
                .isEqualTo(new Wallet(5000));
        assertThat(where.change(new Purse(5000), Wallet.class, type -> type.withDefault("coins", 0)))
                .isEqualTo(new Wallet(0));
        assertThat(where.change(new Purse(5000), Titled.class, type -> type.withDefault("title", null)))
                .isEqualTo(new Titled(null));
    }

    @Test
    void eachEntityGetsItsOwnCopyOfADefault() {
        record Bag(int gold, List<String> items) {}
        World old = new World();
        long first = old.spawn(new Purse(1));
        long second = old.spawn(new Purse(2));
        World world = Saves.loaded(
                format(SavedType.of("purse", Bag.class).withDefault("items", new ArrayList<>())),
                bytes(format("purse", Purse.class), old));

        world.get(first, Bag.class).items().add("axe");

        assertThat(world.get(second, Bag.class).items()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aNumberWidensOnlyIfItFitsExactly(Where where) {
        record Whole(long score) {}
        record Small(int score) {}
        record Single(float score) {}
        record Precise(double score) {}
        record Wholes(long[] score) {}
        record Singles(float[] score) {}
        Map<Object, Class<?>> rounding = Map.of(
                new Whole(16_777_217),
                Single.class,
                new Small(Integer.MAX_VALUE),
                Single.class,
                new Whole((1L << 53) + 1),
                Precise.class,
                new Whole(Long.MAX_VALUE),
                Precise.class,
                new Wholes(new long[] {1, 16_777_217}),
                Singles.class);

        rounding.forEach((old, present) -> assertThat(refusal(() -> where.change(old, present, type -> type)))
                .hasMessageContainingAll("score", "exactly", "migration"));
        assertThat(where.change(new Whole(16_777_216), Single.class, type -> type))
                .isEqualTo(new Single(16_777_216));
        assertThat(where.change(new Whole(Long.MIN_VALUE), Precise.class, type -> type))
                .isEqualTo(new Precise(-0x1p63));
    }

    @Test
    void anEnumResourceIsInSavesAndChecksums() {
        SaveFormat format = format("difficulty", Difficulty.class);
        World hard = new World();
        hard.setResource(Difficulty.HARD);
        World world = new World();
        world.setResource(Difficulty.EASY);
        assertThat(world.checksum()).isNotEqualTo(hard.checksum());

        format.load(world, in(bytes(format, hard)));

        assertThat(world.resource(Difficulty.class)).isEqualTo(Difficulty.HARD);
        assertThat(world.checksum()).isEqualTo(hard.checksum());
        format.load(world, in(bytes(format, new World())));
        assertThat(world.findResource(Difficulty.class)).isNull();
    }

    @Test
    void anyOtherResourceIsRegisteredTransientOrRefused() {
        for (Object resource : List.of(Difficulty.HARD, new Service())) {
            World world = new World();
            world.setResource(resource);
            assertThat(refusal(() -> bytes(format(), world)))
                    .hasMessageContainingAll(
                            "the resource " + resource.getClass().getSimpleName(), "@Transient");
        }
        World world = World.builder()
                .transientType(Service.class)
                .codec(UUID.class, Codec.of(String.class, UUID::toString, UUID::fromString))
                .build();
        Service service = new Service();
        world.setResource(service);
        world.setResource(new UUID(1, 2));
        SaveFormat format = format("id", UUID.class);
        byte[] file = bytes(format, world);
        world.setResource(new UUID(3, 4));

        format.load(world, in(file));

        assertThat(world.resource(UUID.class)).isEqualTo(new UUID(1, 2));
        assertThat(world.resource(Service.class)).isSameAs(service);
    }

    @Test
    void aFileOfFormat1LeavesTheResourcesAndGlobalAttributesThatItCouldNotHold() throws IOException {
        World world = Village.empty();
        Scene scene = Scene.install(world);
        Attribute<Integer> level = Attribute.of("level");
        scene.setGlobalAttribute(level, 3);
        world.setResource(Village.Mood.ANGRY);

        try (InputStream in = getClass().getResourceAsStream("village-1.save")) {
            Village.FORMAT.load(world, in);
        }

        assertThat(world.resource(Village.Mood.class)).isEqualTo(Village.Mood.ANGRY);
        assertThat(scene.globalAttribute(level)).isEqualTo(3);
    }

    @Property(tries = 30, seed = "2")
    void theSizeOfTagsFollowsThoseThatAreSet(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = new World();
        long[] entities = LongStream.generate(world::spawn).limit(4000).toArray();
        int bare = bytes(format(), world).length;
        int tags = 1 << random.nextInt(10);
        Arrays.stream(entities).forEach(entity -> world.addTag(entity, "t" + random.nextInt(tags)));

        byte[] file = bytes(format(), world);

        assertThat(file.length - bare).isLessThan(2 * entities.length + 12 * tags);
        assertThat(Saves.loaded(format(), file).checksum()).isEqualTo(world.checksum());
    }
}
