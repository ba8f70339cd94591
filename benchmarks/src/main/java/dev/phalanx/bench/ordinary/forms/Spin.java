package dev.phalanx.bench.ordinary.forms;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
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
 * The body is a method reference, and reads the delta from a field. The bare version is the same statements on two
 * arrays.
 */
public final class Spin implements Versions {
    record Rotor(float angle, float speed) {}

    public static final class RotorComponent extends Component {
        public float angle;
        public float speed;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return List.of(new Rotor(random.nextFloat(Screen.FULL_TURN), random.nextFloat(0.5f, 3)));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, PhalanxSystem::new);
    }

    private static final class PhalanxSystem implements EntitySystem {
        private final FloatField angle;
        private final FloatField speed;
        private final Query rotors;
        private float delta;

        PhalanxSystem(SystemContext context) {
            angle = context.write(Rotor.class).floatField(Rotor::angle);
            speed = context.write(Rotor.class).floatField(Rotor::speed);
            rotors = context.query(Aspect.all(Rotor.class));
        }

        @Override
        public void update(float delta) {
            this.delta = delta;
            rotors.forEach(this::turn);
        }

        private void turn(Row row) {
            angle.add(row, speed.get(row) * delta);
            if (angle.get(row) > Screen.FULL_TURN) {
                angle.add(row, -Screen.FULL_TURN);
            }
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All(RotorComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<RotorComponent> mRotor;

        @Override
        protected void process(int id) {
            RotorComponent rotor = mRotor.get(id);
            rotor.angle += rotor.speed * world.getDelta();
            if (rotor.angle > Screen.FULL_TURN) {
                rotor.angle -= Screen.FULL_TURN;
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] angle = all.floats("Rotor.angle");
        float[] speed = all.floats("Rotor.speed");
        return delta -> {
            for (int i = 0; i < size; i++) {
                angle[i] += speed[i] * delta;
                if (angle[i] > Screen.FULL_TURN) {
                    angle[i] -= Screen.FULL_TURN;
                }
            }
        };
    }
}
