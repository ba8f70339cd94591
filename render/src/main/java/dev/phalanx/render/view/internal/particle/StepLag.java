package dev.phalanx.render.view.internal.particle;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.spatial.WorldTransforms;
import java.util.List;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * Finds the emitters that fixed steps move and nothing smooths. Such an emitter is drawn where it was at the end of the
 * last step, which is earlier than the frame. Its trail would be in clumps if its births went by the frame's time.
 */
final class StepLag {
    private final World world;
    private final List<EffectRun> runs;
    private final WorldTransforms transforms;
    private final Matrix3x2f matrix = new Matrix3x2f();
    private boolean stepped;

    StepLag(World world, List<EffectRun> runs) {
        this.world = world;
        this.runs = runs;
        transforms = new WorldTransforms(world);
    }

    void beforeStep() {
        for (int i = 0; !stepped && i < runs.size(); i++) {
            note(runs.get(i), runs.get(i).beforeSteps);
        }
        stepped = true;
    }

    void afterSteps() {
        for (int i = 0; stepped && i < runs.size(); i++) {
            note(runs.get(i), runs.get(i).afterSteps);
        }
    }

    void endFrame() {
        stepped = false;
    }

    /** How many seconds ago the emitter was where it is drawn. */
    double of(EffectRun run) {
        Vector2f after = run.afterSteps;
        float rounding = 8 * Math.ulp(Math.abs(after.x) + Math.abs(after.y));
        boolean unsmoothed = Math.abs(run.space.m20 - after.x) + Math.abs(run.space.m21 - after.y) <= rounding;
        boolean moved = stepped ? run.beforeSteps.distanceSquared(after) > 0 : run.movesInSteps;
        run.movesInSteps = moved && unsmoothed;
        return run.movesInSteps ? (double) world.time().alpha() * world.time().fixedStep() : 0;
    }

    private void note(EffectRun run, Vector2f position) {
        boolean leavesTrail = !run.released
                && run.entity != Entity.NONE
                && run.group.spec.emission().rate() > 0
                && !run.group.spec.drawing().following();
        if (leavesTrail && world.isAlive(run.entity)) {
            transforms.toWorld(run.entity, matrix);
            position.set(matrix.m20, matrix.m21);
        } else {
            position.set(Float.NaN);
        }
    }
}
