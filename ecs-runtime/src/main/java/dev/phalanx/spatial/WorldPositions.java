package dev.phalanx.spatial;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import java.util.function.Consumer;
import org.joml.Matrix3x2f;

/** Lists where a query's entities are in the world. */
final class WorldPositions {
    private final Mapper<Transform> transforms;
    private final FloatField x;
    private final FloatField y;
    private final WorldTransforms composer;
    private final Matrix3x2f matrix = new Matrix3x2f();
    private final Neighbours points = new Neighbours();
    private final Consumer<Chunk> addChunk = this::add;

    WorldPositions(Mapper<Transform> transforms, WorldTransforms composer) {
        this.transforms = transforms;
        this.composer = composer;
        x = transforms.floatField("x");
        y = transforms.floatField("y");
    }

    /** The matches that have a finite position, in the query's order. The list is reused by the next call. */
    Neighbours of(Query query) {
        points.size = 0;
        composer.beginPass();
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
                composer.toWorldInPass(entities[i], matrix);
                add(entities[i], matrix.m20, matrix.m21);
            }
        }
    }

    private void add(long entity, float worldX, float worldY) {
        if (Float.isFinite(worldX) && Float.isFinite(worldY)) {
            points.put(points.size++, entity, worldX, worldY);
        }
    }
}
