package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.format;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Saves.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Files of an older game. Each change is tried wherever a record can stand. */
class EvolutionTest {
    record Size(float x, float y) {}

    record Old(int points, float armour, String title, Size size) {}

    record Holder(List<Object> values) {}

    enum Where {
        COMPONENT,
        RESOURCE,
        IN_A_LIST;

        byte[] save(SavedType<?> type, Object value) {
            return save(format(type, "holder", Holder.class), value);
        }

        byte[] save(SaveFormat format, Object value) {
            World world = new World();
            switch (this) {
                case COMPONENT -> world.spawn(value);
                case RESOURCE -> world.setResource(value);
                default -> world.spawn(new Holder(List.of(value)));
            }
            return bytes(format, world);
        }

        Object load(SavedType<?> type, Class<?> present, byte[] file) {
            return load(format(type, "holder", Holder.class), present, file);
        }

        Object load(SaveFormat format, Class<?> present, byte[] file) {
            World world = Saves.loaded(format, file);
            long entity = world.query(Aspect.all()).first();
            return switch (this) {
                case COMPONENT -> world.get(entity, present);
                case RESOURCE -> world.resource(present);
                default -> world.get(entity, Holder.class).values().get(0);
            };
        }

        <T> Object fromOld(Class<T> present, UnaryOperator<SavedType<T>> changes) {
            return change(new Old(7, 0.5f, "sir", new Size(1, 2)), present, changes);
        }

        <T> Object change(Object old, Class<T> present, UnaryOperator<SavedType<T>> changes) {
            return load(
                    changes.apply(SavedType.of("unit", present)),
                    present,
                    save(SavedType.of("unit", old.getClass()), old));
        }
    }

    @ParameterizedTest
    @EnumSource
    void reorderedAddedRemovedAndWidenedFieldsLoadUnaided(Where where) {
        record Box(double y, double x, int z) {}
        record More(Box size, boolean brave, double armour, long points, String motto, String title) {}
        record Less(long points) {}

        assertThat(where.fromOld(More.class, type -> type))
                .isEqualTo(new More(new Box(2, 1, 0), false, 0.5, 7, null, "sir"));
        assertThat(where.fromOld(Less.class, type -> type)).isEqualTo(new Less(7));
    }

    @ParameterizedTest
    @EnumSource
    void addedFieldsTakeTheirDefaults(Where where) {
        record Box(float x, float y, float z) {}
        record New(int points, long most, String motto, Box size, Size reach) {}

        assertThat(where.fromOld(
                        New.class,
                        type -> type.withDefault("points", 1)
                                .withDefault("most", 100)
                                .withDefault("motto", "on")
                                .withDefault("size.z", 3)
                                .withDefault("reach", new Size(8, 9))))
                .isEqualTo(new New(7, 100, "on", new Box(1, 2, 3), new Size(8, 9)));
    }

    @ParameterizedTest
    @EnumSource
    void renamedFieldsTakeAliases(Where where) {
        record Box(float width, float y) {}
        record New(int life, Box extent) {}

        assertThat(where.fromOld(
                        New.class,
                        type -> type.fieldAlias("life", "hp")
                                .fieldAlias("life", "points")
                                .fieldAlias("extent", "size")
                                .fieldAlias("extent.width", "size.x")))
                .isEqualTo(new New(7, new Box(1, 2)));
    }

    @ParameterizedTest
    @EnumSource
    void anyOtherChangeAsksForAMigration(Where where) {
        record Narrowed(short points) {}
        record Retyped(int title) {}
        record Flattened(float size) {}
        record Nested(Size armour) {}

        for (Class<?> type : List.of(Narrowed.class, Retyped.class, Flattened.class, Nested.class)) {
            SaveException refusal = refusal(() -> where.fromOld(type, same -> same));
            assertThat(refusal.reason()).isEqualTo(SaveException.Reason.INCOMPATIBLE);
            assertThat(refusal)
                    .hasMessageContainingAll("field " + type.getRecordComponents()[0].getName(), "migration");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aZeroThatTheConstructorRefusesIsFoundAtTheLoad(Where where) {
        record New(int points, float armour, String title, Size size, String motto) {
            New {
                Objects.requireNonNull(motto, "no motto");
            }
        }

        assertThat(refusal(() -> where.fromOld(New.class, type -> type))).hasMessageContaining("no motto");
    }

    @ParameterizedTest
    @EnumSource
    void migrationsChainFromAnyOlderVersion(Where where) {
        record First(int points) {}
        record Second(float share) {}
        record Third(String text) {}
        SavedType<Second> second = SavedType.of("unit", Second.class).version(2);
        SavedType<Third> third = SavedType.of("unit", Third.class)
                .migrate(2, Second.class, old -> new Third(old.share() * 100 + "%"))
                .migrate(1, First.class, old -> new Second(old.points() / 28f));

        assertThat(where.fromOld(Third.class, type -> third)).isEqualTo(new Third("25.0%"));
        assertThat(where.load(third, Third.class, where.save(second, new Second(0.5f))))
                .isEqualTo(new Third("50.0%"));
        assertThat(where.load(third, Third.class, where.save(third, new Third("same"))))
                .isEqualTo(new Third("same"));
        assertThat(refusal(() -> where.fromOld(Second.class, type -> second)))
                .hasMessageContainingAll("version is 1", "no migration");
        SaveException newer = refusal(() -> where.load(second, Second.class, where.save(third, new Third(""))));
        assertThat(newer.reason()).isEqualTo(SaveException.Reason.NEWER);
        assertThat(newer).hasMessageContainingAll("version is 3", "is 2");
    }

    @ParameterizedTest
    @EnumSource
    void aMigrationMayKeepTheClassAndChangeTheUnit(Where where) {
        UnaryOperator<Size> doubled = old -> new Size(old.x() * 2, old.y());

        assertThat(where.change(
                        new Size(1, 1),
                        Size.class,
                        type -> type.migrate(1, Size.class, doubled).migrate(2, Size.class, doubled)))
                .isEqualTo(new Size(4, 1));
    }

    @ParameterizedTest
    @EnumSource
    void aMigrationThatFailsIsASaveException(Where where) {
        record New(int points) {}
        IllegalStateException fault = new IllegalStateException("no way");

        assertThat(refusal(() -> where.fromOld(
                        New.class,
                        type -> type.migrate(1, Old.class, old -> {
                            throw fault;
                        }))))
                .hasCause(fault)
                .hasMessageContaining("no way");
        assertThat(refusal(() -> where.fromOld(New.class, type -> type.migrate(1, Old.class, old -> null))))
                .hasMessageContaining("end with null");
        assertThat(refusal(() -> where.fromOld(New.class, type -> type.migrate(1, Old.class, old -> old))))
                .hasMessageContaining("end with a Old");
    }

    @ParameterizedTest
    @EnumSource
    void elementsOfArraysAndListsChangeLikeFields(Where where) {
        record Before(int[] cells, List<Size> sizes, int count, Integer price) {}
        record Box(double x, float y, int z) {}
        record After(long[] cells, Box[] sizes, Long count, int price) {}

        assertThat(where.change(new Before(new int[] {1, 2}, List.of(new Size(3, 4)), 5, 6), After.class, type -> type))
                .usingRecursiveComparison()
                .isEqualTo(new After(new long[] {1, 2}, new Box[] {new Box(3, 4, 0)}, 5L, 6));
    }

    @Test
    void aMarkerGainsFieldsAndARecordLosesItsLast() {
        record Frozen() {}
        record FrozenFor(float seconds) {}
        record Armed() {}
        World old = new World();
        long both = old.spawn(new Frozen(), new Size(1, 1));
        long one = old.spawn(new Size(2, 2));
        old.addTag(both, "cold");
        World world = Saves.loaded(
                format(SavedType.of("frozen", FrozenFor.class).withDefault("seconds", 2f), "armed", Armed.class),
                bytes(format("frozen", Frozen.class, "armed", Size.class), old));

        assertThat(world.get(both, FrozenFor.class)).isEqualTo(new FrozenFor(2));
        assertThat(world.componentTypes(one)).containsExactly(Armed.class);
        assertThat(world.query(Aspect.all(Armed.class, FrozenFor.class).tag("cold"))
                        .toArray())
                .containsExactly(both);
    }

    @Test
    void constantsGoByNameAndTakeAliases() {
        enum Before {
            CALM,
            CROSS
        }
        enum After {
            SLEEPY,
            ANGRY,
            CALM
        }
        record Was(Before mood) {}
        record Is(After mood) {}
        World old = new World();
        long calm = old.spawn(new Was(Before.CALM));
        long cross = old.spawn(new Was(Before.CROSS));
        byte[] file = bytes(format("unit", Was.class), old);
        World world = Saves.loaded(
                format("unit", Is.class, SavedType.of("mood", After.class).fieldAlias("ANGRY", "CROSS")), file);

        assertThat(LongStream.of(calm, cross)
                        .mapToObj(entity -> world.get(entity, Is.class).mood()))
                .containsExactly(After.CALM, After.ANGRY);
        assertThat(refusal(() -> Saves.loaded(format("unit", Is.class), file)))
                .hasMessageContainingAll("mood", "no constant \"CROSS\"");
    }

    @Test
    void whatACodecStoredCanBeMigrated() {
        World old = World.builder()
                .codec(StringBuilder.class, Codec.of(String.class, StringBuilder::toString, StringBuilder::new))
                .build();
        long entity = old.spawn(new StringBuilder("abc"));
        SavedType<Size> size =
                SavedType.of("text", Size.class).migrate(1, String.class, text -> new Size(text.length(), 0));

        assertThat(Saves.loaded(format(size), bytes(format("text", StringBuilder.class), old))
                        .get(entity, Size.class))
                .isEqualTo(new Size(3, 0));
    }

    @Test
    void s3FormatTiedToCode() {
        @Transient
        record Deleted(Object cache) {}
        record Renamed(float x, float y) {}
        World old = new World();
        long entity = old.spawn(new Size(1, 2), new Deleted(new Object()));
        byte[] file = bytes(format("size", Size.class), old);
        World world = Village.played();
        List<String> before = Saves.picture(world);

        assertThat(Saves.loaded(format("size", Renamed.class), file).get(entity, Renamed.class))
                .isEqualTo(new Renamed(1, 2));
        assertThat(Saves.loaded(format(SavedType.of("extent", Renamed.class).alias("size")), file)
                        .get(entity, Renamed.class))
                .isEqualTo(new Renamed(1, 2));
        assertThat(refusal(() -> Village.FORMAT.load(world, in(file)))).hasMessageContaining("unknown type \"size\"");
        assertThat(refusal(() -> Village.FORMAT.merge(world, in(file)))).hasMessageContaining("unknown type \"size\"");
        assertThat(Saves.picture(world)).isEqualTo(before);
        assertThat(new String(file, StandardCharsets.ISO_8859_1))
                .contains("size")
                .doesNotContain("Size", "Deleted", "dev.phalanx");
    }

    @Test
    void unknownTypesAreSkippedOnlyByChoice() {
        byte[] file = bytes(Village.FORMAT, Village.played());
        SaveFormat.Builder named = Saves.builder("health", Village.Health.class);
        Village.FORMAT.types().keySet().stream()
                .filter(name -> !name.equals("health") && !name.equals("hit"))
                .forEach(named::skip);
        World all = Saves.loaded(
                Saves.builder("health", Village.Health.class).skipUnknownTypes().build(), file);

        assertThat(refusal(() -> Saves.loaded(named.build(), file))).hasMessageContaining("unknown type \"hit\"");
        assertThat(Saves.picture(Saves.loaded(named.skip("hit").build(), file))).isEqualTo(Saves.picture(all));
        assertThat(all.size()).isEqualTo(Village.played().size());
        assertThat(all.componentTypes(all.query(Aspect.all().tag("boss")).first()))
                .containsExactly(Village.Health.class);
    }

    @Test
    void mistakesInTheFormatAreFoundWhenItIsBuilt() {
        SavedType<Old> old = SavedType.of("old", Old.class);

        assertThatThrownBy(() -> format("a", Old.class, "a", Size.class))
                .hasMessageContainingAll("\"a\"", "Old", "Size");
        assertThatThrownBy(() -> format(old.alias("a"), "a", Size.class)).hasMessageContaining("given to both");
        assertThatThrownBy(() -> format("a", Old.class, "b", Old.class)).hasMessageContaining("registered twice");
        assertThatThrownBy(() -> Saves.builder(old).skip("old").build()).hasMessageContaining("to be skipped");
        assertThatThrownBy(() -> format(" ", Old.class)).hasMessageContaining("blank");
        assertThatThrownBy(() -> old.fieldAlias("size.z", "depth"))
                .hasMessageContainingAll("no field \"size.z\"", "[x, y]");
        assertThatThrownBy(() -> old.withDefault("points", 1.5)).hasMessageContainingAll("Old.points", "int", "Double");
        assertThatThrownBy(() -> old.migrate(1, Size.class, size -> size).migrate(1, Size.class, size -> size))
                .hasMessageContaining("version 1");
        assertThatThrownBy(() -> old.version(3).version(2)).hasMessageContaining("at version 3 already");
        assertThat(Saves.builder("old", Old.class).include(format(old)).build().types())
                .containsOnlyKeys("old");
    }
}
