package dev.phalanx.spatial;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import java.util.function.Consumer;
import org.joml.Matrix3x2f;

/** Lists where a query's entities are in the world. */
final class WorldPositions {
    /** Composing one transform alone takes about as long as a pass takes for so many entities. */
    private static final int ENTITIES_A_TRANSFORM = 16;

    private final Entities world;
    private final Mapper<Transform> transforms;
    private final FloatField x;
    private final FloatField y;
    private final WorldTransforms composer;
    private final Matrix3x2f matrix = new Matrix3x2f();
    private final Points points = new Points();
    private final Consumer<Chunk> addChunk = this::add;

    /** The count of composed transforms at which composing each match alone has cost as much as a pass. */
    private long passAt;

    private boolean inPass;

    WorldPositions(Entities world, Mapper<Transform> transforms, WorldTransforms composer) {
        this.world = world;
        this.transforms = transforms;
        this.composer = composer;
        x = transforms.floatField("x");
        y = transforms.floatField("y");
    }

    /** The matches that have a finite position, in the query's order. The list is reused by the next call. */
    Points of(Query query) {
        points.size = 0;
        inPass = false;
        passAt = composer.composedCount() + world.size() / ENTITIES_A_TRANSFORM;
        query.forEachChunk(addChunk);
        return points;
    }

    private void add(Chunk chunk) {
        points.reserve(points.size + chunk.size());
        long[] entities = chunk.entities();
        if (transforms.hasColumns(chunk) && !chunk.hasParents() && !chunk.hasEditedRows()) {
            float[] xs = x.read(chunk);
            float[] ys = y.read(chunk);
            for (int i = chunk.from(), to = chunk.to(); i < to; i++) {
                add(entities[i], xs[i], ys[i]);
            }
        } else {
            for (int i = chunk.from(), to = chunk.to(); i < to; i++) {
                compose(entities[i]);
                add(entities[i], matrix.m20, matrix.m21);
            }
        }
    }

    /** A few children in a large world do not pay for a pass over all of its trees. */
    private void compose(long entity) {
        if (inPass) {
            composer.toWorldInPass(entity, matrix);
            return;
        }
        composer.toWorld(entity, matrix);
        if (composer.composedCount() > passAt) {
            composer.beginPass();
            inPass = true;
        }
    }

    private void add(long entity, float worldX, float worldY) {
        if (Float.isFinite(worldX) && Float.isFinite(worldY)) {
            points.add(entity, worldX, worldY);
        }
    }
}
