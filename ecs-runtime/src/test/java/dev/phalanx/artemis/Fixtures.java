package dev.phalanx.artemis;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.PooledComponent;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.DelayedComponentRemoval;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/** Two worlds, and components for each. */
abstract class Fixtures {
    record Health(int points) {}

    record Heat(float degrees) {}

    record Frozen() {}

    public static class OldHealth extends PooledComponent {
        int points;

        @Override
        protected void reset() {
            points = 0;
        }
    }

    @DelayedComponentRemoval
    public static class OldHeat extends Component {
        double degrees;
    }

    public static class OldFrozen extends Component {}

    private final Queue<Runnable> tasks = new ArrayDeque<>();

    final World world = new World();
    // A small capacity, so that Artemis's stores grow during the tests.
    final com.artemis.World artemis = new com.artemis.World(new WorldConfiguration()
            .expectedEntityCount(4)
            .setSystem(new BaseSystem() {
                @Override
                protected void processSystem() {
                    while (!tasks.isEmpty()) {
                        tasks.remove().run();
                    }
                }
            }));

    ArtemisBridge install() {
        return ArtemisBridge.install(world, artemis, Phase.FIXED);
    }

    ArtemisBridge installWithHealthBothWays() {
        return install()
                .fromArtemis(OldHealth.class, Health.class, old -> new Health(old.points))
                .toArtemis(Health.class, OldHealth.class, (health, old) -> old.points = health.points());
    }

    /** Runs a step in which an Artemis system does this. */
    void stepWith(Runnable inArtemisSystem) {
        tasks.add(inArtemisSystem);
        world.step();
    }

    int createWithHealth(int points) {
        int id = artemis.create();
        artemis.edit(id).create(OldHealth.class).points = points;
        return id;
    }

    <A extends Component> A old(int id, Class<A> type) {
        return artemis.getMapper(type).get(id);
    }

    int[] artemisIds() {
        var ids = artemis.getAspectSubscriptionManager()
                .get(com.artemis.Aspect.all())
                .getEntities();
        return Arrays.copyOf(ids.getData(), ids.size());
    }

    Watch clearedWatchOf(Class<?> type) {
        Watch watch = world.watch(Aspect.all(type)).changesOf(type);
        watch.clear();
        return watch;
    }
}
