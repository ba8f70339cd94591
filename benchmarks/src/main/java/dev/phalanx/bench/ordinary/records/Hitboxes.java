package dev.phalanx.bench.ordinary.records;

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
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;
import org.joml.Vector2f;

/**
 * Records nested in records, with methods that make new ones: a box is moved and its bounds follow. The bare version
 * has an array for each number.
 */
public final class Hitboxes implements Versions {
    record Point(float x, float y) {
        Point plus(Point other) {
            return new Point(x + other.x, y + other.y);
        }

        Point times(float factor) {
            return new Point(x * factor, y * factor);
        }

        Point wrapped() {
            return new Point(Screen.wrap(x, Screen.WIDTH), Screen.wrap(y, Screen.HEIGHT));
        }
    }

    record Box(Point centre, Point half, Point velocity) {}

    record Bounds(Point min, Point max) {}

    public static final class BoxComponent extends Component {
        public final Vector2f centre = new Vector2f();
        public final Vector2f half = new Vector2f();
        public final Vector2f velocity = new Vector2f();
    }

    public static final class BoundsComponent extends Component {
        public final Vector2f min = new Vector2f();
        public final Vector2f max = new Vector2f();
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Point centre = new Point(random.nextFloat(Screen.WIDTH), random.nextFloat(Screen.HEIGHT));
        Point half = new Point(random.nextFloat(4, 16), random.nextFloat(4, 16));
        Point velocity = new Point(random.nextFloat(-100, 100), random.nextFloat(-100, 100));
        return List.of(new Box(centre, half, velocity), new Bounds(centre, centre));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Hitboxes::system);
    }

    private static EntitySystem system(SystemContext context) {
        Mapper<Box> boxes = context.write(Box.class);
        Mapper<Bounds> bounds = context.write(Bounds.class);
        Query solids = context.query(Aspect.all(Box.class, Bounds.class));
        return delta -> solids.forEach(row -> {
            Box box = boxes.get(row);
            Point centre = box.centre().plus(box.velocity().times(delta)).wrapped();
            boxes.set(row, new Box(centre, box.half(), box.velocity()));
            bounds.set(row, new Bounds(centre.plus(box.half().times(-1)), centre.plus(box.half())));
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({BoxComponent.class, BoundsComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<BoxComponent> mBox;
        private ComponentMapper<BoundsComponent> mBounds;

        @Override
        protected void process(int id) {
            BoxComponent box = mBox.get(id);
            BoundsComponent bounds = mBounds.get(id);
            box.centre.x = Screen.wrap(box.centre.x + box.velocity.x * world.getDelta(), Screen.WIDTH);
            box.centre.y = Screen.wrap(box.centre.y + box.velocity.y * world.getDelta(), Screen.HEIGHT);
            box.centre.sub(box.half, bounds.min);
            box.centre.add(box.half, bounds.max);
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Box.centre.x");
        float[] y = all.floats("Box.centre.y");
        float[] halfX = all.floats("Box.half.x");
        float[] halfY = all.floats("Box.half.y");
        float[] vx = all.floats("Box.velocity.x");
        float[] vy = all.floats("Box.velocity.y");
        float[] minX = all.floats("Bounds.min.x");
        float[] minY = all.floats("Bounds.min.y");
        float[] maxX = all.floats("Bounds.max.x");
        float[] maxY = all.floats("Bounds.max.y");
        return delta -> {
            for (int i = 0; i < size; i++) {
                x[i] = Screen.wrap(x[i] + vx[i] * delta, Screen.WIDTH);
                y[i] = Screen.wrap(y[i] + vy[i] * delta, Screen.HEIGHT);
                minX[i] = x[i] - halfX[i];
                minY[i] = y[i] - halfY[i];
                maxX[i] = x[i] + halfX[i];
                maxY[i] = y[i] + halfY[i];
            }
        };
    }
}
