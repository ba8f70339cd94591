package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.compiled.LoopRequest;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Gives a compiled loop the {@link AccessChecks} of the general path. Most are made once, as guards. Only the body of a
 * parallel loop that may read other entities notes its reads and writes row by row.
 */
final class RaceChecks extends CompilationPart {
    private enum Key {
        READS_NO_OTHERS,
        IN_PIECE,
        IN_OWN_ROWS
    }

    private final LoopRequest.Rights rights;

    RaceChecks(Compilation unit) {
        super(unit);
        rights = unit.request.rights();
    }

    boolean mayRead(Component component) {
        boolean allowed = !rights.unreadable().contains(component);
        unit.columns.require(component, "mayRead", allowed);
        return allowed;
    }

    /** Whether a write through a writable handle or mapper would pass. */
    boolean mayWrite(Component component) {
        return rights.inOwnRows() && !rights.unwritable().contains(component);
    }

    /** Comes before code that may read other entities. */
    void noteUnknownReads() {
        if (rights.inSlice() && rights.inOwnRows() && unit.assumptions.holds(Key.READS_NO_OTHERS)) {
            throw unit.assumptions.retract(Key.READS_NO_OTHERS);
        }
    }

    void noteReadById(Component component, int leaf, IrNode entity) {
        if (notesReads(component)) {
            noteUnknownReads();
            unit.rows.showRow();
            note("noteRead", component, IrNode.number(leaf), entity);
        }
    }

    void noteReadOfRow(Component component, int leaf, Supplier<IrNode> entity) {
        if (isInSlice() && !isInOwnRows() && notesReads(component)) {
            note("noteRead", component, IrNode.number(leaf), entity.get());
        }
    }

    void noteWriteOfRow(Component component, int leaf) {
        if (isInSlice() && !unit.assumptions.holds(Key.READS_NO_OTHERS)) {
            note("noteWrite", component, IrNode.number(leaf));
        }
    }

    private boolean notesReads(Component component) {
        boolean noted = rights.noted().contains(component);
        unit.columns.require(component, "notesReads", noted);
        return noted;
    }

    boolean isInSlice() {
        return guarded(Key.IN_PIECE, "isInSlice", rights.inSlice());
    }

    private boolean isInOwnRows() {
        return guarded(Key.IN_OWN_ROWS, "isInOwnRows", rights.inOwnRows());
    }

    private boolean guarded(Key key, String question, boolean answer) {
        unit.guards.require(key, answer, () -> unit.linker.own(LoopSupport.class, question, Effect.READ, IrNode.WALK));
        return answer;
    }

    private void note(String method, Component component, IrNode... more) {
        IrNode[] arguments = Stream.concat(Stream.of(IrNode.WALK, unit.columns.component(component)), Stream.of(more))
                .toArray(IrNode[]::new);
        unit.linker.own(LoopSupport.class, method, Effect.CALL, arguments);
    }
}
