package dev.phalanx.bench.grid;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Neighbours;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.function.Function;

/** A system with a {@link SpatialGrid}, which searches into a list or with a visitor. */
final class PhalanxSeparation implements Separation {
    private final World world = PhalanxParts.warmedWorld();

    PhalanxSeparation(Crowd crowd, Function<SystemContext, EntitySystem> system) {
        for (int i = 0; i < crowd.xs.length; i++) {
            world.spawn(Transform.at(crowd.xs[i], crowd.ys[i]), new Push(0, 0));
        }
        world.addSystem(Phase.FIXED, system);
    }

    /** Adds an entity that is far from all others, so that no table can hold the cells between them. */
    PhalanxSeparation withOutlier() {
        world.spawn(Transform.at(1e9f, -1e9f));
        return this;
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Push> pushes() {
        return PhalanxParts.all(world, Push.class);
    }

    abstract static class Pushing implements EntitySystem {
        final SpatialGrid grid;
        final Query placed;
        final Query pushed;
        final FloatField x;
        final FloatField y;
        final FloatField pushX;
        final FloatField pushY;

        Pushing(SystemContext context) {
            grid = new SpatialGrid(context, Crowd.RADIUS);
            placed = context.query(Aspect.all(Transform.class));
            pushed = context.query(Aspect.all(Transform.class, Push.class));
            x = context.read(Transform.class).floatField(Transform::x);
            y = context.read(Transform.class).floatField(Transform::y);
            pushX = context.write(Push.class).floatField(Push::x);
            pushY = context.write(Push.class).floatField(Push::y);
        }
    }

    static final class ByList extends Pushing {
        private final Neighbours near = new Neighbours();

        ByList(SystemContext context) {
            super(context);
        }

        @Override
        public void update(float delta) {
            grid.rebuild(placed);
            pushed.forEach(row -> {
                float ownX = x.get(row);
                float ownY = y.get(row);
                grid.findInRadius(ownX, ownY, Crowd.RADIUS, near);
                float sumX = 0;
                float sumY = 0;
                for (int i = 0; i < near.size(); i++) {
                    sumX += ownX - near.x(i);
                    sumY += ownY - near.y(i);
                }
                pushX.set(row, sumX);
                pushY.set(row, sumY);
            });
        }
    }

    static final class ByVisitor extends Pushing implements SpatialGrid.Visitor {
        private float ownX;
        private float ownY;
        private float sumX;
        private float sumY;

        ByVisitor(SystemContext context) {
            super(context);
        }

        @Override
        public void update(float delta) {
            grid.rebuild(placed);
            pushed.forEach(row -> {
                ownX = x.get(row);
                ownY = y.get(row);
                sumX = 0;
                sumY = 0;
                grid.forEachInRadius(ownX, ownY, Crowd.RADIUS, this);
                pushX.set(row, sumX);
                pushY.set(row, sumY);
            });
        }

        @Override
        public void visit(long entity, float otherX, float otherY) {
            sumX += ownX - otherX;
            sumY += ownY - otherY;
        }
    }
}
