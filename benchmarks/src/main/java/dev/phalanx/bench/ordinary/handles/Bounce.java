package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.PositionComponent;
import dev.phalanx.bench.ordinary.common.Parts.Velocity;
import dev.phalanx.bench.ordinary.common.Parts.VelocityComponent;
import dev.phalanx.bench.ordinary.common.Screen;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Moves, and bounces off four walls, with the handles in final fields. The bare version is the same statements on four
 * arrays.
 */
public final class Bounce implements Versions {
    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Parts.mover(random);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, PhalanxSystem::new);
    }

    private static final class PhalanxSystem implements EntitySystem {
        private final FloatField x;
        private final FloatField y;
        private final FloatField vx;
        private final FloatField vy;
        private final Query balls;

        PhalanxSystem(SystemContext context) {
            x = context.write(Position.class).floatField(Position::x);
            y = context.write(Position.class).floatField(Position::y);
            vx = context.write(Velocity.class).floatField(Velocity::x);
            vy = context.write(Velocity.class).floatField(Velocity::y);
            balls = context.query(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        public void update(float delta) {
            balls.forEach(row -> {
                x.add(row, vx.get(row) * delta);
                y.add(row, vy.get(row) * delta);
                if (x.get(row) < 0) {
                    vx.set(row, Math.abs(vx.get(row)));
                } else if (x.get(row) > Screen.WIDTH) {
                    vx.set(row, -Math.abs(vx.get(row)));
                }
                if (y.get(row) < 0) {
                    vy.set(row, Math.abs(vy.get(row)));
                } else if (y.get(row) > Screen.HEIGHT) {
                    vy.set(row, -Math.abs(vy.get(row)));
                }
            });
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, VelocityComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            position.x += velocity.x * world.getDelta();
            position.y += velocity.y * world.getDelta();
            if (position.x < 0) {
                velocity.x = Math.abs(velocity.x);
            } else if (position.x > Screen.WIDTH) {
                velocity.x = -Math.abs(velocity.x);
            }
            if (position.y < 0) {
                velocity.y = Math.abs(velocity.y);
            } else if (position.y > Screen.HEIGHT) {
                velocity.y = -Math.abs(velocity.y);
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Position.x");
        float[] y = all.floats("Position.y");
        float[] vx = all.floats("Velocity.x");
        float[] vy = all.floats("Velocity.y");
        return delta -> {
            for (int i = 0; i < size; i++) {
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
                if (x[i] < 0) {
                    vx[i] = Math.abs(vx[i]);
                } else if (x[i] > Screen.WIDTH) {
                    vx[i] = -Math.abs(vx[i]);
                }
                if (y[i] < 0) {
                    vy[i] = Math.abs(vy[i]);
                } else if (y[i] > Screen.HEIGHT) {
                    vy[i] = -Math.abs(vy[i]);
                }
            }
        };
    }
}
