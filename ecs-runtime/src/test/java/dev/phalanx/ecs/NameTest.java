package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Fixtures.Frozen;
import dev.phalanx.ecs.Fixtures.Health;
import dev.phalanx.ecs.Fixtures.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

/** Names, and the description of an entity. */
class NameTest {
    private final World world = new World();

    @Test
    void namesRepeatAndAreFoundInTheOrderGiven() {
        long[] ids = Fixtures.spawnHealths(world, 4);
        for (int i : new int[] {2, 0, 3, 1}) {
            world.setName(ids[i], "orc");
        }
        assertThat(world.findAllByName("orc")).containsExactly(ids[2], ids[0], ids[3], ids[1]);

        world.destroy(ids[2]);
        world.setName(ids[3], "chief");
        world.detach(ids[0]);

        assertThat(world.findByName("orc")).isEqualTo(ids[1]);
        assertThat(world.findAllByName("chief")).containsExactly(ids[3]);
        assertThat(world.name(ids[0])).isEqualTo("orc");
        assertThat(world.name(world.spawn())).isNull();

        world.setName(ids[1], null);
        assertThat(world.findByName("orc")).isEqualTo(Entity.NONE);
        assertThat(world.findAllByName("nobody")).isEmpty();
    }

    @Test
    void aFixedStepFindsCountsAndListsNoLocalEntity() {
        long parent = world.spawn();
        long spark = world.spawnLocal();
        world.setName(spark, "spark");
        world.setParent(spark, parent);
        List<String> seen = new ArrayList<>();
        for (Phase phase : List.of(Phase.FIXED, Phase.UPDATE)) {
            world.addSystem(phase, context -> {
                Entities entities = context.entities();
                return delta -> seen.add(entities.size() + " " + entities.findAllByName("spark").length + " "
                        + entities.children(parent).length);
            });
        }

        world.update(1 / 60f);

        assertThat(seen).containsExactly("1 0 0", "2 1 1");
    }

    @Test
    void describePrintsEverythingAndKeepsTextOnItsLine() {
        long squad = world.spawn();
        long entity = world.spawn(new Health(3), new Frozen(), new Label("a\nstate: 9"));
        world.setName(entity, "the \"boss\"");
        world.addTag(entity, "x\ny");
        world.setFlag(entity, 7);
        world.setState(entity, 2);
        world.setParent(entity, squad);

        assertThat(world.describe(entity).lines())
                .containsExactly(
                        Entity.toString(entity) + " \"the \\\"boss\\\"\"",
                        "  Frozen[]",
                        "  Health[points=3]",
                        "  Label[text=a\\u000astate: 9]",
                        "  tags: [\"x\\u000ay\"]",
                        "  flags: [7]",
                        "  state: 2",
                        "  parent: " + Entity.toString(squad));
    }

    @Test
    void everyCallButFourRefusesADeadIdByName() {
        long dead = world.spawn(new Health(1));
        world.destroy(dead);
        long living = world.spawn(new Health(2));
        List<LongConsumer> calls = List.of(
                world::name,
                world::describe,
                world::tags,
                world::flags,
                world::state,
                world::isAttached,
                world::detach,
                world::attach,
                world::touch,
                world::destroyChildren,
                world.extensions()::pin,
                id -> world.setName(id, "n"),
                id -> world.hasTag(id, "t"),
                id -> world.addTag(id, "t"),
                id -> world.removeTag(id, "t"),
                id -> world.hasFlag(id, 1),
                id -> world.setFlag(id, 1),
                id -> world.clearFlag(id, 1),
                id -> world.setState(id, 0),
                id -> world.set(id, new Frozen()),
                id -> world.remove(id, Frozen.class),
                id -> world.setParent(living, id));

        for (LongConsumer call : calls) {
            assertThatThrownBy(() -> call.accept(dead)).hasMessageContaining(Entity.toString(dead) + " was destroyed");
        }
    }
}
