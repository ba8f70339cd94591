package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Call;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Works;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A hook, listener or task that a world has been given. It lasts as long as the world unless it is closed. */
public final class Registration implements AutoCloseable {
    private final Works works;
    private final Runnable undo;
    private boolean closed;

    Registration(Works works, Runnable undo) {
        this.works = works;
        this.undo = undo;
    }

    /** Adds an item to a list that is replaced and never edited, so that one who is going through it is undisturbed. */
    static <T> Registration append(
            Editor editor, String call, T item, Supplier<List<T>> present, Consumer<List<T>> replace) {
        editor.guard.requireSerial(call);
        Objects.requireNonNull(item, call + " was given null");
        replace.accept(Stream.concat(present.get().stream(), Stream.of(item)).toList());
        return new Registration(editor.works, () -> {
            List<T> rest = new ArrayList<>(present.get());
            rest.remove(item);
            replace.accept(rest);
        });
    }

    static <T> Registration ofHook(Editor editor, Class<T> type, boolean onAdd, ComponentHook<? super T> hook) {
        editor.guard.requireSerial(onAdd ? "onAdd" : "onRemove");
        Objects.requireNonNull(hook, "the hook is null");
        Call call = (entity, number, value) -> hook.accept(entity, type.cast(value));
        return new Registration(editor.works, editor.hooks.add(editor.store.components.of(type), onAdd, call));
    }

    boolean isClosed() {
        return closed;
    }

    /** Takes it out. A second call does nothing. */
    @Override
    public void close() {
        works.runOrDefer(() -> {
            if (!closed) {
                closed = true;
                undo.run();
            }
        });
    }
}
