package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.compiled.PublicTypes.Target;
import dev.phalanx.ecs.internal.context.DeclaredAccess;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.ClassCopy;
import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.LeafField;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** One component type of one world, for reading or for writing. It makes each field's handle once. */
final class ComponentAccess {
    private static final ClassValue<ClassCopy> MAPPER_CLASSES = ClassValues.of(type -> {
        ComponentLayout layout = ComponentLayout.of(type);
        List<?> constants =
                List.of(layout.codec(), layout.isMarker(), type.isRecord() && layout.isPlain(), layout.serial);
        return ClassCopy.of(MethodHandles.lookup(), SpecialisedMapper.class, constants);
    });

    final Editor editor;
    final Component component;
    final boolean writable;
    final int mapperNumber;
    final Target target;
    private final Map<String, Field> handles = new HashMap<>();

    ComponentAccess(Editor editor, Component component, boolean writable) {
        this.editor = editor;
        this.component = component;
        this.writable = writable;
        target = new Target(editor.store, component, null, writable);
        synchronized (editor.store) {
            mapperNumber = component.mapperNumber();
        }
    }

    /** The type's own copy of {@link SpecialisedMapper}. */
    static Class<?> mapperClassOf(Class<?> type) {
        return MAPPER_CLASSES.get(type).type();
    }

    Field handle(String path, Class<?> valueType, BiFunction<ComponentAccess, LeafField, Field> constructor) {
        LeafField leaf = component.layout.leaf(path, valueType);
        // Systems that run together may each make one.
        synchronized (editor.store) {
            return handles.computeIfAbsent(path, key -> {
                Field handle = constructor.apply(this, leaf);
                handle.bind();
                component.observe(handle::bind);
                return handle;
            });
        }
    }

    <T> Mapper<T> newMapper(Class<T> type, DeclaredAccess access) {
        @SuppressWarnings("unchecked") // the component was looked up by this type
        Mapper<T> mapper = (Mapper<T>) MAPPER_CLASSES.get(type).newInstance(this, type, access);
        return mapper;
    }

    /** Explains why a row of this store may not be written through. */
    RuntimeException refusalToWrite(Store actual) {
        return actual == editor.store && writable ? refusalOfOtherLoop() : refusal(actual);
    }

    void requireWritable() {
        if (!writable) {
            throw refusal(editor.store);
        }
    }

    /** Explains why the store of a row or chunk was not the expected one. */
    RuntimeException refusal(Store actual) {
        if (actual != editor.store) {
            return new IllegalArgumentException(
                    "this row or chunk belongs to another world than the mapper or handle of " + component.name());
        }
        return new IllegalStateException(component.name()
                + " is written through a read mapper; ask for it with context.write(" + component.name() + ".class)");
    }

    RuntimeException refusalOfOtherLoop() {
        if (editor.guard.isRestoring()) {
            return editor.guard.refusal(component + " cannot be written");
        }
        return new IllegalStateException("a forEachParallel body writes only its own row, not the " + component
                + " of another loop's; use commands().set");
    }
}
