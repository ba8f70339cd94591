package dev.phalanx.ecs.internal.context;

import dev.phalanx.ecs.internal.store.OpenFastPaths;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Decides which thread a world belongs to. Until its first update, and after its thread has ended, it goes to whichever
 * thread edits it. Otherwise only an update, a step, {@code close} or {@code claim} takes it over.
 */
public final class ThreadOwner {
    /** It only matters for a thread that is busy with another world, since an edit is over far sooner. */
    private static final long LONGEST_WAIT = TimeUnit.MILLISECONDS.toNanos(250);

    private final OpenFastPaths openPaths;
    private final BooleanSupplier inUse;
    private boolean claimed;
    private int updates;

    /** {@code inUse} tells whether a loop, hook or listener is running. */
    ThreadOwner(OpenFastPaths openPaths, BooleanSupplier inUse) {
        this.openPaths = openPaths;
        this.inUse = inUse;
    }

    /** Makes it the calling thread's, until another claims it. */
    public void claim() {
        if (!claimed || !openPaths.isOnOwnThread()) {
            takeOver(true);
        }
    }

    /** Counts an update or step that has begun, with 1, or ended, with -1. */
    public void countUpdate(int change) {
        updates += change;
    }

    void admitOther() {
        takeOver(false);
    }

    private synchronized void takeOver(boolean claiming) {
        Thread previous = openPaths.thread;
        if (!openPaths.isOnOwnThread()) {
            if (isBusy() || (claimed && !claiming && previous.isAlive())) {
                throw refusal(previous);
            }
            openPaths.thread = Thread.currentThread();
            awaitEndOfEdit(previous);
            if (isBusy()) {
                openPaths.thread = previous;
                throw refusal(previous);
            }
        }
        claimed |= claiming;
    }

    private boolean isBusy() {
        return updates > 0 || inUse.getAsBoolean();
    }

    /**
     * The last owner may have passed its check just before it lost the world. Edits take no lock, which would cost
     * more than most of them do, so only its stack can tell whether it is still in one.
     */
    private static void awaitEndOfEdit(Thread previous) {
        long start = System.nanoTime();
        while (isEditing(previous) && System.nanoTime() - start < LONGEST_WAIT) {
            Thread.onSpinWait();
        }
    }

    private static boolean isEditing(Thread thread) {
        if (thread.getState() != Thread.State.RUNNABLE) {
            return false;
        }
        // A record's accessor may be on top of the edit that calls it.
        return Arrays.stream(thread.getStackTrace())
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk.") && !name.startsWith("it.unimi."))
                .limit(2)
                .anyMatch(name -> name.startsWith("dev.phalanx.ecs."));
    }

    private static IllegalStateException refusal(Thread owner) {
        return new IllegalStateException("this world belongs to the thread \"" + owner.getName() + "\", so \""
                + Thread.currentThread().getName() + "\" cannot edit it or loop over it; pass the work to world.submit,"
                + " or call world.claim() once the other thread has stopped using the world");
    }
}
