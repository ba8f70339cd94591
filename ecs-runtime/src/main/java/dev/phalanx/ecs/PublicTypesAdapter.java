package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.compiled.DirectSpawner;
import dev.phalanx.ecs.internal.compiled.PublicTypes;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.MovableRow;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Store;
import org.jspecify.annotations.Nullable;

/** Shows this package's rows, handles and mappers to the loop compiler. */
enum PublicTypesAdapter implements PublicTypes {
    INSTANCE;

    @Override
    public MovableRow apply(RowPlan plan, AspectFilter filter) {
        return new LoopRow(plan, filter, plan.table(0));
    }

    @Override
    public Class<?> rowType() {
        return Row.class;
    }

    @Override
    public Object reporting(MovableRow row, Runnable onUse) {
        return new ReportingRow((Row) row, onUse);
    }

    @Override
    public @Nullable Target targetOf(@Nullable Object accessor) {
        if (accessor instanceof Field handle) {
            return handle.target;
        }
        return accessor instanceof Mapper<?> mapper ? mapper.owner.target : null;
    }

    @Override
    public boolean editsStructure(Object accessor) {
        return !(accessor instanceof Mapper<?> mapper) || mapper.editsStructure;
    }

    @Override
    public int tableOf(@Nullable Object row, Store store) {
        return row instanceof LoopRow kept && kept.isLive() && kept.plan.store == store ? kept.table.id : -1;
    }

    @Override
    public int indexOf(@Nullable Object row) {
        return row instanceof LoopRow kept ? kept.index : 0;
    }

    @Override
    public DirectSpawner spawnerOf(Object world) {
        return ((World) world).spawning.direct;
    }

    @Override
    public @Nullable Editor editorOf(@Nullable Object entities) {
        return entities instanceof Entities world ? world.editor : null;
    }
}
