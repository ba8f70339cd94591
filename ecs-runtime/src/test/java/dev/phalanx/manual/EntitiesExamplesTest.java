package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/entities.md}. */
class EntitiesExamplesTest {

    record Health(int points) {}

    record Velocity(float x, float y) {}

    record Frozen() {}

    record Gravity(float down) {}

    static final class Body {}

    @Test
    void entities() {
        World world = new World();
        long ship = world.spawn(new Health(10), new Velocity(1, 0));
        world.set(ship, new Health(7)); // adds or replaces
        Health health = world.get(ship, Health.class); // throws if absent; find gives null
        world.remove(ship, Velocity.class);
        world.destroy(ship);

        assertThat(health).isEqualTo(new Health(7));
        assertThat(world.isAlive(ship)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> world.get(ship, Health.class));
    }

    @Test
    void localEntities() {
        World world = new World();
        long spark = world.spawnLocal(new Velocity(0, -40));

        List<Integer> seen = new ArrayList<>();
        world.addExclusiveSystem(Phase.FIXED, delta -> seen.add(world.size()));
        world.addExclusiveSystem(Phase.UPDATE, delta -> seen.add(world.size()));
        world.update(1 / 60f);
        assertThat(seen).containsExactly(0, 1);
        assertThatIllegalArgumentException().isThrownBy(() -> world.setParent(world.spawn(), spark));
    }

    @Test
    void labels() {
        World world = new World();
        long orc = world.spawn();
        world.set(orc, new Frozen());
        world.addTag(orc, "enemy");
        world.setFlag(orc, 3);
        world.setState(orc, 2);
        world.setName(orc, "Grok");

        assertThat(world.query(Aspect.all(Frozen.class).tag("enemy").flag(3).state(2))
                        .first())
                .isEqualTo(orc)
                .isEqualTo(world.findByName("Grok"));
    }

    @Test
    void templates() {
        World world = new World();
        Template orc = Template.of(new Health(10), new Velocity(0, 0))
                .withTag("enemy")
                .with(Body.class, Body::new) // an object that is not a record needs a supplier
                .withChild(Template.of(new Frozen()));
        IntField points = world.mapper(Health.class).intField(Health::points);
        world.spawn(orc);
        world.spawnMany(orc, 1_000, row -> points.set(row, 20));

        assertThat(world.size()).isEqualTo(2_002);
        assertThat(Arrays.stream(
                                world.query(Aspect.all(Body.class).tag("enemy")).toArray())
                        .map(points::get)
                        .sum())
                .isEqualTo(20_010);
    }

    @Test
    void parents() {
        World world = new World();
        long knight = world.spawn();
        long sword = world.spawn();
        world.setParent(sword, knight);
        world.detach(knight); // hides both from queries and watches
        world.attach(knight);
        world.destroy(knight); // destroys the sword too

        assertThat(world.isAlive(sword)).isFalse();
    }

    @Test
    void resources() {
        World world = new World();
        world.setResource(new Gravity(9.8f));
        Gravity gravity = world.resource(Gravity.class);

        assertThat(gravity.down()).isEqualTo(9.8f);
    }
}
