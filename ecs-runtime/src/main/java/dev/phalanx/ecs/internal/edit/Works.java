package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Store;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Knows which strand of work the calling thread is on. */
public final class Works {
    public final Work root;
    public final ThreadOwner owner;
    final Store store;

    /** Whether {@link Guard#PROVISIONAL} is raised. */
    boolean provisional;

    private final @Nullable ThreadLocal<@Nullable Work> byThread;
    private Work onlyThread;

    Works(Store store, boolean concurrent, BooleanSupplier inUse) {
        this.store = store;
        owner = new ThreadOwner(store.shortcuts, inUse);
        Access everything = new Access();
        everything.wholeWorld = true;
        root = new Work(this, everything);
        onlyThread = root;
        byThread = concurrent ? newThreadLocal() : null;
    }

    boolean isConcurrent() {
        return byThread != null;
    }

    /** Comes before any edit or loop. The world's own threads pass while they work for it. */
    public void requireOwnThread() {
        if (!store.shortcuts.isOnOwnThread() && (byThread == null || byThread.get() == null)) {
            owner.admitOther();
        }
    }

    public Work current() {
        return byThread == null ? onlyThread : Objects.requireNonNullElse(byThread.get(), root);
    }

    public void setCurrent(Work work) {
        if (byThread == null) {
            onlyThread = work;
        } else {
            // A thread that kept the root would keep the world from being collected.
            byThread.set(work == root ? null : work);
        }
    }

    /** Runs a call now or, in parallel work, when the strands have joined. */
    public void runOrDefer(Call call, long entity, long number, Object value) {
        requireOwnThread();
        Work work = current();
        if (work == root) {
            call.run(entity, number, value);
        } else {
            work.deferred.add(call, entity, number, value);
        }
    }

    public void runOrDefer(Runnable task) {
        runOrDefer((entity, number, value) -> ((Runnable) value).run(), 0, 0, task);
    }

    private static ThreadLocal<@Nullable Work> newThreadLocal() {
        return new ThreadLocal<>();
    }
}
