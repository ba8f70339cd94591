package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.DeclaredAccess;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.loop.LoopRunner;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.schedule.ParallelRunner;
import dev.phalanx.ecs.internal.store.Component;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Makes a world's mappers, queries and watches, and shares what can be shared. Parallel work may ask for the first two.
 */
final class AccessCache {
    /** A game may search for any number of tags. A query that is forgotten goes on working for those who hold it. */
    private static final int MOST_CACHED_QUERIES = 2048;

    final Editor editor;
    final ParallelRunner parallelRunner;
    final LoopRunner runner;
    final Runnable afterParallelLoop;

    private final Map<Aspect, Query> queries = new ConcurrentHashMap<>();
    private final Map<Class<?>, ComponentAccess> readers = new ConcurrentHashMap<>();
    private final Map<Class<?>, ComponentAccess> writers = new ConcurrentHashMap<>();
    private final Map<Class<?>, Mapper<?>> mappers = new ConcurrentHashMap<>();

    AccessCache(Editor editor, ParallelRunner parallelRunner, LoopRunner runner, Runnable afterParallelLoop) {
        this.editor = editor;
        this.parallelRunner = parallelRunner;
        this.runner = runner;
        this.afterParallelLoop = afterParallelLoop;
    }

    @SuppressWarnings("unchecked") // each is stored under its own type
    <T> Mapper<T> mapper(Class<T> type) {
        Mapper<?> mapper = mappers.get(Objects.requireNonNull(type, "the component type is null"));
        return (Mapper<T>)
                (mapper != null
                        ? mapper
                        : mappers.computeIfAbsent(type, key -> newMapper(key, true, editor.contexts.root.access)));
    }

    <T> Mapper<T> newMapper(Class<T> type, boolean writable, DeclaredAccess access) {
        Component component = editor.store.components.of(type);
        return (writable ? writers : readers)
                .computeIfAbsent(type, key -> new ComponentAccess(editor, component, writable))
                .newMapper(type, access);
    }

    Query newQuery(Aspect aspect, DeclaredAccess access) {
        return new Query(this, aspect, query(aspect).filter, access);
    }

    Query query(Aspect aspect) {
        Query query = queries.get(Objects.requireNonNull(aspect, "the aspect is null"));
        if (query != null) {
            return query;
        }
        if (queries.size() >= MOST_CACHED_QUERIES) {
            queries.clear();
        }
        return queries.computeIfAbsent(
                aspect, key -> new Query(this, key, key.compile(editor.store), editor.contexts.root.access));
    }

    void trim() {
        queries.clear();
    }

    Watch watch(Aspect aspect, boolean ownedBySystem, boolean seesLocal, Consumer<Component> declareRead) {
        editor.guard.requireSerial("watch");
        AspectFilter filter = query(aspect).filter;
        // No row is moved first: the order of rows depends on when they move, and a watch must not change it.
        return new Watch(editor, aspect, editor.watchers.open(filter, ownedBySystem, seesLocal), declareRead);
    }
}
