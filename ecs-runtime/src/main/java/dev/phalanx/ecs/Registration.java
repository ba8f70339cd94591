package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.CallbackList;
import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.edit.Editor;
import java.util.Objects;

/** A hook, listener or task that a world has been given. It lasts as long as the world unless it is closed. */
public final class Registration implements AutoCloseable {
    private final ExecutionContexts contexts;
    private final Runnable undo;
    private boolean closed;

    Registration(ExecutionContexts contexts, Runnable undo) {
        this.contexts = contexts;
        this.undo = undo;
    }

    static <T> Registration append(Editor editor, String call, T callback, CallbackList<T> list) {
        editor.guard.requireSerial(call);
        return new Registration(editor.contexts, list.add(Objects.requireNonNull(callback, call + " was given null")));
    }

    static <T> Registration ofHook(Editor editor, Class<T> type, boolean onAdd, ComponentHook<? super T> hook) {
        editor.guard.requireSerial(onAdd ? "onAdd" : "onRemove");
        Objects.requireNonNull(hook, "the hook is null");
        DeferredCall call = (entity, number, value) -> hook.accept(entity, type.cast(value));
        return new Registration(editor.contexts, editor.hooks.add(editor.store.components.of(type), onAdd, call));
    }

    boolean isClosed() {
        return closed;
    }

    /** Removes it. A second call does nothing. */
    @Override
    public void close() {
        contexts.runOrDefer(() -> {
            if (!closed) {
                closed = true;
                undo.run();
            }
        });
    }
}
