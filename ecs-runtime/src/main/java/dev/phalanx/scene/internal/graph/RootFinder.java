package dev.phalanx.scene.internal.graph;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.IdIndex;
import dev.phalanx.ecs.TableView;
import dev.phalanx.ecs.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the parentless entities, which count as the stage's children. */
public final class RootFinder {
    private RootFinder() {}

    /** The ordinary ones by slot, and then the local ones, which a fixed step does not see. */
    public static LongStream of(World world) {
        IdIndex ids = world.extensions().data().ids();
        return LongStream.concat(IntStream.range(0, ids.slotCount()).mapToLong(ids::entityAt), locals(world))
                .filter(entity -> entity != Entity.NONE && world.parent(entity) == Entity.NONE);
    }

    private static LongStream locals(World world) {
        if (world.extensions().hidesLocals()) {
            return LongStream.empty();
        }
        // Inside a loop the tables are closed, and only a query can list them.
        LongStream entities = world.extensions().inLoop()
                ? Arrays.stream(world.query(Aspect.all()).toArray()).filter(Entity::isLocal)
                : world.extensions().data().tables().stream()
                        .filter(TableView::isLocal)
                        .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()));
        return entities.boxed().sorted(Comparator.comparingInt(Entity::slot)).mapToLong(Long::longValue);
    }
}
