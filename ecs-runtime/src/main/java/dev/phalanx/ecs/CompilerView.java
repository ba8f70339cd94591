package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.compiler.PublicApi;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.MovableRow;
import dev.phalanx.ecs.internal.query.Plan;
import org.jspecify.annotations.Nullable;

/** Shows this package's rows, handles and mappers to the loop compiler. */
enum CompilerView implements PublicApi {
    INSTANCE;

    @Override
    public MovableRow apply(Plan plan, Filter filter) {
        return new Cursor(plan, filter, plan.table(0));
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
    public @Nullable Editor editorOf(@Nullable Object entities) {
        return entities instanceof Entities world ? world.editor : null;
    }
}
