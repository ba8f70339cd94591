package dev.phalanx.bench.sparse;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.List;

/** A step of systems that use a tag or a watch. */
abstract class PhalanxSearch implements Search {
    final World world = PhalanxParts.warmedWorld();
    final long[] ids;
    double sum;

    private PhalanxSearch(List<Motion> start, int[] chosen) {
        long[] spawned = start.stream()
                .mapToLong(motion -> PhalanxParts.spawn(world, motion))
                .toArray();
        ids = Arrays.stream(chosen).mapToLong(number -> spawned[number]).toArray();
    }

    @Override
    public double pass() {
        sum = 0;
        world.step();
        return sum;
    }

    static final class Tagged extends PhalanxSearch {
        private static final String TAG = "chosen";

        Tagged(List<Motion> start, int[] chosen) {
            super(start, chosen);
            Arrays.stream(ids).forEach(id -> world.addTag(id, TAG));
            world.addSystem(Phase.FIXED, this::visit);
        }

        private EntitySystem visit(SystemContext context) {
            FloatField x = context.read(Position.class).floatField(Position::x);
            Query tagged = context.query(Aspect.all(Position.class).tag(TAG));
            return delta -> tagged.forEach(row -> sum += x.get(row));
        }
    }

    static final class Written extends PhalanxSearch {
        Written(List<Motion> start, int[] chosen) {
            super(start, chosen);
            SystemHandle writer = world.addSystem(Phase.FIXED, this::write).setEnabled(false);
            world.addSystem(Phase.FIXED, this::read);
            // A new watch holds all entities as added, which would hide their changes.
            world.step();
            writer.setEnabled(true);
        }

        private EntitySystem write(SystemContext context) {
            FloatField x = context.write(Position.class).floatField(Position::x);
            return delta -> {
                for (long id : ids) {
                    x.add(id, 1);
                }
            };
        }

        private EntitySystem read(SystemContext context) {
            FloatField x = context.read(Position.class).floatField(Position::x);
            Watch watch = context.watch(Aspect.all(Position.class)).changesOf(Position.class);
            return delta -> watch.changed().forEach(id -> sum += x.get(id));
        }
    }
}
