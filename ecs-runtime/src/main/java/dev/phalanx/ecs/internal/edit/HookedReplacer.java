package dev.phalanx.ecs.internal.edit;

import static dev.phalanx.internal.Identity.isSame;

import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.LeafField;
import dev.phalanx.ecs.internal.value.OpaqueObjects;
import dev.phalanx.internal.ClassNames;
import java.lang.reflect.Array;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces a component that is or holds objects which a hook may have to free, and runs the hooks if one has gone. */
public final class HookedReplacer extends EditorPart {

    HookedReplacer(Editor editor) {
        super(editor);
    }

    /** Replaces one field of a record that the entity has. */
    public void replaceField(long entity, Component component, LeafField leaf, @Nullable Object value) {
        ColumnBlock row = component.layout.blockOf(component.read(store.value(entity, component)));
        Array.set(row.column(leaf.index()), 0, value);
        replace(entity, component, component.codec.read(row, 0));
    }

    /** Whether two values of a component are or hold the very same objects. */
    public boolean holdSameObjects(Component component, Object a, Object b) {
        return component.layout.type().isRecord() ? objectsIn(a).equals(objectsIn(b)) : isSame(a, b);
    }

    void replace(long entity, Component component, Object value) {
        long place = editor.beginSet(entity, component);
        Object old = component.read(place);
        boolean dropping =
                component.layout.type().isRecord() ? dropsObjects(entity, component, old, value) : !isSame(old, value);
        if (dropping && guard.is(EditGuard.ENDLESS_HOOKS)) {
            guard.admit("set", true);
        }
        Editor.write(component, place, value);
        editor.written(entity, component);
        if (dropping) {
            hooks.replaced(entity, component, old, value);
            if (!guard.isParallel()) {
                hooks.finish();
            }
        }
    }

    /** A hook gets the entire record, so it could not tell the objects that go from those that stay. */
    private boolean dropsObjects(long entity, Component component, Object old, Object value) {
        Set<Object> before = objectsIn(old);
        Set<Object> after = objectsIn(value);
        if (after.containsAll(before)) {
            return false;
        }
        for (Object kept : before) {
            if (after.contains(kept)) {
                String name = ClassNames.of(kept.getClass());
                throw new IllegalArgumentException("the " + component + " of " + Ids.name(entity)
                        + " cannot be replaced with one that drops an object and keeps a " + name
                        + ": its onRemove hook would free both; keep them in separate components, or mark " + name
                        + " @Shared if the hook does not free it");
            }
        }
        return true;
    }

    private Set<Object> objectsIn(Object record) {
        return OpaqueObjects.in(record, store.values);
    }
}
