package dev.phalanx.bench.wide;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.Pose;
import dev.phalanx.bench.common.Posing;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;

/** Ten field handles, in a {@code forEach} or on the rows of chunks. */
final class PhalanxWide implements Posing {
    private final World world = PhalanxParts.warmedWorld();

    PhalanxWide(List<Motion> start, boolean byChunk) {
        start.forEach(motion -> world.spawn(Pose.of(motion), Rates.of(motion)));
        world.addSystem(Phase.FIXED, context -> advance(context, byChunk));
    }

    @Override
    public void pass() {
        world.step();
    }

    @Override
    public List<Pose> poses() {
        return PhalanxParts.all(world, Pose.class);
    }

    private static EntitySystem advance(SystemContext context, boolean byChunk) {
        Mapper<Pose> poses = context.write(Pose.class);
        FloatField x = poses.floatField(Pose::x);
        FloatField y = poses.floatField(Pose::y);
        FloatField angle = poses.floatField(Pose::angle);
        FloatField scaleX = poses.floatField(Pose::scaleX);
        FloatField scaleY = poses.floatField(Pose::scaleY);
        Mapper<Rates> rates = context.read(Rates.class);
        FloatField xRate = rates.floatField(Rates::x);
        FloatField yRate = rates.floatField(Rates::y);
        FloatField angleRate = rates.floatField(Rates::angle);
        FloatField scaleXRate = rates.floatField(Rates::scaleX);
        FloatField scaleYRate = rates.floatField(Rates::scaleY);
        Query query = context.query(Aspect.all(Pose.class, Rates.class));
        // The body stands twice because where it stands is what is measured.
        if (byChunk) {
            return delta -> query.forEachChunk(chunk -> {
                for (Row row : chunk) {
                    x.add(row, xRate.get(row) * delta);
                    y.add(row, yRate.get(row) * delta);
                    angle.add(row, angleRate.get(row) * delta);
                    scaleX.add(row, scaleXRate.get(row) * delta);
                    scaleY.add(row, scaleYRate.get(row) * delta);
                }
            });
        }
        return delta -> query.forEach(row -> {
            x.add(row, xRate.get(row) * delta);
            y.add(row, yRate.get(row) * delta);
            angle.add(row, angleRate.get(row) * delta);
            scaleX.add(row, scaleXRate.get(row) * delta);
            scaleY.add(row, scaleYRate.get(row) * delta);
        });
    }
}
