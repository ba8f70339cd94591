package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.WatchNotifier;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.store.Store;

/** Makes one kind of edit, with the parts of the {@link Editor} that every edit needs. */
public abstract class EditorPart {
    protected final Editor editor;
    protected final Store store;
    protected final EditGuard guard;
    protected final WatchNotifier watchers;
    protected final HookRunner hooks;
    protected final ListenerNotifier listeners;

    protected EditorPart(Editor editor) {
        this.editor = editor;
        store = editor.store;
        guard = editor.guard;
        watchers = editor.watchers;
        hooks = editor.hooks;
        listeners = editor.listeners;
    }
}
