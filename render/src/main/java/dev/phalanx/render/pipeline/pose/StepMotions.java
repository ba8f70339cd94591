package dev.phalanx.render.pipeline.pose;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.spatial.Transform;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * How the last fixed step changed the transform of each entity with an {@link Interpolation}.
 *
 * <p>It is kept outside the world, so no snapshot, save or checksum has it. It spans one step only: a replay rebuilds
 * it, a restore or load voids it, and an edit between steps is no part of it.
 */
public final class StepMotions implements AutoCloseable {
    /** The values of a transform: x, y, rotation and the two scales. */
    static final int VALUES = 5;

    static final int ROTATION = 2;
    private static final int SCALES = 3;

    // A slot's stamp is the number of a pass plus one of these.
    private static final int STARTED = 0;
    private static final int STILL = 1;
    private static final int MOVED = 2;
    private static final int PASS = 3;

    /** No motion goes farther along an axis, or changes a scale by more. */
    float largestMove;

    float largestGrowth;

    private final World world;
    private final Query smoothed;
    private final FloatField[] fields;
    private final FloatField snapDistance;
    private final Registration stepStarts;
    private final Registration updateStarts;
    private final Consumer<Chunk> noteStarts = this::noteStarts;
    private final Consumer<Chunk> noteEnds = this::noteEnds;

    // By slot. Fixed steps do not see local entities.
    private long[] owners = new long[0];
    private long[] parents = new long[0];
    private long[] stamps = new long[0];
    /** During a step, the transform at its start; afterwards, the change. */
    private float[] values = new float[0];

    // The columns of the chunk in hand.
    private float[] xs = {};
    private float[] ys = {};
    private float[] angles = {};
    private float[] scaleXs = {};
    private float[] scaleYs = {};

    private long pass = PASS;
    private long timeline;
    private boolean stepIsOpen;
    /** Whether it is unknown who was there when the previous step ended, so that all count as such. */
    private boolean allWereThere;

    private boolean anyMoved;
    private boolean stepped;
    private boolean stalled;
    private float lastAlpha;

    StepMotions(World world) {
        this.world = world;
        smoothed = world.query(Aspect.all(Interpolation.class, Transform.class));
        fields = Stream.of("x", "y", "rotation", "scaleX", "scaleY")
                .map(world.mapper(Transform.class)::floatField)
                .toArray(FloatField[]::new);
        snapDistance = world.mapper(Interpolation.class).floatField("snapDistance");
        timeline = world.extensions().timeline();
        stepStarts = world.extensions().onPhaseStart(Phase.FIXED, this::beginStep);
        updateStarts = world.extensions().onPhaseStart(Phase.UPDATE, this::endSteps);
    }

    /** Returns whether there is any motion to show. In a running step there is none yet. */
    boolean catchUp() {
        if (timeline != world.extensions().timeline() || world.time().phase() == Phase.FIXED) {
            return false;
        }
        if (stepIsOpen) {
            smoothed.forEachChunk(noteEnds);
            stepIsOpen = false;
        }
        return anyMoved;
    }

    /** How far the frame is into the next step. While a gate drops steps it stays at the end, or views would shake. */
    float alpha() {
        return stalled ? 1 : world.time().alpha();
    }

    /** Where the entity's motion starts in {@link #values()}, or -1 if it has none. */
    int indexOf(long entity) {
        int slot = Entity.slot(entity);
        return slot < owners.length && owners[slot] == entity && stamps[slot] == pass + MOVED ? slot * VALUES : -1;
    }

    float[] values() {
        return values;
    }

    /** Forgets the entity's motion in the running step or, if none is running, in the last. */
    void snap(long entity) {
        int slot = Entity.slot(entity);
        if (slot < owners.length && owners[slot] == entity && stamps[slot] >= pass) {
            stamps[slot] = pass + STILL;
        }
    }

    @Override
    public void close() {
        stepStarts.close();
        updateStarts.close();
    }

    private void beginStep() {
        long now = world.extensions().timeline();
        allWereThere = (stepIsOpen || now != timeline) && world.time().stepCount() > 0;
        timeline = now;
        pass += PASS;
        stepIsOpen = true;
        anyMoved = false;
        largestMove = 0;
        largestGrowth = 0;
        // A replay does not move time on.
        stepped |= !world.time().isReplay();
        stalled &= !stepped;
        smoothed.forEachChunk(noteStarts);
    }

    private void endSteps() {
        catchUp();
        float alpha = world.time().alpha();
        stalled |= !stepped && alpha < lastAlpha;
        stepped = false;
        lastAlpha = alpha;
    }

    private void noteStarts(Chunk chunk) {
        long[] entities = chunk.entities();
        if (Entity.isLocal(entities[chunk.from()])) {
            return;
        }
        boolean hasParents = chunk.hasParents();
        readColumns(chunk);
        for (int row = chunk.from(); row < chunk.to(); row++) {
            int slot = reserve(entities[row]);
            boolean wasThere = allWereThere || (owners[slot] == entities[row] && stamps[slot] >= pass - PASS);
            owners[slot] = entities[row];
            parents[slot] = hasParents ? world.parent(entities[row]) : Entity.NONE;
            stamps[slot] = pass + (wasThere ? STARTED : STILL);
            int at = slot * VALUES;
            values[at] = xs[row];
            values[at + 1] = ys[row];
            values[at + ROTATION] = angles[row];
            values[at + SCALES] = scaleXs[row];
            values[at + SCALES + 1] = scaleYs[row];
        }
    }

    private void readColumns(Chunk chunk) {
        xs = fields[0].read(chunk);
        ys = fields[1].read(chunk);
        angles = fields[ROTATION].read(chunk);
        scaleXs = fields[SCALES].read(chunk);
        scaleYs = fields[SCALES + 1].read(chunk);
    }

    private void noteEnds(Chunk chunk) {
        long[] entities = chunk.entities();
        if (Entity.isLocal(entities[chunk.from()])) {
            return;
        }
        boolean hasParents = chunk.hasParents();
        float[] limits = snapDistance.read(chunk);
        readColumns(chunk);
        for (int row = chunk.from(); row < chunk.to(); row++) {
            int slot = reserve(entities[row]);
            boolean moved = owners[slot] == entities[row]
                    && stamps[slot] == pass + STARTED
                    && parents[slot] == (hasParents ? world.parent(entities[row]) : Entity.NONE)
                    && measure(row, slot * VALUES, limits[row]);
            owners[slot] = entities[row];
            stamps[slot] = pass + (moved ? MOVED : STILL);
            if (moved) {
                noteMotion(slot * VALUES);
            }
        }
    }

    private void noteMotion(int at) {
        anyMoved = true;
        float move = Math.abs(values[at]) + Math.abs(values[at + 1]);
        float growth = Math.abs(values[at + SCALES]) + Math.abs(values[at + SCALES + 1]);
        largestMove = move > largestMove ? move : largestMove;
        largestGrowth = growth > largestGrowth ? growth : largestGrowth;
    }

    /** Turns a start into a change, and returns whether that is one to smooth. */
    private boolean measure(int row, int at, float limit) {
        float dx = xs[row] - values[at];
        float dy = ys[row] - values[at + 1];
        float turn = angles[row] - values[at + ROTATION];
        float wider = scaleXs[row] - values[at + SCALES];
        float taller = scaleYs[row] - values[at + SCALES + 1];
        values[at] = dx;
        values[at + 1] = dy;
        values[at + ROTATION] =
                Math.abs(turn) < 3 ? turn : (float) (turn - 2 * Math.PI * Math.rint(turn / (2 * Math.PI)));
        values[at + SCALES] = wider;
        values[at + SCALES + 1] = taller;
        float size = Math.abs(dx) + Math.abs(dy) + Math.abs(turn) + Math.abs(wider) + Math.abs(taller);
        return size > 0 && Float.isFinite(size) && (double) dx * dx + (double) dy * dy <= (double) limit * limit;
    }

    private int reserve(long entity) {
        int slot = Entity.slot(entity);
        if (slot >= owners.length) {
            int capacity = slot + slot / 2 + 16;
            owners = Arrays.copyOf(owners, capacity);
            parents = Arrays.copyOf(parents, capacity);
            stamps = Arrays.copyOf(stamps, capacity);
            values = Arrays.copyOf(values, capacity * VALUES);
        }
        return slot;
    }
}
