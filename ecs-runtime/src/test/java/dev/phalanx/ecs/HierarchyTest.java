package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest {
    private final World world = new World();

    @Test
    void childrenKeepTheOrderOfAttaching() {
        long parent = world.spawn();
        long[] ids = Fixtures.spawnHealths(world, 3);
        world.setParent(ids[2], parent);
        world.setParent(ids[0], parent);
        world.setParent(ids[1], parent);
        world.setParent(ids[2], parent);
        assertThat(world.children(parent)).containsExactly(ids[2], ids[0], ids[1]);

        world.setParent(ids[0], Entity.NONE);
        assertThat(world.parent(ids[0])).isEqualTo(Entity.NONE);
        world.destroyChildren(parent);
        assertThat(world.query(Aspect.all()).toArray()).containsExactlyInAnyOrder(parent, ids[0]);
    }

    @Test
    void destroyingTakesTheSubtreeAndLeavesNoLink() {
        long[] ids = Fixtures.spawnHealths(world, 3);
        world.setParent(ids[1], ids[0]);
        world.setParent(ids[2], ids[1]);
        world.destroy(ids[1]);

        assertThat(world.children(ids[0])).isEmpty();
        assertThat(world.isAlive(ids[2])).isFalse();
        for (long reused : Fixtures.spawnHealths(world, 2)) {
            assertThat(world.parent(reused)).isEqualTo(Entity.NONE);
            assertThat(world.children(reused)).isEmpty();
        }
    }

    @Test
    void aCycleIsRefusedWithBothIds() {
        long[] ids = Fixtures.spawnHealths(world, 3);
        world.setParent(ids[1], ids[0]);
        world.setParent(ids[2], ids[1]);
        assertThatThrownBy(() -> world.setParent(ids[0], ids[0])).hasMessageContaining("cycle");
        assertThatThrownBy(() -> world.setParent(ids[0], ids[2]))
                .hasMessageContainingAll("cycle", Entity.toString(ids[0]), Entity.toString(ids[2]));
        assertThat(world.parent(ids[0])).isEqualTo(Entity.NONE);
    }

    @Test
    void aLocalEntityMayBeAChildButNotAnOrdinaryOnesParent() {
        long ordinary = world.spawn();
        long local = world.spawnLocal();
        assertThatThrownBy(() -> world.setParent(ordinary, local)).hasMessageContaining("spawnLocal");
        world.setParent(local, ordinary);
        world.destroy(ordinary);
        assertThat(world.size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChainOfAHundredThousandIsBuiltFromEitherEndAndDestroyed(boolean fromTheTop) {
        long[] ids = Fixtures.spawnHealths(world, 100_000);
        for (int n = 1; n < ids.length; n++) {
            int i = fromTheTop ? n : ids.length - n;
            world.setParent(ids[i], ids[i - 1]);
        }
        assertThatThrownBy(() -> world.setParent(ids[0], ids[99_999])).hasMessageContaining("cycle");
        world.destroy(ids[0]);
        assertThat(world.size()).isZero();
    }
}
