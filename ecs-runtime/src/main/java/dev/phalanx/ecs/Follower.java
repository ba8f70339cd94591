package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.edit.FollowedEntities;

/**
 * Chooses the entities that a listener from {@link Extensions#addFollower} hears of. Of each it hears {@code
 * destroying}, {@code parentChanged}, {@code detached} and {@code attached}. It always hears of a clear, restore or
 * load.
 *
 * <p>If the listener destroys an entity whose {@code destroying} it is in, it is called again for that entity, so that
 * it can finish its work while the entity can be read.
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
     * Returns false if it is being destroyed and the announcement has gone by.
     */
    public boolean follow(long entity) {
        guard.requireSerial("follow");
        return followed.follow(entity);
    }

    /**
     * Whether it follows this entity. After a load it follows only local and pinned ones. A restore of a snapshot from
     * an abandoned future also ends the following of those that it began to follow after the two pasts parted.
     */
    public boolean follows(long entity) {
        return followed.follows(entity);
    }

    /** Stops following an entity. */
    public void unfollow(long entity) {
        guard.requireSerial("unfollow");
        followed.unfollow(entity);
    }

    /** While this is on, the listener hears, and costs, as much as one from {@link Extensions#addListener}. */
    public void followAll(boolean all) {
        guard.requireSerial("followAll");
        followed.followAll(all);
    }

    /** Takes the listener out. A second call does nothing. */
    @Override
    public void close() {
        registration.close();
    }
}
