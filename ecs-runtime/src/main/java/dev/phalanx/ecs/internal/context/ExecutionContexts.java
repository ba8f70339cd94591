package dev.phalanx.ecs.internal.context;

import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Store;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Knows which execution context the calling thread is in. */
public final class ExecutionContexts {
    public final ExecutionContext root;
    public final ThreadOwner owner;
    final Store store;

    /** Whether {@link EditGuard#PROVISIONAL} is raised. */
    boolean provisional;

    private final @Nullable ThreadLocal<@Nullable ExecutionContext> byThread;

    /** Null for the root, which spares the collector's barrier. */
    private @Nullable ExecutionContext onlyThread;

    public ExecutionContexts(Store store, boolean concurrent, BooleanSupplier inUse) {
        this.store = store;
        owner = new ThreadOwner(store.openPaths, inUse);
        DeclaredAccess everything = new DeclaredAccess();
        everything.takeWorld();
        root = new ExecutionContext(this, everything, "");

        byThread = concurrent ? newThreadLocal() : null;
    }

    public boolean isConcurrent() {
        return byThread != null;
    }

    /** Comes before any edit or loop. The world's own threads pass while they work for it. */
    public void requireOwnThread() {
        if (!store.openPaths.isOnOwnThread() && (byThread == null || byThread.get() == null)) {
            owner.admitOther();
        }
    }

    public ExecutionContext current() {
        ExecutionContext context = byThread == null ? onlyThread : byThread.get();
        return context == null ? root : context;
    }

    /** Turns the calling thread from its {@link #current} context to another. */
    public void change(ExecutionContext from, ExecutionContext context) {
        from.setWriter(0);
        if (OpenFastPaths.ENABLED && !provisional) {
            context.setWriter(Thread.currentThread().getId());
        }
        // A thread that kept the root would keep the world from being collected.
        ExecutionContext kept = context == root ? null : context;
        if (byThread == null) {
            onlyThread = kept;
        } else {
            byThread.set(kept);
        }
    }

    /** Runs a call now or, in parallel work, when the contexts have joined. */
    public void runOrDefer(DeferredCall call, long entity, long number, Object value) {
        requireOwnThread();
        ExecutionContext context = current();
        if (context == root) {
            call.run(entity, number, value);
        } else {
            context.deferred.add(call, entity, number, value);
        }
    }

    public void runOrDefer(Runnable task) {
        runOrDefer((entity, number, value) -> ((Runnable) value).run(), 0, 0, task);
    }

    private static ThreadLocal<@Nullable ExecutionContext> newThreadLocal() {
        return new ThreadLocal<>();
    }
}
