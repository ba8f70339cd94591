package dev.phalanx.bench.ordinary.records;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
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

/**
 * Two whole records through captured mappers, with one wither. The bare version is the one statement on two arrays.
 */
public final class Scroll implements Versions {
    record Backdrop(float x, float y, float width, float height) {
        Backdrop withX(float newX) {
            return new Backdrop(newX, y, width, height);
        }
    }

    public static final class BackdropComponent extends Component {
        public float x;
        public float y;
        public float width;
        public float height;
    }

    record Parallax(float speed) {}

    public static final class ParallaxComponent extends Component {
        public float speed;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Position at = Position.onScreen(random);
        return List.of(
                new Backdrop(at.x(), at.y(), random.nextFloat(16, 64), random.nextFloat(16, 64)),
                new Parallax(random.nextFloat(20, 200)));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Scroll::system);
    }

    private static EntitySystem system(SystemContext context) {
        Mapper<Backdrop> backdrops = context.write(Backdrop.class);
        Mapper<Parallax> parallaxes = context.read(Parallax.class);
        Query scenery = context.query(Aspect.all(Backdrop.class, Parallax.class));
        return delta -> scenery.forEach(row -> {
            Backdrop backdrop = backdrops.get(row);
            float x = backdrop.x() - parallaxes.get(row).speed() * delta;
            backdrops.set(row, backdrop.withX(Screen.wrap(x, Screen.WIDTH)));
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({BackdropComponent.class, ParallaxComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<BackdropComponent> mBackdrop;
        private ComponentMapper<ParallaxComponent> mParallax;

        @Override
        protected void process(int id) {
            BackdropComponent backdrop = mBackdrop.get(id);
            backdrop.x = Screen.wrap(backdrop.x - mParallax.get(id).speed * world.getDelta(), Screen.WIDTH);
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Backdrop.x");
        float[] speed = all.floats("Parallax.speed");
        return delta -> {
            for (int i = 0; i < size; i++) {
                x[i] = Screen.wrap(x[i] - speed[i] * delta, Screen.WIDTH);
            }
        };
    }
}
