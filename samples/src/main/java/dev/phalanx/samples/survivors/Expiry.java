package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.samples.survivors.Parts.Fleeting;

/** Ends all whose time is up. */
final class Expiry implements EntitySystem {
    private final World world;
    private final Query fleeting;
    private final FloatField left;

    Expiry(SystemContext context) {
        world = context.world();
        fleeting = context.query(Aspect.all(Fleeting.class));
        left = context.write(Fleeting.class).floatField(Fleeting::left);
    }

    @Override
    public void update(float delta) {
        fleeting.forEach(row -> {
            left.add(row, -delta);
            if (left.get(row) <= 0) {
                world.destroy(row.entity());
            }
        });
    }
}
