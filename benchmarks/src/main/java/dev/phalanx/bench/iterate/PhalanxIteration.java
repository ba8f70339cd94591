package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;

/** Field handles in a {@code forEach}. */
final class PhalanxIteration implements Iteration {
    private final World world = PhalanxParts.warmedWorld();

    PhalanxIteration(List<Motion> start) {
        start.forEach(
                motion -> world.spawn(new Position(motion.x(), motion.y()), new Velocity(motion.vx(), motion.vy())));
        world.addSystem(Phase.FIXED, Movement::new);
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Motion> motions() {
        return PhalanxParts.motions(world);
    }

    private static final class Movement implements EntitySystem {
        private final Query moving;
        private final FloatField x;
        private final FloatField y;
        private final FloatField vx;
        private final FloatField vy;

        Movement(SystemContext context) {
            x = context.write(Position.class).floatField(Position::x);
            y = context.write(Position.class).floatField(Position::y);
            vx = context.read(Velocity.class).floatField(Velocity::x);
            vy = context.read(Velocity.class).floatField(Velocity::y);
            moving = context.query(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        public void update(float delta) {
            moving.forEach(row -> {
                x.add(row, vx.get(row) * delta);
                y.add(row, vy.get(row) * delta);
            });
        }
    }
}
