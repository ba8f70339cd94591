package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds one strand of work to what it has declared, whichever mapper or handle it goes through. */
public final class AccessChecker implements AccessChecks {
    /** For a piece, its own use. For any other strand, that of all pieces of its parallel loop. */
    public final FieldUse fields;

    private final Works works;
    private final Work work;
    private final Access access;
    private final boolean piece;

    AccessChecker(Works works, Work work, Access access, boolean piece) {
        this.works = works;
        this.work = work;
        this.access = access;
        this.piece = piece;
        fields = new FieldUse(works.store.components);
    }

    @Override
    public boolean isPiece() {
        return piece;
    }

    @Override
    public boolean mayRead(Component component) {
        return findRacingWriter(component) == null;
    }

    @Override
    public boolean mayWrite(Component component, Plan plan) {
        return access.mayWrite(component) && !(works.provisional && isSimulated(component) && plan.hasOrdinaryRows());
    }

    @Override
    public boolean notesReads(Component component) {
        return piece && access.mayWrite(component);
    }

    @Override
    public void noteRead(long entity, Component component, int leaf) {
        RowWalk walk = work.share.walk;
        if (!fields.hasRead(component, leaf) && !walk.isAt(entity) && walk.covers(entity)) {
            fields.read(component, leaf);
        }
    }

    @Override
    public void noteWrite(Component component, int leaf) {
        fields.write(component, leaf);
    }

    @Override
    public void checkRead(Plan plan, Table table, int from, int to, Component component, int leaf) {
        if (plan.isWritable()) {
            requireDeclaredRead(component);
            return;
        }
        // These are rows of a loop in or around a parallel body, and so may be those of other pieces.
        AccessChecker reader = works.current().checker;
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
        if (piece) {
            noteWrite(component, leaf);
        }
    }

    void checkRead(long entity, Component component, int leaf) {
        requireDeclaredRead(component);
        if (notesReads(component)) {
            noteRead(entity, component, leaf);
        }
    }

    void checkWrite(long entity, Component component, int leaf) {
        requireDeclaredWrite(entity, component);
        if (piece && !work.share.walk.isAt(entity)) {
            throw new IllegalStateException("a forEachParallel body writes only its own row, not the " + component
                    + " of " + Ids.name(entity) + "; use commands().set");
        }
        if (piece) {
            noteWrite(component, leaf);
        }
    }

    /** An undeclared read is refused only where it would be a race. */
    void requireDeclaredRead(Component component) {
        Work writer = findRacingWriter(component);
        if (writer != null) {
            throw work.undeclared(
                    "reads " + component + " while " + writer.system + " writes it", "read(" + component + ".class)");
        }
    }

    private void requireDeclaredWrite(long entity, Component component) {
        if (!access.mayWrite(component)) {
            throw work.undeclared(
                    "writes the " + component + " of " + Ids.name(entity), "write(" + component + ".class)");
        }
        if (works.provisional && !Ids.isLocal(entity) && isSimulated(component)) {
            throw Guard.wouldBeUndone("the " + component + " of " + Ids.name(entity) + " cannot be written");
        }
    }

    private boolean isSimulated(Component component) {
        return works.store.values.rules.isChecksummed(component.layout.type());
    }

    private @Nullable Work findRacingWriter(Component component) {
        List<Work> group = work.group;
        if (group.size() > 1 && !access.reads.get(component.number) && !access.writes.get(component.number)) {
            for (int i = 0; i < group.size(); i++) {
                if (group.get(i).access.writes.get(component.number)) {
                    return group.get(i);
                }
            }
        }
        return null;
    }
}
