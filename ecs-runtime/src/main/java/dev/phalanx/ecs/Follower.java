package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.edit.FollowedEntities;

/**
 * Chooses the entities that a listener from {@link Extensions#addFollower} is notified about. For these it gets
 * {@code destroying}, {@code parentChanged}, {@code detached} and {@code attached}. It is also notified of every clear,
 * restore and load.
 *
 * <p>If the listener destroys an entity during that entity's own {@code destroying} call, it gets the call again, so
 * that it can finish its work while the entity can be read.
 */
public final class Follower implements AutoCloseable {
    private final EditGuard guard;
    private final FollowedEntities followed;
    private final Registration registration;

    Follower(EditGuard guard, FollowedEntities followed, Registration registration) {
        this.guard = guard;
        this.followed = followed;
        this.registration = registration;
    }

    /**
     * Follows a living entity until its death, or until a restore or load after which its id may be another entity's.
     * Returns false if the entity is being destroyed and it is too late to notify this listener.
     */
    public boolean follow(long entity) {
        guard.requireSerial("follow");
        return followed.follow(entity);
    }

    /**
     * Whether it follows this entity. After a load it follows only local and pinned ones. If you restore a snapshot
     * that an earlier restore had gone back past, it also stops following the entities that it began to follow after
     * that earlier restore, since their ids may mean others in the snapshot.
     */
    public boolean follows(long entity) {
        return followed.follows(entity);
    }

    /**
     * After a restore or load, the entities to look at again, in no order: those that it has stopped following, and
     * those that may have another parent, another place among their siblings, or have been attached or detached
     * themselves. For a snapshot of the recent past they are usually few.
     */
    public long[] affectedByRestore() {
        guard.requireSerial("affectedByRestore");
        return followed.affected();
    }

    /** Stops following an entity. */
    public void unfollow(long entity) {
        guard.requireSerial("unfollow");
        followed.unfollow(entity);
    }

    /** While this is on, the listener acts and costs like one from {@link Extensions#addListener}. */
    public void followAll(boolean all) {
        guard.requireSerial("followAll");
        followed.followAll(all);
    }

    /** Removes the listener. A second call does nothing. */
    @Override
    public void close() {
        registration.close();
    }
}
