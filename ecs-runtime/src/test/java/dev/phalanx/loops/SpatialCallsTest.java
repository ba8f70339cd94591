package dev.phalanx.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.spatial.Neighbours;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A compiled loop trusts compositions and searches to edit nothing, unless they can run the game's code. */
class SpatialCallsTest extends LoopFixture {
    private final Matrix3x2f matrix = new Matrix3x2f();

    @BeforeEach
    void place() {
        for (int i = 0; i < entities.length; i++) {
            world.set(entities[i], Transform.at(100 * (i + 1), 0));
        }
    }

    @Test
    void aMatrixIsReadAnewAfterItWasFilled() {
        WorldTransforms transforms = new WorldTransforms(world);

        query.forEach(row -> {
            x.set(row, matrix.m20);
            transforms.toWorld(row.entity(), matrix);
            y.set(row, matrix.m20);
        });

        assertThat(values(x)).containsExactly(0f, 100f, 200f, 300f);
        assertThat(values(y)).containsExactly(100f, 200f, 300f, 400f);
        assertCompiled();
    }

    @Test
    void aSumInAMatrixStartsAgainAfterItWasFilled() {
        WorldTransforms transforms = new WorldTransforms(world);

        query.forEach(row -> {
            matrix.m20 += 1;
            if (y.get(row) == 10) {
                transforms.toWorldInPass(row.entity(), matrix);
            }
            x.set(row, matrix.m20);
        });

        assertThat(values(x)).containsExactly(1f, 200f, 201f, 202f);
        assertCompiled();
    }

    @Test
    void aLoopThatWasCompiledWithoutAnAdjustmentSeesTheEditsOfOne() {
        WorldTransforms destroying = new WorldTransforms(world, (entity, values) -> {
            if (entity == entities[1]) {
                world.destroy(entities[2]);
            }
        });

        assertThat(visitWith(new WorldTransforms(world))).isEqualTo(4);
        assertThat(visitWith(destroying)).isEqualTo(3);
        assertCompiled();
    }

    @Test
    void aSearchLeavesOutWhatAnEarlierRowHasDestroyed() {
        SpatialGrid grid = new SpatialGrid(world, 64);
        grid.rebuild(world.query(Aspect.all(Transform.class)));
        Neighbours near = new Neighbours();
        List<Integer> found = new ArrayList<>();

        query.forEach(row -> {
            int all = grid.findInRadius(0, 0, 1000, near).size();
            int first = grid.findInRectangle(0, -1, 150, 1, near).size();
            found.add(10 * all + first);
            world.destroy(row.entity());
        });

        assertThat(found).containsExactly(41, 30, 20, 10);
        assertCompiled();
    }

    private int visitWith(WorldTransforms transforms) {
        int[] visits = {0};
        query.forEach(row -> {
            transforms.toWorld(row.entity(), matrix);
            visits[0]++;
        });
        return visits[0];
    }
}
