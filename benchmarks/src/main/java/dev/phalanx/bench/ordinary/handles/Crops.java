package dev.phalanx.bench.ordinary.handles;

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
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Outbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Sends an event on a rare branch, which a second system receives. A crop takes minutes, so that the events themselves
 * stay under the bound on garbage. Artemis-odb has no events and queues the same objects in a list; the bare version
 * queues the yields in an array.
 */
public final class Crops implements Versions {
    record Crop(float growth, float rate, int yield) {}

    public static final class CropComponent extends Component {
        public float growth;
        public float rate;
        public int yield;
    }

    record Ripened(long entity, int yield) {}

    private long harvest;

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        return List.of(new Crop(random.nextFloat(), 1 / random.nextFloat(60, 180), random.nextInt(1, 10)));
    }

    @Override
    public List<Number> totals() {
        return List.of(harvest);
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Crops::grow);
        world.addSystem(Phase.FIXED, this::gather);
    }

    private static EntitySystem grow(SystemContext context) {
        FloatField growth = context.write(Crop.class).floatField(Crop::growth);
        FloatField rate = context.write(Crop.class).floatField(Crop::rate);
        IntField yields = context.write(Crop.class).intField(Crop::yield);
        Outbox<Ripened> ripened = context.outbox(Ripened.class);
        Query crops = context.query(Aspect.all(Crop.class));
        return delta -> crops.forEach(row -> {
            growth.add(row, rate.get(row) * delta);
            if (growth.get(row) >= 1) {
                growth.set(row, 0);
                ripened.send(new Ripened(row.entity(), yields.get(row)));
            }
        });
    }

    private EntitySystem gather(SystemContext context) {
        Inbox<Ripened> ripened = context.inbox(Ripened.class);
        return delta -> ripened.forEach(event -> harvest += event.yield());
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All(CropComponent.class)
    @SuppressWarnings("NullAway.Init")
    private final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<CropComponent> mCrop;
        private final List<Ripened> ripened = new ArrayList<>();

        @Override
        protected void process(int id) {
            CropComponent crop = mCrop.get(id);
            crop.growth += crop.rate * world.getDelta();
            if (crop.growth >= 1) {
                crop.growth = 0;
                ripened.add(new Ripened(id, crop.yield));
            }
        }

        @Override
        protected void end() {
            for (Ripened event : ripened) {
                harvest += event.yield();
            }
            ripened.clear();
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        float[] growth = all.floats("Crop.growth");
        float[] rate = all.floats("Crop.rate");
        int[] yields = all.ints("Crop.yield");
        int[] ripened = new int[size];
        return delta -> {
            int count = 0;
            for (int i = 0; i < size; i++) {
                growth[i] += rate[i] * delta;
                if (growth[i] >= 1) {
                    growth[i] = 0;
                    ripened[count++] = yields[i];
                }
            }
            for (int i = 0; i < count; i++) {
                harvest += ripened[i];
            }
        };
    }
}
