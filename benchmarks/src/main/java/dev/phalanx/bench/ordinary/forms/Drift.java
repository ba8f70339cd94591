package dev.phalanx.bench.ordinary.forms;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Parts.Position;
import dev.phalanx.bench.ordinary.common.Parts.TransformComponent;
import dev.phalanx.bench.ordinary.common.Parts.Velocity;
import dev.phalanx.bench.ordinary.common.Parts.VelocityComponent;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Two systems of one statement each, which leave out the frozen: one moves, and one pulls back to the origin. The bare
 * version is two loops over four arrays, with an array of flags.
 */
public final class Drift implements Versions {
    private static final float PULL = 0.5f;

    record Frozen() {}

    public static final class FrozenComponent extends Component {}

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        Position at = Position.onScreen(random);
        Transform place = Transform.at(at.x(), at.y());
        return random.nextInt(10) == 0
                ? List.of(place, Velocity.any(random), new Frozen())
                : List.of(place, Velocity.any(random));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        Aspect thawed = Aspect.all().exclude(Frozen.class);
        world.addSystem(
                Phase.FIXED,
                "move",
                Each.update((Transform t, Velocity v, float delta) -> t.movedBy(v.x() * delta, v.y() * delta))
                        .where(thawed));
        world.addSystem(
                Phase.FIXED,
                "pull",
                Each.update((Velocity v, Transform t, float delta) ->
                                new Velocity(v.x() - t.x() * PULL * delta, v.y() - t.y() * PULL * delta))
                        .where(thawed));
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisMove(), new ArtemisPull());
    }

    @All({TransformComponent.class, VelocityComponent.class})
    @Exclude(FrozenComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisMove extends IteratingSystem {
        private ComponentMapper<TransformComponent> mTransform;
        private ComponentMapper<VelocityComponent> mVelocity;

        @Override
        protected void process(int id) {
            TransformComponent place = mTransform.get(id);
            VelocityComponent velocity = mVelocity.get(id);
            place.x += velocity.x * world.getDelta();
            place.y += velocity.y * world.getDelta();
        }
    }

    @All({TransformComponent.class, VelocityComponent.class})
    @Exclude(FrozenComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisPull extends IteratingSystem {
        private ComponentMapper<TransformComponent> mTransform;
        private ComponentMapper<VelocityComponent> mVelocity;

        @Override
        protected void process(int id) {
            VelocityComponent velocity = mVelocity.get(id);
            TransformComponent place = mTransform.get(id);
            velocity.x -= place.x * PULL * world.getDelta();
            velocity.y -= place.y * PULL * world.getDelta();
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] x = all.floats("Transform.x");
        float[] y = all.floats("Transform.y");
        float[] vx = all.floats("Velocity.x");
        float[] vy = all.floats("Velocity.y");
        boolean[] frozen = all.flags(Frozen.class);
        return delta -> {
            for (int i = 0; i < size; i++) {
                if (!frozen[i]) {
                    x[i] += vx[i] * delta;
                    y[i] += vy[i] * delta;
                }
            }
            for (int i = 0; i < size; i++) {
                if (!frozen[i]) {
                    vx[i] -= x[i] * PULL * delta;
                    vy[i] -= y[i] * PULL * delta;
                }
            }
        };
    }
}
