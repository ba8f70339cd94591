package dev.phalanx.ecs.internal.context;

import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds one execution context to what it has declared, whichever mapper or handle it goes through. */
public final class AccessChecker implements AccessChecks {
    /** For a slice, its own use. For any other context, that of all slices of its parallel loop. */
    public final FieldUse fields;

    private final ExecutionContexts contexts;
    private final ExecutionContext context;
    private final DeclaredAccess access;
    private final boolean slice;

    AccessChecker(ExecutionContexts contexts, ExecutionContext context, DeclaredAccess access, boolean slice) {
        this.contexts = contexts;
        this.context = context;
        this.access = access;
        this.slice = slice;
        fields = new FieldUse(contexts.store.components);
    }

    @Override
    public boolean isSlice() {
        return slice;
    }

    @Override
    public boolean mayRead(Component component) {
        return findRacingWriter(component) == null;
    }

    @Override
    public boolean mayWrite(Component component, RowPlan plan) {
        return access.mayWrite(component)
                && !(contexts.provisional && isSimulated(component) && plan.hasOrdinaryRows());
    }

    @Override
    public void noteUncheckedWrites(Component component) {
        context.plans.noteWrites(1L << component.number);
    }

    @Override
    public boolean notesReads(Component component) {
        return slice && access.mayWrite(component);
    }

    @Override
    public void noteRead(long entity, Component component, int leaf) {
        RowWalk walk = context.rows.walk;
        if (!fields.hasRead(component, leaf) && !walk.isAt(entity) && walk.covers(entity)) {
            fields.read(component, leaf);
        }
    }

    @Override
    public void noteWrite(Component component, int leaf) {
        fields.write(component, leaf);
    }

    @Override
    public void checkRead(RowPlan plan, Table table, int from, int to, Component component, int leaf) {
        if (plan.isWritable()) {
            requireDeclaredRead(component);
            return;
        }
        // These are rows of a loop in or around a parallel body, and so may be those of other slices.
        AccessChecker reader = contexts.current().checker;
        reader.requireDeclaredRead(component);
        for (int row = from;
                row < to && reader.notesReads(component) && !reader.fields.hasRead(component, leaf);
                row++) {
            reader.noteRead(table.entities[row], component, leaf);
        }
    }

    @Override
    public void checkWrite(Table table, int row, Component component, int leaf) {
        requireDeclaredWrite(table.entities[row], component);
        if (slice) {
            noteWrite(component, leaf);
        }
    }

    public void checkRead(long entity, Component component, int leaf) {
        requireDeclaredRead(component);
        if (notesReads(component)) {
            noteRead(entity, component, leaf);
        }
    }

    public void checkWrite(long entity, Component component, int leaf) {
        requireDeclaredWrite(entity, component);
        if (slice && !context.rows.walk.isAt(entity)) {
            throw new IllegalStateException("a forEachParallel body writes only its own row, not the " + component
                    + " of " + Ids.name(entity) + "; use commands().set");
        }
        if (slice) {
            noteWrite(component, leaf);
        }
    }

    /** An undeclared read is refused only where it would be a race. */
    public void requireDeclaredRead(Component component) {
        ExecutionContext writer = findRacingWriter(component);
        if (writer != null) {
            throw context.undeclared(
                    "reads " + component + " while " + writer.system + " writes it", "read(" + component + ".class)");
        }
    }

    private void requireDeclaredWrite(long entity, Component component) {
        context.plans.noteWrites(1L << component.number);
        if (!access.mayWrite(component)) {
            throw context.undeclared(
                    "writes the " + component + " of " + Ids.name(entity), "write(" + component + ".class)");
        }
        if (contexts.provisional && !Ids.isLocal(entity) && isSimulated(component)) {
            throw EditGuard.wouldBeUndone("the " + component + " of " + Ids.name(entity) + " cannot be written");
        }
    }

    private boolean isSimulated(Component component) {
        return contexts.store.values.rules.isChecksummed(component.layout.type());
    }

    private @Nullable ExecutionContext findRacingWriter(Component component) {
        List<ExecutionContext> group = context.group;
        if (group.size() > 1 && !access.uses(component)) {
            for (int i = 0; i < group.size(); i++) {
                if (group.get(i).access.writes(component)) {
                    return group.get(i);
                }
            }
        }
        return null;
    }
}
