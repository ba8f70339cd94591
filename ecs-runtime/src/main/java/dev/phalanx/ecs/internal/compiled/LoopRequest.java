package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.ComponentRegistry;
import dev.phalanx.ecs.internal.store.Store;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A pass to compile a loop for. The compiler runs beside the game, so all that it cannot safely read is copied here.
 *
 * @param author the game's class whose package the loop goes to: the body's own, or that of the function of an Each
 * @param callsOften whether the body has been seen to make calls into the unknown in many rows
 */
public record LoopRequest(
        PublicTypes api,
        Object body,
        Class<?> author,
        LoopShape shape,
        Store store,
        boolean callsOften,
        Set<Component> inAllTables,
        Set<Component> watched,
        Rights rights) {
    /**
     * What the pass may do, as {@link AccessChecks} has it. {@code inOwnRows} is false for a loop inside a parallel
     * body.
     */
    public record Rights(
            boolean inSlice,
            boolean inOwnRows,
            Set<Component> unreadable,
            Set<Component> unwritable,
            Set<Component> noted) {}

    public static LoopRequest of(
            PublicTypes api, Object body, Class<?> author, LoopShape shape, RowWalk walk, boolean callsOften) {
        RowPlan plan = walk.plan;
        ComponentRegistry components = plan.store.components;
        Rights rights = new Rights(
                plan.checks.isSlice(),
                plan.isWritable(),
                components.matching(component -> !plan.checks.mayRead(component)),
                components.matching(component -> !plan.checks.mayWrite(component, plan)),
                components.matching(plan.checks::notesReads));
        Set<Component> inAllTables =
                Arrays.stream(walk.table().components).filter(walk::allHave).collect(Collectors.toSet());
        Set<Component> watched = components.matching(component -> component.markNumber() != 0);
        return new LoopRequest(api, body, author, shape, plan.store, callsOften, inAllTables, watched, rights);
    }

    public LoopRequest over(int rows) {
        LoopShape other = new LoopShape(shape.stoppable(), rows, shape.growing(), false);
        return new LoopRequest(api, body, author, other, store, callsOften, inAllTables, watched, rights);
    }
}
