package dev.phalanx.ecs;

import static dev.phalanx.ecs.Fixtures.spawnHealths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import dev.phalanx.ecs.Fixtures.Position;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DiffTest {
    record Body(Vector2f size, int[] parts, @EntityId long target) {}

    static final class Secret {
        final String word;

        Secret(String word) {
            this.word = word;
        }
    }

    static final class Elsewhere {
        record Health(int points) {}
    }

    private final World world = World.builder()
            .codec(Secret.class, Codec.of(String.class, secret -> secret.word, Secret::new))
            .build();
    private final long root = world.spawn(new Health(1), new Label("a"), new Secret("old"), body(1, 1, Entity.NONE));
    private final long elder = world.spawn();
    private final long younger = world.spawn();

    @TestFactory
    Stream<DynamicTest> eachKindOfFactChangesTheChecksumAndIsNamed() {
        for (long child : List.of(elder, younger)) {
            world.setParent(child, root);
            world.setName(child, "twin");
        }
        world.setResource(new Health(1));
        Snapshot base = world.snapshot();
        String rootName = Entity.toString(root);
        String youngerName = Entity.toString(younger);
        return Stream.of(
                named(base, () -> world.set(root, new Health(2)), root, "Health.points", "1", "2"),
                named(base, () -> world.set(root, new Label(null)), root, "Label.text", "\"a\"", "null"),
                named(base, () -> world.set(root, body(2, 1, Entity.NONE)), root, "Body.size.y", "1.0", "2.0"),
                named(base, () -> world.set(root, body(1, 2, Entity.NONE)), root, "Body.parts", "[0, 1]", "[0, 2]"),
                named(base, () -> world.set(root, body(1, 1, root)), root, "Body.target", "none", rootName),
                named(base, () -> world.set(root, new Secret("new")), root, "Secret.value", "\"old\"", "\"new\""),
                named(base, () -> world.set(elder, new Position(0, 0)), elder, "Position", "absent", "present"),
                named(base, () -> world.remove(root, Body.class), root, "Body", "present", "absent"),
                named(base, () -> world.set(root, new Frozen()), root, "Frozen", "absent", "present"),
                named(base, () -> world.addTag(root, "a.b"), root, "tag \"a.b\"", "absent", "present"),
                named(base, () -> world.setFlag(root, 3), root, "flag 3", "absent", "present"),
                named(base, () -> world.setState(root, -2), root, "state", "0", "-2"),
                named(base, () -> world.detach(root), root, "detachment", "absent", "present"),
                named(base, () -> world.setName(root, "Grok"), root, "name", "absent", "\"Grok\""),
                named(base, () -> world.setParent(younger, Entity.NONE), younger, "parent", rootName, "none"),
                named(base, this::adoptElderAgain, elder, "elder sibling", "none", youngerName),
                named(base, this::nameElderAgain, elder, "elder namesake", "none", youngerName),
                named(base, () -> world.destroy(younger), younger, "alive", "true", "false"),
                named(base, () -> world.setResource(new Health(2)), Entity.NONE, "resource Health.points", "1", "2"),
                named(
                        base,
                        () -> world.setResource(new Position(0, 0)),
                        Entity.NONE,
                        "resource Position",
                        "absent",
                        "present"),
                named(base, world::step, Entity.NONE, "step count", "0", "1"),
                named(base, () -> world.random().nextLong(), Entity.NONE, "random generator", "0", "9e3779b97f4a7c15"),
                named(
                        base,
                        () -> world.destroy(world.spawn()),
                        Entity.NONE,
                        "ids to come",
                        "3 slots",
                        "4 slots, free: 3 (generation 2)"));
    }

    @Test
    void differencesComeBySlotUpToTheLimit() {
        long[] orcs = spawnHealths(world, 30);
        Snapshot before = world.snapshot();
        world.set(orcs[0], new Position(0, 0));
        world.query(Aspect.all(Health.class)).setAll(new Health(-1));
        world.step();
        Snapshot after = world.snapshot();

        assertThat(Snapshot.diff(before, after)).hasSize(20);
        assertThat(Snapshot.diff(before, after, 4))
                .map(Difference::entity)
                .containsExactly(root, orcs[0], orcs[0], orcs[1]);
        assertThat(Snapshot.diff(before, after, 99)).hasSize(33).last().hasToString("step count: 0 against 1");
        assertThat(Snapshot.diff(after, before, 1).get(0))
                .hasToString("Health.points of " + Entity.toString(root) + ": -1 against 1");
        assertThat(Snapshot.diff(after, world.snapshot())).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Snapshot.diff(before, after, 0))
                .withMessageContaining("limit is 0");
    }

    @Test
    void aMissingComponentOrResourceIsOneDifference() {
        Snapshot before = world.snapshot();
        world.set(elder, new Position(1, 2));
        world.setResource(new Position(1, 2));

        assertThat(Snapshot.diff(before, world.snapshot()))
                .map(Difference::field)
                .containsExactly("Position", "resource Position");
    }

    @Test
    void typesWithOneSimpleNameStillDiffer() {
        World first = new World();
        World second = new World();
        first.spawn(new Health(1));
        first.setResource(new Health(1));
        second.spawn(new Elsewhere.Health(1));
        second.setResource(new Elsewhere.Health(1));

        assertThat(Snapshot.diff(first.snapshot(), second.snapshot()))
                .map(Difference::field)
                .containsExactly("Health", "resource Health");
    }

    private DynamicTest named(Snapshot base, Runnable edit, long entity, String field, String first, String second) {
        return dynamicTest(field, () -> {
            world.restore(base);
            assertThat(world.checksum()).isEqualTo(base.checksum());
            edit.run();
            assertThat(world.checksum()).isNotEqualTo(base.checksum());
            assertThat(Snapshot.diff(base, world.snapshot(), 1))
                    .containsExactly(new Difference(entity, field, first, second));
            assertThat(Snapshot.diff(world.snapshot(), base, 1))
                    .containsExactly(new Difference(entity, field, second, first));
        });
    }

    private void adoptElderAgain() {
        world.setParent(elder, Entity.NONE);
        world.setParent(elder, root);
    }

    private void nameElderAgain() {
        world.setName(elder, null);
        world.setName(elder, "twin");
    }

    private static Body body(float height, int part, long target) {
        return new Body(new Vector2f(1, height), new int[] {0, part}, target);
    }
}
