package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A rare write, which a second system reads through a watch. Artemis-odb and the bare version put the entity on a list
 * when they write, and walk that list. A watch keeps ids, so each change costs several look-ups where the bare version
 * keeps an index.
 */
public final class Levels implements Versions {
    private static final float NEEDED = 100;
    private static final int HIGHEST = 60;

    record Experience(float points, float rate) {}

    public static final class ExperienceComponent extends Component {
        public float points;
        public float rate;
    }

    record Level(int number) {}

    public static final class LevelComponent extends Component {
        public int number;
    }

    record Strength(float damage) {}

    public static final class StrengthComponent extends Component {
        public float damage;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        int level = random.nextInt(1, HIGHEST);
        return List.of(
                new Experience(random.nextFloat(NEEDED), random.nextFloat(10, 30)),
                new Level(level),
                new Strength(damageAt(level)));
    }

    private static float damageAt(int level) {
        return 10 + 1.5f * level;
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Levels::train);
        world.addSystem(Phase.FIXED, Levels::strengthen);
    }

    private static EntitySystem train(SystemContext context) {
        FloatField points = context.write(Experience.class).floatField(Experience::points);
        FloatField rate = context.write(Experience.class).floatField(Experience::rate);
        IntField level = context.write(Level.class).intField(Level::number);
        Query heroes = context.query(Aspect.all(Experience.class, Level.class));
        return delta -> heroes.forEach(row -> {
            points.add(row, rate.get(row) * delta);
            if (points.get(row) >= NEEDED) {
                points.add(row, -NEEDED);
                level.set(row, level.get(row) % HIGHEST + 1);
            }
        });
    }

    private static EntitySystem strengthen(SystemContext context) {
        IntField level = context.read(Level.class).intField(Level::number);
        FloatField damage = context.write(Strength.class).floatField(Strength::damage);
        Watch levels = context.watch(Aspect.all(Level.class, Strength.class)).changesOf(Level.class);
        return delta -> {
            levels.added().forEach(hero -> damage.set(hero, damageAt(level.get(hero))));
            levels.changed().forEach(hero -> damage.set(hero, damageAt(level.get(hero))));
        };
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All({ExperienceComponent.class, LevelComponent.class})
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<ExperienceComponent> mExperience;
        private ComponentMapper<LevelComponent> mLevel;
        private ComponentMapper<StrengthComponent> mStrength;
        private final IntBag risen = new IntBag();

        @Override
        protected void process(int id) {
            ExperienceComponent experience = mExperience.get(id);
            experience.points += experience.rate * world.getDelta();
            if (experience.points >= NEEDED) {
                experience.points -= NEEDED;
                LevelComponent level = mLevel.get(id);
                level.number = level.number % HIGHEST + 1;
                risen.add(id);
            }
        }

        @Override
        protected void end() {
            for (int i = 0; i < risen.size(); i++) {
                mStrength.get(risen.get(i)).damage = damageAt(mLevel.get(risen.get(i)).number);
            }
            risen.setSize(0);
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] points = all.floats("Experience.points");
        float[] rate = all.floats("Experience.rate");
        int[] level = all.ints("Level.number");
        float[] damage = all.floats("Strength.damage");
        int[] risen = new int[size];
        return delta -> {
            int count = 0;
            for (int i = 0; i < size; i++) {
                points[i] += rate[i] * delta;
                if (points[i] >= NEEDED) {
                    points[i] -= NEEDED;
                    level[i] = level[i] % HIGHEST + 1;
                    risen[count++] = i;
                }
            }
            for (int i = 0; i < count; i++) {
                damage[risen[i]] = damageAt(level[risen[i]]);
            }
        };
    }
}
