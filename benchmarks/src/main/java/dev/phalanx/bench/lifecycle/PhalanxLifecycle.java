package dev.phalanx.bench.lifecycle;

import dev.phalanx.bench.common.BossScene;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.bench.common.PhalanxParts.Position;
import dev.phalanx.bench.common.PhalanxParts.Velocity;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.Transform;
import java.util.List;

/** Spawns from a template, or from new records. */
final class PhalanxLifecycle implements Lifecycle {
    private final World world = PhalanxParts.warmedWorld();
    private final Query moving = world.query(Aspect.all(Position.class, Velocity.class));
    private final Template template =
            Template.of(new Position(START.x(), START.y()), new Velocity(START.vx(), START.vy()));
    private final long[] ids;
    private final boolean fromTemplate;
    private int lasting;

    PhalanxLifecycle(int entities, boolean fromTemplate) {
        ids = new long[entities];
        this.fromTemplate = fromTemplate;
    }

    /** Adds a plain entity at rest. A table that is not left empty takes longer to tidy. */
    PhalanxLifecycle withSurvivor() {
        world.spawn(new Position(0, 0), new Velocity(0, 0));
        lasting = moving.count();
        return this;
    }

    /** Adds a scene whose boss is in the table of the others, at rest, or in one of its own. */
    PhalanxLifecycle withScene(boolean sameTable) {
        BossScene.install(world, new Position(0, 0), sameTable ? new Velocity(0, 0) : Transform.IDENTITY);
        lasting = moving.count();
        return this;
    }

    @Override
    public void createAll() {
        for (int i = 0; i < ids.length; i++) {
            ids[i] = fromTemplate
                    ? world.spawn(template)
                    : world.spawn(new Position(START.x(), START.y()), new Velocity(START.vx(), START.vy()));
        }
    }

    @Override
    public void destroyAll() {
        for (long id : ids) {
            world.destroy(id);
        }
        // Asking a query carries out the pending moves.
        if (moving.count() != lasting) {
            throw new IllegalStateException("entities are left");
        }
    }

    @Override
    public List<Motion> motions() {
        return PhalanxParts.motions(world);
    }
}
