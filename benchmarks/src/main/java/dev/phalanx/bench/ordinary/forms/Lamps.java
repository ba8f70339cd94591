package dev.phalanx.bench.ordinary.forms;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.PositionComponent;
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
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A nested loop: each of four flickering lamps lights the many things within its reach, and the inner body reads the
 * outer row. The bare version is the same two loops, over arrays for lamps and arrays for things.
 */
public final class Lamps implements Versions {
    private static final int LAMPS = 4;
    private static final float REACH_SQUARED = 150 * 150;
    private static final float AMBIENT = 0.1f;

    record Lamp(float brightness) {}

    public static final class LampComponent extends Component {
        public float brightness;
    }

    record Lit(float light) {}

    public static final class LitComponent extends Component {
        public float light;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return List.of(Position.onScreen(random), number < LAMPS ? new Lamp(random.nextFloat()) : new Lit(AMBIENT));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Lamps::system);
    }

    private static EntitySystem system(SystemContext context) {
        FloatField x = context.read(Position.class).floatField(Position::x);
        FloatField y = context.read(Position.class).floatField(Position::y);
        FloatField brightness = context.write(Lamp.class).floatField(Lamp::brightness);
        FloatField light = context.write(Lit.class).floatField(Lit::light);
        Query lamps = context.query(Aspect.all(Position.class, Lamp.class));
        Query things = context.query(Aspect.all(Position.class, Lit.class));
        return delta -> {
            things.forEach(thing -> light.set(thing, AMBIENT));
            lamps.forEach(lamp -> {
                brightness.set(lamp, Screen.wrap(brightness.get(lamp) + delta, 1));
                float lampX = x.get(lamp);
                float lampY = y.get(lamp);
                things.forEach(thing -> {
                    float dx = x.get(thing) - lampX;
                    float dy = y.get(thing) - lampY;
                    float squared = dx * dx + dy * dy;
                    if (squared < REACH_SQUARED) {
                        light.add(thing, brightness.get(lamp) * (1 - squared / REACH_SQUARED));
                    }
                });
            });
        };
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({PositionComponent.class, LampComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<PositionComponent> mPosition;
        private ComponentMapper<LampComponent> mLamp;
        private ComponentMapper<LitComponent> mLit;

        @All({PositionComponent.class, LitComponent.class})
        private EntitySubscription things;

        @Override
        protected void begin() {
            IntBag lit = things.getEntities();
            int[] ids = lit.getData();
            for (int i = 0, size = lit.size(); i < size; i++) {
                mLit.get(ids[i]).light = AMBIENT;
            }
        }

        @Override
        protected void process(int id) {
            PositionComponent position = mPosition.get(id);
            LampComponent lamp = mLamp.get(id);
            lamp.brightness = Screen.wrap(lamp.brightness + world.getDelta(), 1);
            float lampX = position.x;
            float lampY = position.y;
            IntBag lit = things.getEntities();
            int[] ids = lit.getData();
            for (int i = 0, size = lit.size(); i < size; i++) {
                PositionComponent thing = mPosition.get(ids[i]);
                float dx = thing.x - lampX;
                float dy = thing.y - lampY;
                float squared = dx * dx + dy * dy;
                if (squared < REACH_SQUARED) {
                    mLit.get(ids[i]).light += lamp.brightness * (1 - squared / REACH_SQUARED);
                }
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        List<Columns> kinds = world.byKind();
        Columns lamps = kinds.get(0);
        Columns things = kinds.get(1);
        int size = things.size;
        float[] lampXs = lamps.floats("Position.x");
        float[] lampYs = lamps.floats("Position.y");
        float[] brightness = lamps.floats("Lamp.brightness");
        float[] x = things.floats("Position.x");
        float[] y = things.floats("Position.y");
        float[] light = things.floats("Lit.light");
        return delta -> {
            Arrays.fill(light, 0, size, AMBIENT);
            for (int lamp = 0; lamp < lamps.size; lamp++) {
                brightness[lamp] = Screen.wrap(brightness[lamp] + delta, 1);
                float lampX = lampXs[lamp];
                float lampY = lampYs[lamp];
                for (int i = 0; i < size; i++) {
                    float dx = x[i] - lampX;
                    float dy = y[i] - lampY;
                    float squared = dx * dx + dy * dy;
                    if (squared < REACH_SQUARED) {
                        light[i] += brightness[lamp] * (1 - squared / REACH_SQUARED);
                    }
                }
            }
        };
    }
}
