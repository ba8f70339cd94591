package dev.phalanx.ecs.internal.context;

import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import org.jspecify.annotations.Nullable;

/** Every reason why an edit cannot simply go ahead, in one word, so that an edit pays one test for them all. */
public final class EditGuard {
    /** Parallel work is running, so the structure is frozen. */
    public static final int PARALLEL = 1;

    public static final int CLOSED = 2;

    /** Hooks or listeners have kept causing each other, so their edits are refused. */
    public static final int ENDLESS_HOOKS = 4;

    public static final int ENDLESS_LISTENERS = 8;

    /** A loop over new local entities has begun without the ordinary rows having moved. */
    public static final int MOVES_PENDING = 16;

    /** The hooks of a restore or load are running, and may not edit. */
    public static final int RESTORING = 32;

    /** A rollback may yet undo what is done now and would not do it again, so the simulation may not change. */
    static final int PROVISIONAL = 64;

    private final Store store;
    private final ExecutionContexts contexts;
    private final Runnable catchUp;
    private int raised;

    /** Made once, because a million runaway hooks may each be refused. */
    private @Nullable IllegalStateException endless;

    public EditGuard(Store store, ExecutionContexts contexts, Runnable catchUp) {
        this.store = store;
        this.contexts = contexts;
        this.catchUp = catchUp;
    }

    public boolean isRaised() {
        return raised != 0;
    }

    /** Whether {@code Editor.requireWrite} is sure to let this thread write the component of any entity. */
    public boolean letsWrite(Component component) {
        return raised == 0
                ? store.openPaths.isOnOwnThread()
                : component.declaredWriter == Thread.currentThread().getId();
    }

    public boolean isParallel() {
        return is(PARALLEL);
    }

    public boolean isRestoring() {
        return is(RESTORING);
    }

    /** Comes before a change that is no edit of structure. {@code call} names it. */
    public void requireNotRestoring(String call) {
        contexts.requireOwnThread();
        if (isRestoring()) {
            throw refusal(call + " cannot be called");
        }
    }

    public boolean isProvisional() {
        return is(PROVISIONAL);
    }

    public void setProvisional(boolean provisional) {
        contexts.provisional = provisional;
        set(PROVISIONAL, provisional);
    }

    public void set(int reason, boolean applies) {
        if (applies) {
            raise(reason);
        } else {
            lower(reason);
        }
    }

    /** The refusal of a change while {@link #isProvisional}. */
    public static IllegalStateException wouldBeUndone(String what) {
        return new IllegalStateException(what + " here, where a rollback would undo it and no replay would repeat it;"
                + " make it part of a step's input, keep it on a local entity, or confirm all steps first");
    }

    public void raise(int reason) {
        raised |= reason;
        store.openPaths.close();
    }

    public void lower(int reason) {
        raised &= ~reason;
    }

    /** The place of an entity whose structure is about to change. {@code deed} and {@code subject} follow "cannot". */
    public long placeToEdit(long entity, String deed, Object subject) {
        contexts.requireOwnThread();
        long place = store.findPlace(entity);
        return place != PackedPlaces.NOWHERE && raised == 0 ? place : placeAfterChecks(entity, deed, subject);
    }

    /** Comes before an edit that names no entity. {@code call} is its method. */
    public void admit(String call, boolean local) {
        contexts.requireOwnThread();
        if (raised != 0 && forbids(local)) {
            throw refusal(call + " cannot be called");
        }
    }

    /** Comes before a call that sets something up, for which there is no command. */
    public void requireSerial(String call) {
        contexts.requireOwnThread();
        if (isParallel()) {
            throw new IllegalStateException(call + " cannot be called " + where() + "; call it "
                    + (contexts.current().isSlice() ? "outside the loop" : "elsewhere, or take context.world()"));
        }
    }

    public void requireOpen() {
        if (is(CLOSED)) {
            throw new IllegalStateException("the world is closed");
        }
    }

    public boolean is(int reason) {
        return (raised & reason) != 0;
    }

    public void stopRunaway(int reason, IllegalStateException explanation) {
        endless = explanation;
        raise(reason);
    }

    private long placeAfterChecks(long entity, String deed, Object subject) {
        if (!store.isAlive(entity)) {
            throw store.describer.notAlive(entity, ", so it cannot " + deed + subject);
        }
        if (forbids(Ids.isLocal(entity))) {
            throw refusal(Ids.name(entity) + " cannot " + deed + subject);
        }
        return store.place(entity);
    }

    private boolean forbids(boolean local) {
        if (raised == MOVES_PENDING && !local) {
            catchUp.run();
        }
        return (raised & ~(local ? MOVES_PENDING | PROVISIONAL : MOVES_PENDING)) != 0;
    }

    public IllegalStateException refusal(String what) {
        if (isRestoring()) {
            return new IllegalStateException(what + " in a hook of a restore or load, which must leave the world as it"
                    + " was stored; ask world.isRestoring() first, or edit in a WorldListener's restored or loaded");
        }
        if (isParallel()) {
            return new IllegalStateException(what + " " + where() + "; use commands()"
                    + (contexts.current().isSlice() ? "" : ", or take context.world() when the system is built"));
        }
        if ((raised & ~MOVES_PENDING) == PROVISIONAL) {
            return wouldBeUndone(what);
        }
        return is(CLOSED) || endless == null ? new IllegalStateException(what + ": the world is closed") : endless;
    }

    private String where() {
        ExecutionContext context = contexts.current();
        return context.isSlice()
                ? "in a forEachParallel body"
                : "in system " + context.system + ", which may run beside others";
    }
}
