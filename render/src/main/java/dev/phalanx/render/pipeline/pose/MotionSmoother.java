package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import java.util.Objects;
import org.joml.Matrix3x2f;

/** Where entities are drawn: at their transform, plus or minus a share of the last step's motion. */
public final class MotionSmoother {
    /** Composes drawn transforms, once {@link #catchUp} has been called. */
    final WorldTransforms transforms;

    public final StepMotions motions;

    private final World world;
    private final Mapper<Interpolation> interpolations;
    private final RefField<Interpolation.Mode> mode;
    private final FloatField rotation;
    private final float[] turning = new float[StepMotions.VALUES];
    private boolean active;
    private float alpha;

    public MotionSmoother(World world) {
        this.world = world;
        motions = new StepMotions(world);
        interpolations = world.mapper(Interpolation.class);
        mode = interpolations.refField("mode", Interpolation.Mode.class);
        rotation = world.mapper(Transform.class).floatField("rotation");
        transforms = new WorldTransforms(world, new WorldTransforms.Adjustment() {
            @Override
            public void adjust(long entity, float[] values) {
                MotionSmoother.this.adjust(entity, values);
            }

            @Override
            public boolean isActive() {
                return active;
            }
        });
    }

    /** Shows the entity's running fixed step, or else its last, as a jump. Throws if it is not alive. */
    public void snap(long entity) {
        if (!world.isAlive(entity)) {
            throw new IllegalArgumentException("cannot snap " + Entity.toString(entity) + ", which is not alive");
        }
        motions.snap(entity);
    }

    /** Where a frame would draw the entity now, in world coordinates. A shear from its parents is left out. */
    public Transform drawnTransform(long entity) {
        catchUp();
        if (world.parent(entity) == Entity.NONE) {
            Transform own = Objects.requireNonNullElse(world.find(entity, Transform.class), Transform.IDENTITY);
            float[] values = {own.x(), own.y(), own.rotation(), own.scaleX(), own.scaleY()};
            adjust(entity, values);
            return new Transform(values[0], values[1], values[2], values[3], values[4]);
        }
        Matrix3x2f m = transforms.toWorld(entity, new Matrix3x2f());
        float scaleX = (float) Math.hypot(m.m00, m.m01);
        return scaleX == 0
                ? new Transform(m.m20, m.m21, (float) Math.atan2(-m.m10, m.m11), 0, (float) Math.hypot(m.m10, m.m11))
                : new Transform(m.m20, m.m21, (float) Math.atan2(m.m01, m.m00), scaleX, m.determinant() / scaleX);
    }

    public void catchUp() {
        active = motions.catchUp();
        alpha = motions.alpha();
    }

    /** The sum of the drawn rotations of an entity and its ancestors, on which no scale or mirror has a bearing. */
    double turnOf(long entity) {
        double sum = 0;
        for (long at = entity; at != Entity.NONE; at = world.parent(at)) {
            if (world.has(at, Transform.class)) {
                turning[StepMotions.ROTATION] = rotation.get(at);
                adjust(at, turning);
                sum += turning[StepMotions.ROTATION];
            }
        }
        return sum;
    }

    boolean appliesTo(Chunk chunk) {
        return active && interpolations.hasColumns(chunk);
    }

    /** Adjusts a window of a chunk that it applies to, given as an array for each value of a transform. */
    void adjust(RowWindow rows, float[][] window) {
        int from = rows.from;
        int count = rows.count;
        long[] entities = rows.entities();
        Interpolation.Mode[] modes = mode.read(rows.chunk());
        float[] changes = motions.values();
        for (int i = 0; i < count; i++) {
            int at = motions.indexOf(entities[from + i]);
            if (at >= 0) {
                float share = shareOf(modes[rows.row(i)]);
                for (int value = 0; value < StepMotions.VALUES; value++) {
                    window[value][i] += share * changes[at + value];
                }
            }
        }
    }

    private void adjust(long entity, float[] values) {
        int at = active ? motions.indexOf(entity) : -1;
        if (at >= 0 && interpolations.has(entity) && world.has(entity, Transform.class)) {
            float share = shareOf(mode.get(entity));
            for (int value = 0; value < StepMotions.VALUES; value++) {
                values[value] += share * motions.values()[at + value];
            }
        }
    }

    private float shareOf(Interpolation.Mode way) {
        return way == Interpolation.Mode.INTERPOLATE ? alpha - 1 : alpha;
    }
}
