package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A pass to compile a loop for. The compiler runs beside the game, so all that it cannot safely read is copied here.
 *
 * @param author the game's class whose package the loop goes to: the body's own, or that of the function of an Each
 * @param writable whether the pass may write its rows
 * @param callsOften whether the body has been seen to make calls into the unknown in many rows
 */
public record LoopRequest(
        PublicApi api,
        Object body,
        Class<?> author,
        LoopShape shape,
        Store store,
        boolean writable,
        boolean callsOften,
        Set<Component> inAllTables,
        Set<Component> watched) {

    public static LoopRequest of(
            PublicApi api, Object body, Class<?> author, LoopShape shape, RowWalk walk, boolean callsOften) {
        Store store = walk.plan.store;
        return new LoopRequest(
                api,
                body,
                author,
                shape,
                store,
                walk.plan.isWritable(),
                callsOften,
                Arrays.stream(walk.table().components).filter(walk::allHave).collect(Collectors.toSet()),
                store.components.watched());
    }

    LoopRequest overRanges() {
        LoopShape ranges = new LoopShape(shape.stoppable(), false, shape.growing());
        return new LoopRequest(api, body, author, ranges, store, writable, callsOften, inAllTables, watched);
    }
}
