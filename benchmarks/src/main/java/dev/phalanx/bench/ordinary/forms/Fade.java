package dev.phalanx.bench.ordinary.forms;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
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
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * The system is its own body: a class that implements {@code Consumer<Row>}. The bare version is the same statements on
 * four arrays.
 */
public final class Fade implements Versions {
    private static final float GROWTH = 3;

    record Life(float age, float span) {}

    public static final class LifeComponent extends Component {
        public float age;
        public float span;
    }

    record Puff(float alpha, float scale) {}

    public static final class PuffComponent extends Component {
        public float alpha;
        public float scale;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        float span = random.nextFloat(1, 4);
        return List.of(new Life(random.nextFloat(span), span), new Puff(1, 1));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, PhalanxSystem::new);
    }

    private static final class PhalanxSystem implements EntitySystem, Consumer<Row> {
        private final FloatField age;
        private final FloatField span;
        private final FloatField alpha;
        private final FloatField scale;
        private final Query smoke;
        private float delta;

        PhalanxSystem(SystemContext context) {
            age = context.write(Life.class).floatField(Life::age);
            span = context.write(Life.class).floatField(Life::span);
            alpha = context.write(Puff.class).floatField(Puff::alpha);
            scale = context.write(Puff.class).floatField(Puff::scale);
            smoke = context.query(Aspect.all(Life.class, Puff.class));
        }

        @Override
        public void update(float delta) {
            this.delta = delta;
            smoke.forEach(this);
        }

        @Override
        public void accept(Row row) {
            age.add(row, delta);
            if (age.get(row) > span.get(row)) {
                age.set(row, 0);
            }
            float progress = age.get(row) / span.get(row);
            alpha.set(row, 1 - progress);
            scale.set(row, 1 + GROWTH * progress);
        }
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({LifeComponent.class, PuffComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<LifeComponent> mLife;
        private ComponentMapper<PuffComponent> mPuff;

        @Override
        protected void process(int id) {
            LifeComponent life = mLife.get(id);
            PuffComponent puff = mPuff.get(id);
            life.age += world.getDelta();
            if (life.age > life.span) {
                life.age = 0;
            }
            float progress = life.age / life.span;
            puff.alpha = 1 - progress;
            puff.scale = 1 + GROWTH * progress;
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] age = all.floats("Life.age");
        float[] span = all.floats("Life.span");
        float[] alpha = all.floats("Puff.alpha");
        float[] scale = all.floats("Puff.scale");
        return delta -> {
            for (int i = 0; i < size; i++) {
                age[i] += delta;
                if (age[i] > span[i]) {
                    age[i] = 0;
                }
                float progress = age[i] / span[i];
                alpha[i] = 1 - progress;
                scale[i] = 1 + GROWTH * progress;
            }
        };
    }
}
