package dev.phalanx.bench.hierarchy;

import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.hierarchy.Fleet.Drive;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import org.joml.Matrix3x2f;

/** A system that moves the hulls, and then a pass of {@link WorldTransforms}. */
final class PhalanxComposing implements Composing {
    private final World world = PhalanxParts.warmedWorld();
    private final WorldTransforms transforms = new WorldTransforms(world);
    private final long[] ids;

    PhalanxComposing(Fleet fleet) {
        ids = new long[fleet.size()];
        for (int i = 0; i < ids.length; i++) {
            Drive drive = fleet.drives[i];
            ids[i] = drive == null ? world.spawn(fleet.transforms[i]) : world.spawn(fleet.transforms[i], drive);
            if (Fleet.parentOf(i) != Fleet.NO_PARENT) {
                world.setParent(ids[i], ids[Fleet.parentOf(i)]);
            }
        }
        world.addSystem(Phase.FIXED, PhalanxComposing::drive);
    }

    @Override
    public void step() {
        world.step();
        transforms.beginPass();
    }

    @Override
    public Matrix3x2f toWorld(int number) {
        return transforms.toWorldInPass(ids[number], new Matrix3x2f());
    }

    private static EntitySystem drive(SystemContext context) {
        FloatField x = context.write(Transform.class).floatField(Transform::x);
        FloatField y = context.write(Transform.class).floatField(Transform::y);
        FloatField rotation = context.write(Transform.class).floatField(Transform::rotation);
        Mapper<Drive> drives = context.read(Drive.class);
        Query hulls = context.query(Aspect.all(Transform.class, Drive.class));
        return delta -> hulls.forEach(row -> {
            Drive drive = drives.get(row);
            x.set(row, Fleet.moved(x.get(row), drive.vx()));
            y.set(row, Fleet.moved(y.get(row), drive.vy()));
            rotation.set(row, Fleet.turned(rotation.get(row), drive.spin()));
        });
    }
}
