package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/values.md}. */
class ValuesExamplesTest {
    @Test
    void copiesNeedNoSetUp() {
        World world = new World();
        record Bag(int[] slots, List<String> items) {}

        Template orc = Template.of(new Bag(new int[4], new ArrayList<>()));
        long first = world.spawn(orc);
        long second = world.spawn(orc);
        Snapshot before = world.snapshot();
        world.get(first, Bag.class).items().add("axe"); // the second orc's bag stays empty

        assertThat(world.get(second, Bag.class).items()).isEmpty();

        world.restore(before); // now the first orc's bag is empty again

        assertThat(world.get(first, Bag.class).items()).isEmpty();
    }

    static final class Route {
        int next;

        Route copy() {
            Route copy = new Route();
            copy.next = next;
            return copy;
        }
    }

    static final class WeaponTable {}

    @Test
    void otherObjects() {
        World world = World.builder()
                .copier(Route.class, Route::copy)
                .shared(WeaponTable.class)
                .build();

        WeaponTable table = new WeaponTable();
        long entity = world.spawn(new Route(), table);
        Snapshot before = world.snapshot();
        world.get(entity, Route.class).next++;
        world.restore(before);
        assertThat(world.get(entity, Route.class).next).isZero();
        assertThat(world.get(entity, WeaponTable.class)).isSameAs(table);
    }
}
