package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TypeMask;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A list of component types resolved for spawning. Recipes form a tree by their next type, so a spawn finds its own
 * with a pointer comparison per component.
 */
public final class Recipe {
    final Component[] components;

    private final Store store;
    private final TypeMask types;
    private final IdentityHashMap<Class<?>, Recipe> longer = new IdentityHashMap<>(2);
    private @Nullable Class<?> recentType;
    private @Nullable Recipe recent;
    private @Nullable Table ordinaryTable;
    private @Nullable Table localTable;

    public Recipe(Store store) {
        this(store, new Component[0], TypeMask.EMPTY);
    }

    private Recipe(Store store, Component[] components, TypeMask types) {
        this.store = store;
        this.components = components;
        this.types = types;
    }

    public @Nullable Recipe findThen(Class<?> type) {
        if (type == recentType) {
            return recent;
        }
        Recipe found = longer.get(type);
        if (found != null) {
            recentType = type;
            recent = found;
        }
        return found;
    }

    public Recipe then(Class<?> type) {
        Recipe known = findThen(type);
        if (known != null) {
            return known;
        }
        Component added = store.components.of(type);
        if (Arrays.asList(components).contains(added)) {
            throw new IllegalArgumentException(
                    "an entity has one component of each type, but two " + added.name() + " were given");
        }
        Component[] all = Arrays.copyOf(components, components.length + 1);
        all[components.length] = added;
        Recipe recipe = new Recipe(store, all, added.marker ? types : types.with(added.number, true));
        longer.put(type, recipe);
        return recipe;
    }

    Table table(boolean local) {
        Table table = local ? localTable : ordinaryTable;
        if (table == null) {
            table = store.tables.of(local ? store.local : store.ordinary, types);
            if (local) {
                localTable = table;
            } else {
                ordinaryTable = table;
            }
        }
        return table;
    }
}
