package dev.phalanx.bench.ordinary.forms;

import com.artemis.BaseSystem;
import com.artemis.Component;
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
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A body made of helper methods that take the row: one gives a value, and a static one is handed the handles too. The
 * bare version is one loop with the helpers written out.
 */
public final class Platformer implements Versions {
    private static final float GRAVITY = 600;

    record Jump(float speed) {}

    public static final class JumpComponent extends Component {
        public float speed;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return Parts.mover(random, new Jump(random.nextFloat(200, 600)));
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
        private final FloatField jumpSpeed;
        private final Query runners;

        PhalanxSystem(SystemContext context) {
            x = context.write(Position.class).floatField(Position::x);
            y = context.write(Position.class).floatField(Position::y);
            vx = context.write(Velocity.class).floatField(Velocity::x);
            vy = context.write(Velocity.class).floatField(Velocity::y);
            jumpSpeed = context.read(Jump.class).floatField(Jump::speed);
            runners = context.query(Aspect.all(Position.class, Velocity.class, Jump.class));
        }

        @Override
        public void update(float delta) {
            runners.forEach(row -> {
                if (isOnGround(row)) {
                    jump(row);
                } else {
                    fall(row, delta);
                }
                advance(row, x, vx, delta);
                advance(row, y, vy, delta);
                keepOnScreen(row);
            });
        }

        private boolean isOnGround(Row row) {
            return y.get(row) > Screen.HEIGHT;
        }

        private void jump(Row row) {
            y.set(row, Screen.HEIGHT);
            vy.set(row, -jumpSpeed.get(row));
        }

        private void fall(Row row, float delta) {
            vy.add(row, GRAVITY * delta);
        }

        private void keepOnScreen(Row row) {
            x.set(row, Screen.wrap(x.get(row), Screen.WIDTH));
        }

        private static void advance(Row row, FloatField place, FloatField speed, float delta) {
            place.add(row, speed.get(row) * delta);
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, VelocityComponent.class, JumpComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<VelocityComponent> mVelocity;
        private ComponentMapper<JumpComponent> mJump;

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            float delta = world.getDelta();
            if (position.y > Screen.HEIGHT) {
                position.y = Screen.HEIGHT;
                velocity.y = -mJump.get(id).speed;
            } else {
                velocity.y += GRAVITY * delta;
            }
            position.x = Screen.wrap(position.x + velocity.x * delta, Screen.WIDTH);
            position.y += velocity.y * delta;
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
        float[] jumpSpeed = all.floats("Jump.speed");
        return delta -> {
            for (int i = 0; i < size; i++) {
                if (y[i] > Screen.HEIGHT) {
                    y[i] = Screen.HEIGHT;
                    vy[i] = -jumpSpeed[i];
                } else {
                    vy[i] += GRAVITY * delta;
                }
                x[i] = Screen.wrap(x[i] + vx[i] * delta, Screen.WIDTH);
                y[i] += vy[i] * delta;
            }
        };
    }
}
