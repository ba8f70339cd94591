package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.Velocity;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;
import org.joml.Vector2f;

/**
 * Handles by path, into a JOML vector and a nested record: points that swing about their pins. The bare version has an
 * array for each number.
 */
public final class Cloth implements Versions {
    record Pin(float x, float y, float stiffness) {}

    record Knot(Vector2f position, Vector2f velocity, Pin pin) {}

    public static final class MutablePin {
        public float x;
        public float y;
        public float stiffness;
    }

    public static final class KnotComponent extends Component {
        public final Vector2f position = new Vector2f();
        public final Vector2f velocity = new Vector2f();
        public final MutablePin pin = new MutablePin();
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Position at = Position.onScreen(random);
        Velocity push = Velocity.any(random);
        return List.of(new Knot(
                new Vector2f(at.x(), at.y()),
                new Vector2f(push.x(), push.y()),
                new Pin(at.x(), at.y(), random.nextFloat(2, 20))));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Cloth::system);
    }

    private static EntitySystem system(SystemContext context) {
        Mapper<Knot> knots = context.write(Knot.class);
        FloatField x = knots.floatField("position.x");
        FloatField y = knots.floatField("position.y");
        FloatField vx = knots.floatField("velocity.x");
        FloatField vy = knots.floatField("velocity.y");
        FloatField pinX = knots.floatField("pin.x");
        FloatField pinY = knots.floatField("pin.y");
        FloatField stiffness = knots.floatField("pin.stiffness");
        Query cloth = context.query(Aspect.all(Knot.class));
        return delta -> cloth.forEach(row -> {
            float pull = stiffness.get(row) * delta;
            vx.add(row, (pinX.get(row) - x.get(row)) * pull);
            vy.add(row, (pinY.get(row) - y.get(row)) * pull);
            x.add(row, vx.get(row) * delta);
            y.add(row, vy.get(row) * delta);
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All(KnotComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<KnotComponent> mKnot;

        @Override
        protected void process(int id) {
            KnotComponent knot = mKnot.get(id);
            float delta = world.getDelta();
            float pull = knot.pin.stiffness * delta;
            knot.velocity.add((knot.pin.x - knot.position.x) * pull, (knot.pin.y - knot.position.y) * pull);
            knot.position.add(knot.velocity.x * delta, knot.velocity.y * delta);
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Knot.position.x");
        float[] y = all.floats("Knot.position.y");
        float[] vx = all.floats("Knot.velocity.x");
        float[] vy = all.floats("Knot.velocity.y");
        float[] pinX = all.floats("Knot.pin.x");
        float[] pinY = all.floats("Knot.pin.y");
        float[] stiffness = all.floats("Knot.pin.stiffness");
        return delta -> {
            for (int i = 0; i < size; i++) {
                float pull = stiffness[i] * delta;
                vx[i] += (pinX[i] - x[i]) * pull;
                vy[i] += (pinY[i] - y[i]) * pull;
                x[i] += vx[i] * delta;
                y[i] += vy[i] * delta;
            }
        };
    }
}
