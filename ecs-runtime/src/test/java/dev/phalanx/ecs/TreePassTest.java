package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TreePassTest {
    record Opacity(float value) {}

    record Count(int value) {}

    private final World world = new World();
    private final Fading fading = new Fading();
    private final TreePass pass = new TreePass(world.mapper(Opacity.class), fading);

    private static final class Fading implements TreePass.Derivation {
        float[] own = {};
        float[] inherited = {1};
        int derived;
        boolean failing;

        @Override
        public void reserve(int end) {
            own = Arrays.copyOf(own, end);
            inherited = Arrays.copyOf(inherited, end);
            derived = 0;
        }

        @Override
        public boolean read(int node, long entity, float @Nullable [][] columns, int row) {
            float before = own[node];
            own[node] = columns == null ? 1 : columns[0][row];
            if (failing) {
                throw new IllegalStateException("failed");
            }
            return own[node] != before;
        }

        @Override
        public void derive(int node, int parent) {
            inherited[node] = inherited[parent] * own[node];
            derived++;
        }

        @Override
        public void trim() {
            own = new float[0];
            inherited = new float[] {1};
        }
    }

    private long childOf(long parent) {
        long child = world.spawn(new Opacity(0.5f));
        world.setParent(child, parent);
        return child;
    }

    @Test
    void onlyWhatIsBelowAChangeIsDerivedAgain() {
        for (int i = 0; i < 100; i++) {
            childOf(childOf(Entity.NONE));
        }
        long root = childOf(Entity.NONE);
        long leaf = childOf(childOf(root));
        pass.run(false);
        pass.run(false);
        assertThat(fading.derived).isZero();

        world.set(root, new Opacity(1));
        pass.run(false);

        assertThat(fading.derived).isEqualTo(3);
        assertThat(fading.inherited[pass.node(leaf)]).isEqualTo(0.25f);

        long added = childOf(leaf);
        assertThat(pass.node(leaf)).isZero();
        pass.run(false);

        assertThat(fading.derived).isOne();
        assertThat(fading.inherited[pass.node(added)]).isEqualTo(0.125f);
        assertThat(pass.node(childOf(Entity.NONE))).isZero();
    }

    @Test
    void aTrimFreesTheResultsAndTheNextPassNumbersTheNodesAfresh() {
        long crowd = childOf(Entity.NONE);
        for (int i = 0; i < 100; i++) {
            childOf(crowd);
        }
        long leaf = childOf(childOf(Entity.NONE));
        pass.run(false);
        world.destroy(crowd);
        world.trim();
        assertThat(fading.own).isEmpty();
        assertThat(pass.node(leaf)).isZero();
        pass.run(false);
        assertThat(fading.own).hasSize(3);
        assertThat(fading.inherited[pass.node(leaf)]).isEqualTo(0.25f);
    }

    @Test
    void thePassAfterAFailedOneIsWhole() {
        long root = childOf(Entity.NONE);
        long leaf = childOf(root);
        pass.run(false);
        pass.run(false);
        world.set(root, new Opacity(1));
        fading.failing = true;
        assertThatIllegalStateException().isThrownBy(() -> pass.run(false)).withMessage("failed");
        assertThat(pass.node(leaf)).isZero();

        fading.failing = false;
        pass.run(false);

        assertThat(fading.inherited[pass.node(leaf)]).isEqualTo(0.5f);
    }

    @Test
    void aWalkListsTheAncestorsThatHaveTheComponent() {
        long root = childOf(Entity.NONE);
        long middle = childOf(root);
        long leaf = childOf(middle);
        world.set(root, new Opacity(0.75f));
        world.remove(middle, Opacity.class);
        TreeWalk walk = new TreeWalk(world.mapper(Opacity.class));

        assertThat(walk.climb(leaf)).isEqualTo(2);
        assertThat(new long[] {walk.entity(0), walk.entity(1)}).containsExactly(leaf, root);
        assertThat(walk.columns(1)[0][walk.row(1)]).isEqualTo(0.75f);
    }

    @Test
    void misuseIsNamed() {
        childOf(Entity.NONE);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TreePass(world.mapper(Count.class), fading))
                .withMessage("Count cannot be read along trees: its fields must be floats");
        assertThatIllegalStateException()
                .isThrownBy(() -> world.query(Aspect.all(Opacity.class)).forEachParallel(row -> pass.run(false)))
                .withMessageContaining("run it before the loop");
    }
}
