package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.store.Component;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;

/** Makes a world's mappers, queries and watches, and shares what can be shared among them. */
final class Views {
    private final Editor editor;
    private final Access full = new Access(true);
    private final Map<Aspect, Filter> filters = new HashMap<>();
    private final IdentityHashMap<Class<?>, FieldOwner> readers = new IdentityHashMap<>();
    private final IdentityHashMap<Class<?>, FieldOwner> writers = new IdentityHashMap<>();
    private final IdentityHashMap<Class<?>, Mapper<?>> mappers = new IdentityHashMap<>();

    Views(Editor editor) {
        this.editor = editor;
    }

    @SuppressWarnings("unchecked") // each is stored under its own type
    <T> Mapper<T> mapper(Class<T> type) {
        Mapper<?> mapper = mappers.get(type);
        if (mapper == null) {
            mapper = newMapper(type, true, full);
            mappers.put(type, mapper);
        }
        return (Mapper<T>) mapper;
    }

    <T> Mapper<T> newMapper(Class<T> type, boolean writable, Access access) {
        Component component = editor.store.components.of(type);
        return (writable ? writers : readers)
                .computeIfAbsent(type, key -> new FieldOwner(editor, component, writable))
                .newMapper(type, access);
    }

    Query query(Aspect aspect) {
        return query(aspect, full);
    }

    Query query(Aspect aspect, Access access) {
        return new Query(editor, aspect, filter(aspect), access);
    }

    Watch watch(Aspect aspect, boolean ownedBySystem, boolean seesLocal) {
        Filter filter = filter(aspect);
        editor.loops.settle();
        return new Watch(editor, aspect, editor.watchers.open(filter, ownedBySystem, seesLocal));
    }

    private Filter filter(Aspect aspect) {
        return filters.computeIfAbsent(
                Objects.requireNonNull(aspect, "the aspect is null"), key -> key.compile(editor.store));
    }
}
