package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Works;

/** A hook, listener or task that a world has been given. It lasts as long as the world unless it is closed. */
public final class Registration implements AutoCloseable {
    private final Works works;
    private final Runnable undo;
    private boolean closed;

    Registration(Works works, Runnable undo) {
        this.works = works;
        this.undo = undo;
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
