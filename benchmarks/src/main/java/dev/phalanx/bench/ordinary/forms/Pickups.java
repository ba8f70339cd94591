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
 * Three systems under one abstract base class, whose one lambda calls the method that they override. The bare version
 * is three loops.
 */
public final class Pickups implements Versions {
    private static final float BOB_HEIGHT = 8;

    record Bob(float phase, float rate, float height) {}

    public static final class BobComponent extends Component {
        public float phase;
        public float rate;
        public float height;
    }

    record Glow(float strength) {}

    public static final class GlowComponent extends Component {
        public float strength;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return List.of(new Bob(random.nextFloat(), random.nextFloat(0.3f, 1), 0), new Glow(0));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Advance::new);
        world.addSystem(Phase.FIXED, Lift::new);
        world.addSystem(Phase.FIXED, Shine::new);
    }

    private abstract static class RowSystem implements EntitySystem {
        private final Query query;

        RowSystem(SystemContext context, Aspect aspect) {
            query = context.query(aspect);
        }

        @Override
        public void update(float delta) {
            query.forEach(row -> process(row, delta));
        }

        abstract void process(Row row, float delta);
    }

    private static final class Advance extends RowSystem {
        private final FloatField phase;
        private final FloatField rate;

        Advance(SystemContext context) {
            super(context, Aspect.all(Bob.class));
            phase = context.write(Bob.class).floatField(Bob::phase);
            rate = context.write(Bob.class).floatField(Bob::rate);
        }

        @Override
        void process(Row row, float delta) {
            phase.set(row, Screen.wrap(phase.get(row) + rate.get(row) * delta, 1));
        }
    }

    private static final class Lift extends RowSystem {
        private final FloatField phase;
        private final FloatField height;

        Lift(SystemContext context) {
            super(context, Aspect.all(Bob.class));
            phase = context.write(Bob.class).floatField(Bob::phase);
            height = context.write(Bob.class).floatField(Bob::height);
        }

        @Override
        void process(Row row, float delta) {
            height.set(row, BOB_HEIGHT * Math.abs(2 * phase.get(row) - 1));
        }
    }

    private static final class Shine extends RowSystem {
        private final FloatField phase;
        private final FloatField strength;

        Shine(SystemContext context) {
            super(context, Aspect.all(Bob.class, Glow.class));
            phase = context.read(Bob.class).floatField(Bob::phase);
            strength = context.write(Glow.class).floatField(Glow::strength);
        }

        @Override
        void process(Row row, float delta) {
            strength.set(row, 4 * phase.get(row) * (1 - phase.get(row)));
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisAdvance(), new ArtemisLift(), new ArtemisShine());
    }

    @All(BobComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisAdvance extends IteratingSystem {
        private ComponentMapper<BobComponent> mBob;

        @Override
        protected void process(int id) {
            BobComponent bob = mBob.get(id);
            bob.phase = Screen.wrap(bob.phase + bob.rate * world.getDelta(), 1);
        }
    }

    @All(BobComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisLift extends IteratingSystem {
        private ComponentMapper<BobComponent> mBob;

        @Override
        protected void process(int id) {
            BobComponent bob = mBob.get(id);
            bob.height = BOB_HEIGHT * Math.abs(2 * bob.phase - 1);
        }
    }

    @All({BobComponent.class, GlowComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisShine extends IteratingSystem {
        private ComponentMapper<BobComponent> mBob;
        private ComponentMapper<GlowComponent> mGlow;

        @Override
        protected void process(int id) {
            float phase = mBob.get(id).phase;
            mGlow.get(id).strength = 4 * phase * (1 - phase);
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] phase = all.floats("Bob.phase");
        float[] rate = all.floats("Bob.rate");
        float[] height = all.floats("Bob.height");
        float[] strength = all.floats("Glow.strength");
        return delta -> {
            for (int i = 0; i < size; i++) {
                phase[i] = Screen.wrap(phase[i] + rate[i] * delta, 1);
            }
            for (int i = 0; i < size; i++) {
                height[i] = BOB_HEIGHT * Math.abs(2 * phase[i] - 1);
            }
            for (int i = 0; i < size; i++) {
                strength[i] = 4 * phase[i] * (1 - phase[i]);
            }
        };
    }
}
