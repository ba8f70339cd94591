package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Neighbours;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/spatial.md}. */
class SpatialExamplesTest {

    record Enemy() {}

    record Push(float x, float y) {}

    private final World world = new World();

    static EntitySystem separation(SystemContext context) {
        SpatialGrid grid = new SpatialGrid(context, 16);
        Neighbours near = new Neighbours();
        Mapper<Transform> places = context.read(Transform.class);
        Mapper<Push> pushes = context.write(Push.class);
        Query crowd = context.query(Aspect.all(Transform.class, Push.class));
        return delta -> {
            grid.rebuild(crowd);
            crowd.forEach(row -> {
                Transform place = places.get(row);
                grid.findInRadius(place.x(), place.y(), 16, near); // finds this entity too
                float x = 0;
                float y = 0;
                for (int i = 0; i < near.size(); i++) {
                    x += place.x() - near.x(i);
                    y += place.y() - near.y(i);
                }
                pushes.set(row, new Push(x, y));
            });
        };
    }

    @Test
    void transformsAndParents() {
        long tank = world.spawn(Transform.at(100, 50).withRotation((float) Math.PI / 2));
        long gun = world.spawn(Transform.at(10, 0), new Anchor(0, 0.5f));
        world.setParent(gun, tank);

        Matrix3x2f toWorld = new WorldTransforms(world).toWorld(gun, new Matrix3x2f());
        Vector2f muzzle = toWorld.transformPosition(new Vector2f(20, 0)); // (100, 80)

        assertThat(muzzle.x).isCloseTo(100, within(1e-4f));
        assertThat(muzzle.y).isCloseTo(80, within(1e-4f));
    }

    @Test
    void searches() {
        long blasted = world.spawn(Transform.at(110, 50), new Enemy());
        long survivor = world.spawn(Transform.at(200, 50), new Enemy());

        SpatialGrid grid = new SpatialGrid(world, 32);
        grid.rebuild(world.query(Aspect.all(Enemy.class)));

        grid.forEachInRadius(100, 50, 40, (enemy, x, y) -> world.destroy(enemy));
        long target = grid.nearest(100, 50, Float.POSITIVE_INFINITY);

        assertThat(world.isAlive(blasted)).isFalse();
        assertThat(target).isEqualTo(survivor);
    }

    @Test
    void inASystem() {
        long left = world.spawn(Transform.at(0, 0), new Push(0, 0));
        long alone = world.spawn(Transform.at(99, 0), new Push(1, 1));
        world.spawn(Transform.at(4, 3), new Push(0, 0));
        world.addSystem(Phase.FIXED, SpatialExamplesTest::separation);
        world.step();

        assertThat(world.get(left, Push.class)).isEqualTo(new Push(-4, -3));
        assertThat(world.get(alone, Push.class)).isEqualTo(new Push(0, 0));
    }

    @Test
    void sharedBetweenSystems() {
        long enemy = world.spawn(Transform.at(5, 5), new Enemy());
        long[] target = new long[1];

        world.addSystem(Phase.FIXED, context -> {
            SpatialGrid grid = new SpatialGrid(context, 32);
            Query enemies = context.query(Aspect.all(Enemy.class));
            Resource<SpatialGrid> shared = context.writeResource(SpatialGrid.class);
            return delta -> {
                grid.rebuild(enemies);
                shared.set(grid);
            };
        });

        world.addSystem(Phase.FIXED, context -> {
            Resource<SpatialGrid> shared = context.readResource(SpatialGrid.class);
            return delta -> target[0] = shared.get().nearest(0, 0, 50);
        });
        world.step();

        assertThat(target).containsExactly(enemy);
        assertThat(world.schedule().groups(Phase.FIXED)).hasSize(2);
    }
}
