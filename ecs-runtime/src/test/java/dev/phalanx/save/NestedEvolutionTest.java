package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.format;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Saves.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntityId;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.save.EvolutionTest.Holder;
import dev.phalanx.save.EvolutionTest.Size;
import dev.phalanx.save.EvolutionTest.Where;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Changes that reach inside a type, or that meet each other. A column and a value must give the same. */
class NestedEvolutionTest {
    record Was(int points, Size size) {}

    record Box(float width, float y, float z) {}

    record Is(int points, Box size) {}

    private static final Was WAS = new Was(7, new Size(1, 2));

    /** Each game has its outer type as "unit", and may register one more. */
    private static Object change(Where where, Object old, List<SavedType<?>> then, SavedType<?>... now) {
        SaveFormat.Builder first = Saves.builder("unit", old.getClass(), "holder", Holder.class);
        then.forEach(first::type);
        return where.load(
                Saves.builder((Object[]) now).type("holder", Holder.class).build(),
                now[0].type,
                where.save(first.build(), old));
    }

    private static <T> SavedType<T> unit(Class<T> type) {
        return SavedType.of("unit", type);
    }

    @ParameterizedTest
    @EnumSource
    void aRegisteredTypeKeepsItsAliasesAndDefaultsInsideAnother(Where where) {
        SavedType<Box> box =
                SavedType.of("size", Box.class).fieldAlias("width", "x").withDefault("z", 3);

        assertThat(change(where, WAS, List.of(), unit(Is.class), box)).isEqualTo(new Is(7, new Box(1, 2, 3)));
        assertThat(change(where, WAS, List.of(), unit(Is.class).withDefault("size", new Box(8, 8, 9)), box))
                .isEqualTo(new Is(7, new Box(1, 2, 9)));
        assertThat(change(
                        where,
                        WAS,
                        List.of(SavedType.of("size", Size.class)),
                        unit(Is.class).fieldAlias("size.width", "size.x"),
                        SavedType.of("size", Box.class)))
                .isEqualTo(new Is(7, new Box(1, 2, 0)));
    }

    @ParameterizedTest
    @EnumSource
    void aRegisteredTypeMigratesInsideAnotherOnce(Where where) {
        SavedType<Size> first = SavedType.of("size", Size.class);
        SavedType<Size> doubled = first.migrate(1, Size.class, old -> new Size(old.x() * 2, old.y()));
        SavedType<Box> box = SavedType.of("size", Box.class)
                .migrate(1, Size.class, old -> new Box(old.y(), old.x(), old.x() + old.y()));

        assertThat(change(where, WAS, List.of(first), unit(Was.class), doubled)).isEqualTo(new Was(7, new Size(2, 2)));
        assertThat(change(where, WAS, List.of(), unit(Was.class), doubled)).isEqualTo(new Was(7, new Size(2, 2)));
        assertThat(change(where, WAS, List.of(doubled), unit(Was.class), doubled))
                .isEqualTo(WAS);
        assertThat(change(where, WAS, List.of(first), unit(Is.class), box)).isEqualTo(new Is(7, new Box(2, 1, 3)));
        assertThat(refusal(() -> change(where, WAS, List.of(doubled), unit(Was.class), first))
                        .reason())
                .isEqualTo(SaveException.Reason.NEWER);
    }

    @ParameterizedTest
    @EnumSource
    void aNestedRecordMigratesToAnInterface(Where where) {
        record Open(int points, Effect size) {}
        SavedType<Effect> effect =
                SavedType.of("size", Effect.class).migrate(1, Size.class, old -> new Burn((int) old.y()));

        assertThat(change(where, WAS, List.of(), unit(Open.class), effect)).isEqualTo(new Open(7, new Burn(2)));
    }

    @ParameterizedTest
    @EnumSource
    void anAliasMovesAFieldIntoOrOutOfARecord(Where where) {
        record Flat(float width, float height, float size) {}
        record Round(float size) {}
        record Placed(Vector3f at) {}
        SavedType<Flat> flat = unit(Flat.class)
                .fieldAlias("width", "size.x")
                .fieldAlias("height", "size.y")
                .fieldAlias("size", "size.y");
        SavedType<Was> wrapped = unit(Was.class).fieldAlias("size.x", "size").fieldAlias("size.y", "size");
        SavedType<Placed> placed = unit(Placed.class)
                .fieldAlias("at.x", "x")
                .fieldAlias("at.y", "y")
                .withDefault("at.z", 5);

        assertThat(change(where, WAS, List.of(), flat)).isEqualTo(new Flat(1, 2, 2));
        assertThat(change(where, new Flat(1, 2, 3), List.of(), flat)).isEqualTo(new Flat(1, 2, 3));
        assertThat(change(where, new Round(4), List.of(), wrapped)).isEqualTo(new Was(0, new Size(4, 4)));
        assertThat(change(where, WAS, List.of(), wrapped)).isEqualTo(WAS);
        assertThat(change(where, new Size(1, 2), List.of(), placed)).isEqualTo(new Placed(new Vector3f(1, 2, 5)));
    }

    @ParameterizedTest
    @EnumSource
    void anOldPathMayBeginWithANewName(Where where) {
        record Renamed(int points, Box extent) {}

        assertThat(change(
                        where,
                        WAS,
                        List.of(),
                        unit(Renamed.class)
                                .fieldAlias("extent.width", "extent.x")
                                .fieldAlias("extent", "size")))
                .isEqualTo(new Renamed(7, new Box(1, 2, 0)));
    }

    @Test
    void anAliasWhoseOldNameIsStillInUseIsRefused() {
        assertThatThrownBy(() -> unit(Size.class).fieldAlias("x", "y"))
                .hasMessageContainingAll("Size still has \"y\"", "migration");
        assertThatThrownBy(() -> unit(Was.class).fieldAlias("points", "size.x")).hasMessageContaining("still has");
        assertThatThrownBy(() -> unit(Where.class).fieldAlias("RESOURCE", "COMPONENT"))
                .hasMessageContaining("still has \"COMPONENT\"");
    }

    @ParameterizedTest
    @EnumSource
    void aFileWithTwoValuesForOneFieldIsRefused(Where where) {
        record One(float x) {}
        record Other(float z) {}

        assertThat(refusal(() ->
                        change(where, new Size(1, 2), List.of(), unit(One.class).fieldAlias("x", "y"))))
                .hasMessageContainingAll("both \"x\" and \"y\"", "migration");
        assertThat(refusal(() -> change(
                        where,
                        new Size(1, 2),
                        List.of(),
                        unit(Other.class).fieldAlias("z", "x").fieldAlias("z", "y"))))
                .hasMessageContaining("both \"y\" and \"x\"");
    }

    @ParameterizedTest
    @EnumSource
    void aliasesAndDefaultsStillServeTheirVersionAfterAMigration(Where where) {
        record First(int value) {}
        record Later(int points, int most) {}
        record Present(int points, int most, boolean full) {}
        SavedType<Present> present =
                unit(Present.class).fieldAlias("points", "value").withDefault("most", 100);

        assertThat(change(
                        where,
                        new First(7),
                        List.of(),
                        present.migrate(1, Later.class, old -> new Present(old.points(), old.most(), true))))
                .isEqualTo(new Present(7, 100, true));
        assertThat(change(
                        where,
                        new First(7),
                        List.of(),
                        present.migrate(1, First.class, old -> new Present(old.value(), 1, true))))
                .isEqualTo(new Present(7, 1, true));
    }

    record Pair<T>(T first, T[] all, List<? extends T> more) {}

    record Twice<T>(Pair<T> pair, List<Pair<T>> pairs) {}

    @ParameterizedTest
    @EnumSource
    void typeArgumentsSayWhatAGenericRecordHolds(Where where) {
        record Ints(Twice<Integer> twice, Pair<Vector2f> at) {}
        record Longs(Twice<Long> twice, Pair<Vector2f> at) {}
        record Texts(Twice<String> twice) {}
        Pair<Integer> pair = new Pair<>(1, new Integer[] {2}, List.of(3));
        Ints old = new Ints(new Twice<>(pair, List.of(pair)), new Pair<>(new Vector2f(4, 5), null, null));
        Longs loaded = (Longs) change(where, old, List.of(), unit(Longs.class));

        for (Pair<Long> each :
                List.of(loaded.twice().pair(), loaded.twice().pairs().get(0))) {
            Long[] all = each.all();
            assertThat(List.of(each.first(), all[0], each.more().get(0))).containsExactly(1L, 2L, 3L);
        }
        assertThat(loaded.at().first()).isEqualTo(new Vector2f(4, 5));
        assertThat(refusal(() -> change(where, old, List.of(), unit(Texts.class))))
                .hasMessageContaining("is no String");
    }

    sealed interface Effect {}

    record Burn(int turns) implements Effect {}

    record Curse(int turns) implements Effect {}

    @ParameterizedTest
    @EnumSource
    void aSkippedTypeLeavesListsAndIsNullElsewhereUnlessAFieldDeclaresIt(Where where) {
        record Hexed(List<Effect> all, Effect[] slots, Effect latest, List<Curse> known) {}
        Hexed old = new Hexed(
                List.of(new Curse(1), new Burn(2)),
                new Effect[] {new Curse(3), new Burn(4)},
                new Curse(5),
                List.of(new Curse(6)));
        SaveFormat.Builder game = Saves.builder("unit", Hexed.class, "holder", Holder.class, "burn", Burn.class);
        byte[] file = where.save(
                SaveFormat.builder()
                        .include(game.build())
                        .type("curse", Curse.class)
                        .build(),
                old);

        assertThat(refusal(() -> where.load(game.build(), Hexed.class, file)))
                .hasMessageContaining("unknown type \"curse\"");
        assertThat(where.load(game.skip("curse").build(), Hexed.class, file))
                .usingRecursiveComparison()
                .isEqualTo(
                        new Hexed(List.of(new Burn(2)), new Effect[] {null, new Burn(4)}, null, List.of(new Curse(6))));
    }

    @Test
    void aSkippedObjectUnderASupertypeLeavesItsEntity() {
        World old = new World();
        long cursed = old.spawn(new Size(1, 1));
        long burning = old.spawn(new Size(2, 2));
        old.set(cursed, Effect.class, new Curse(1));
        old.set(burning, Effect.class, new Burn(2));
        old.addTag(cursed, "boss");
        SaveFormat.Builder game = Saves.builder("size", Size.class, "effect", Effect.class, "burn", Burn.class);
        byte[] file = bytes(
                SaveFormat.builder()
                        .include(game.build())
                        .type("curse", Curse.class)
                        .build(),
                old);
        World world = Saves.loaded(game.skipUnknownTypes().build(), file);

        assertThat(world.componentTypes(cursed)).containsExactly(Size.class);
        assertThat(world.get(cursed, Size.class)).isEqualTo(new Size(1, 1));
        assertThat(world.query(Aspect.all().tag("boss")).toArray()).containsExactly(cursed);
        assertThat(world.get(burning, Effect.class)).isEqualTo(new Burn(2));
    }

    @Test
    void twoTypesThatAnAliasMakesOneAreRefusedSideBySide() {
        SaveFormat first = format("burn", Burn.class, "curse", Curse.class);
        SaveFormat second = format(SavedType.of("burn", Burn.class).alias("curse"));
        World old = new World();
        long entity = old.spawn(new Burn(1), new Curse(2));

        assertThat(refusal(() -> Saves.loaded(second, bytes(first, old))).reason())
                .isEqualTo(SaveException.Reason.INCOMPATIBLE);
        old.remove(entity, Burn.class);
        assertThat(Saves.loaded(second, bytes(first, old)).get(entity, Burn.class))
                .isEqualTo(new Burn(2));
        old.setResource(new Burn(1));
        old.setResource(new Curse(2));
        assertThat(refusal(() -> Saves.loaded(second, bytes(first, old)))).hasMessageContaining("side by side");
    }

    @Test
    void aLongThatHasBecomeALinkFollowsInAMergeThroughANestedMigration() {
        record Aim(long at) {}
        record Archer(Aim aim) {}
        record Target(@EntityId long entity, @EntityId long ally) {}
        record Hunter(Target aim) {}
        World old = new World();
        long prey = old.spawn();
        long archer = old.spawn(new Archer(new Aim(prey)));
        World world = new World();
        world.spawn();
        Merged merged = format(
                        "unit",
                        Hunter.class,
                        SavedType.of("aim", Target.class).migrate(1, Aim.class, aim -> new Target(aim.at(), 0)))
                .merge(world, in(bytes(format("unit", Archer.class), old)));

        assertThat(world.get(merged.idOf(archer), Hunter.class).aim()).isEqualTo(new Target(merged.idOf(prey), 0));
        assertThat(merged.idOf(prey)).isNotEqualTo(prey);
    }
}
