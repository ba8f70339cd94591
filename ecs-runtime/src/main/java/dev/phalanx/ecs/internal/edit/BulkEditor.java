package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.internal.Failures;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Edits all matches of a filter, as one loop that skips the pinned. Where nothing is notified of single entities it
 * works on whole columns; the rows end up in the same order either way.
 */
public final class BulkEditor extends EditorPart {

    BulkEditor(Editor editor) {
        super(editor);
    }

    public void destroyAll(AspectFilter filter) {
        editAll("destroyAll", filter, plan -> {
            LongConsumer destroy = editor.destroyer::destroy;
            Throwable failure = null;
            for (int segment = 0; segment < plan.segments(); segment++) {
                Table table = plan.table(segment);
                if (plan.kind(segment) == RowPlan.RANGE
                        && !table.hasPendingEdits
                        && editor.destroyer.isUnnoticed(table)) {
                    destroyRange(table, plan.from(segment), plan.to(segment));
                } else {
                    failure = editEach(filter, plan, segment, destroy, failure);
                }
            }
            Failures.rethrow(failure);
        });
    }

    /** Gives all matches the value or, if that is null, takes the component from them. */
    public void setAll(AspectFilter filter, Component component, @Nullable Object value) {
        boolean unnoticed = !editor.loops.isRunning()
                && !component.hooked
                && !(component.marker && listeners.any())
                && !watchers.concern(component);
        LongConsumer edit = value == null
                ? entity -> editor.remove(entity, component)
                : entity -> editor.set(entity, component, value);
        editAll(value == null ? "removeAll" : "setAll", filter, plan -> {
            makeDestinations(plan, component, value != null);
            Throwable failure = null;
            for (int segment = 0; segment < plan.segments(); segment++) {
                if (!unnoticed || !trySetSegment(plan, segment, component, value)) {
                    failure = editEach(filter, plan, segment, edit, failure);
                }
            }
            Failures.rethrow(failure);
        });
    }

    /** Gives each match a value of its own. */
    public void setEach(AspectFilter filter, Component component, Supplier<Object> values) {
        editAll("setAll", filter, plan -> {
            makeDestinations(plan, component, true);
            Throwable failure = null;
            for (int segment = 0; segment < plan.segments(); segment++) {
                failure =
                        editEach(filter, plan, segment, entity -> editor.set(entity, component, values.get()), failure);
            }
            Failures.rethrow(failure);
        });
    }

    private void editAll(String call, AspectFilter filter, Consumer<RowPlan> edits) {
        guard.admit(call, true);
        RowPlan plan = editor.loops.begin();
        try {
            plan.addMatches(filter, RowPlan.Purpose.ALL);
            guard.admit(call, !plan.hasOrdinaryRows());
            edits.accept(plan);
        } catch (Throwable e) {
            plan.closeAfter(e);
            throw e;
        }
        plan.close();
    }

    private void destroyRange(Table table, int from, int to) {
        for (int row = from; row < to; row++) {
            table.slots.release(table.entities[row]);
        }
        table.pending.gone.setRange(from, to);
        store.notePendingEdits(table);
    }

    /** Meets the limit on tables before anything has changed. */
    private void makeDestinations(RowPlan plan, Component component, boolean present) {
        for (int segment = 0; segment < plan.segments() && !component.marker; segment++) {
            Table table = plan.table(segment);
            for (int row = plan.from(segment);
                    row < (table.hasPendingEdits ? plan.to(segment) : plan.from(segment) + 1);
                    row++) {
                Table logical = store.logicalTable(table, row);
                if (logical.has(component) != present && (!table.hasPendingEdits || plan.includes(segment, row))) {
                    store.tables.toggling(logical, component);
                }
            }
        }
    }

    private boolean trySetSegment(RowPlan plan, int segment, Component component, @Nullable Object value) {
        Table table = plan.table(segment);
        int from = plan.from(segment);
        int to = plan.to(segment);
        if (table.bits.find(Bits.PINNED) != null) {
            return false;
        }
        if (component.marker) {
            BitColumn column = table.bits.column(component.bit);
            for (int word = from >>> 6; word << 6 < to; word++) {
                column.setInWord(word, plan.mask(segment) & BitColumn.rangeIn(word, from, to), value != null);
            }
            return true;
        }
        if (value == null && !table.has(component)) {
            return true;
        }
        if (plan.kind(segment) != RowPlan.RANGE) {
            return false;
        }
        if (value != null && table.has(component)) {
            component.codec.write(component.block(table.id), from, value);
            component.block(table.id).repeat(from, to - from);
            return true;
        }
        if (to - from < table.size) {
            return false;
        }
        if (value != null) {
            component.codec.write(component.staging.block, component.staging.rowFor(table, 0), value);
            component.staging.keep(table, 0);
        }
        table.pending.sendAll(store.tables.toggling(table, component).id);
        store.notePendingEdits(table);
        store.noteTransit(component);
        return true;
    }

    /** A hook that throws does not stop it. Returns the first failure so far. */
    private static @Nullable Throwable editEach(
            AspectFilter filter, RowPlan plan, int segment, LongConsumer edit, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (int row = next(filter, plan, segment, 0); row >= 0; row = next(filter, plan, segment, row + 1)) {
            try {
                edit.accept(plan.table(segment).entities[row]);
            } catch (Throwable e) {
                failure = Failures.add(failure, e);
            }
        }
        return failure;
    }

    /** The segment's first row from this one up that is due and not pinned, or -1. */
    private static int next(AspectFilter filter, RowPlan plan, int segment, int from) {
        int row = plan.runStart(filter, segment, Math.max(from, plan.from(segment)));
        while (row < plan.to(segment) && plan.table(segment).bits.get(Bits.PINNED, row)) {
            row = plan.runStart(filter, segment, row + 1);
        }
        return row < plan.to(segment) ? row : -1;
    }
}
