package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.compiled.LoopRequest;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import java.util.function.Supplier;

/**
 * Gives a compiled loop the {@link AccessChecks} of the general path. Most are made once, as guards. Only the body of a
 * parallel loop that may read other entities notes its reads and writes row by row.
 */
final class RaceChecks extends CompilationPart {
    /** The guess that the body of a parallel loop reads no other entity. */
    private static final Object READS_NO_OTHERS = new Object();

    private final LoopRequest.Rights rights;

    RaceChecks(Compilation unit) {
        super(unit);
        rights = unit.request.rights();
    }

    boolean mayRead(Component component) {
        return unit.columns.require(component, "mayRead", !rights.unreadable().contains(component));
    }

    /** Whether a write through a writable handle or mapper would pass. */
    boolean mayWrite(Component component) {
        return rights.inOwnRows() && !rights.unwritable().contains(component);
    }

    /** Comes before code that may read other entities. */
    void noteUnknownReads() {
        if (rights.inSlice() && rights.inOwnRows() && unit.assumptions.holds(READS_NO_OTHERS)) {
            throw unit.assumptions.retract(READS_NO_OTHERS);
        }
    }

    void noteReadById(Component component, int leaf, IrNode entity) {
        if (notesReads(component)) {
            noteUnknownReads();
            unit.rows.showRow();
            unit.columns.support("noteRead", Effect.CALL, component, IrNode.number(leaf), entity);
        }
    }

    void noteReadOfRow(Component component, int leaf, Supplier<IrNode> entity) {
        if (isInSlice() && !guarded("isInOwnRows", rights.inOwnRows()) && notesReads(component)) {
            unit.columns.support("noteRead", Effect.CALL, component, IrNode.number(leaf), entity.get());
        }
    }

    void noteWriteOfRow(Component component, int leaf) {
        if (isInSlice() && !unit.assumptions.holds(READS_NO_OTHERS)) {
            unit.columns.support("noteWrite", Effect.CALL, component, IrNode.number(leaf));
        }
    }

    private boolean notesReads(Component component) {
        return unit.columns.require(component, "notesReads", rights.noted().contains(component));
    }

    boolean isInSlice() {
        return guarded("isInSlice", rights.inSlice());
    }

    private boolean guarded(String question, boolean answer) {
        unit.guards.require(question, answer, () -> linker.support(question, Effect.READ, IrNode.WALK));
        return answer;
    }
}
