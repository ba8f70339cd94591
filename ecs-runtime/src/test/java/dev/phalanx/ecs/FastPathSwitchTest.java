package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.internal.store.EditFastPaths;
import org.junit.jupiter.api.Test;

/** The build runs the model tests with the fast paths and without. This shows that the two runs really differ. */
class FastPathSwitchTest {
    private static final boolean ON = !Boolean.getBoolean("phalanx.noFastPaths");

    private final World world = new World();
    private final Template orc = Template.of(new Health(3));
    private final long first = world.spawn(orc);
    private final long second = world.spawn(orc);

    record Health(int points) {}

    record Poison(int damage) {}

    record Asleep() {}

    @Test
    void spawns() {
        assertThat(world.store.openPaths.spawning != null).isEqualTo(ON);
    }

    @Test
    void deaths() {
        world.destroy(first);

        assertThat(world.store.openPaths.tryMarkDead(world.store.place(second))).isEqualTo(ON);
    }

    @Test
    void componentsAndMarkers() {
        for (Object added : new Object[] {new Asleep(), new Poison(1)}) {
            world.set(first, added);

            EditFastPaths paths = world.store.components.of(added.getClass()).fastPaths;
            assertThat(paths.recent != paths.closed).as("%s", added).isEqualTo(ON);
        }
    }
}
