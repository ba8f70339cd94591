package dev.phalanx.ecs.internal.spawn;

import dev.phalanx.ecs.internal.compiled.DirectSpawner;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The steps of {@link TemplateSpawner#spawn(Object[], boolean)}, for a caller that has fields and no records. */
final class FieldSpawner extends DirectSpawner {
    private final RowSpawner spawner;
    private final SpawnLayout root;
    private Class<?>[] types = {};
    private SpawnLayout layout;
    private @Nullable Table table;

    FieldSpawner(RowSpawner spawner, SpawnLayout root) {
        this.spawner = spawner;
        this.root = root;
        layout = root;
    }

    @Override
    public int begin(Class<?>[] wanted, boolean local) {
        spawner.requireAllowed(local);
        if (wanted != types) {
            SpawnLayout found = root;
            for (Class<?> type : wanted) {
                found = found.then(type);
            }
            layout = found;
            types = wanted;
        }
        Table target = spawner.tableFor(layout, local);
        target.reserve(1);
        table = target;
        return target.size;
    }

    @Override
    public ColumnBlock block(int component) {
        return layout.blockIn(Objects.requireNonNull(table), component);
    }

    @Override
    public long end() {
        return spawner.admit(Objects.requireNonNull(table), layout);
    }
}
