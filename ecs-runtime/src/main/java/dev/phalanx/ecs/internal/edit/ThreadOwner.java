package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Shortcuts;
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

    /** How many updates and steps are running. */
    public int updates;

    private final Shortcuts shortcuts;
    private final BooleanSupplier inUse;
    private boolean claimed;

    /** {@code inUse} tells whether a loop, hook or listener is running. */
    ThreadOwner(Shortcuts shortcuts, BooleanSupplier inUse) {
        this.shortcuts = shortcuts;
        this.inUse = inUse;
    }

    /** Makes it the calling thread's, until another claims it. */
    public void claim() {
        if (!claimed || !shortcuts.isOnOwnThread()) {
            takeOver(true);
        }
    }

    void admitOther() {
        takeOver(false);
    }

    private synchronized void takeOver(boolean claiming) {
        Thread previous = shortcuts.thread;
        if (!shortcuts.isOnOwnThread()) {
            if (isBusy() || (claimed && !claiming && previous.isAlive())) {
                throw refusal(previous);
            }
            shortcuts.thread = Thread.currentThread();
            awaitEndOfEdit(previous);
            if (isBusy()) {
                shortcuts.thread = previous;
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
