package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Epoch;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.ClassCopy;
import dev.phalanx.ecs.internal.type.Leaf;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One component type of one world, for reading or for writing. It makes each field's handle once. */
final class FieldOwner {
    private static final ClassValue<Map<String, ClassCopy>> COPIES = new ClassValue<>() {
        @Override
        protected Map<String, ClassCopy> computeValue(Class<?> component) {
            return new ConcurrentHashMap<>();
        }
    };

    final Editor editor;
    final Component component;
    final boolean writable;
    private final Map<String, Field> handles = new HashMap<>();

    FieldOwner(Editor editor, Component component, boolean writable) {
        this.editor = editor;
        this.component = component;
        this.writable = writable;
    }

    Field handle(String path, Class<?> valueType, Class<? extends Field> pattern) {
        Leaf leaf = component.layout.leaf(path, valueType);
        return handles.computeIfAbsent(path, key -> {
            Field handle = (Field) copyFor(path, pattern).newInstance(this, leaf);
            handle.bind();
            component.observe(handle::bind);
            return handle;
        });
    }

    <T> Mapper<T> newMapper(Class<T> type, Access access) {
        @SuppressWarnings("unchecked") // the component was looked up by this type
        Mapper<T> mapper = (Mapper<T>) copyFor("", MapperCode.class).newInstance(this, type, access);
        return mapper;
    }

    /** What a row's epoch is compared with before a write. */
    Epoch writeEpoch() {
        return writable ? editor.store.epoch : Epoch.NEVER;
    }

    void requireWritable() {
        if (!writable) {
            throw new IllegalStateException(
                    component.name() + " is written through a read mapper; ask for it with context.write("
                            + component.name() + ".class)");
        }
    }

    /** Explains why a row's or a chunk's epoch did not match. */
    RuntimeException refusal(Store rowStore, boolean writing) {
        if (rowStore != editor.store) {
            return new IllegalArgumentException(
                    "this row or chunk belongs to another world than the mapper or handle of " + component.name());
        }
        if (writing) {
            requireWritable();
        }
        return Row.expired();
    }

    private ClassCopy copyFor(String path, Class<?> pattern) {
        return COPIES.get(component.layout.type())
                .computeIfAbsent(path, key -> ClassCopy.of(MethodHandles.lookup(), pattern));
    }
}
