package dev.phalanx.input;

import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Who has asked to have their sources alone, and who has each source now. */
final class Captures {
    private final World world;
    private final Receivers receivers;

    /** Oldest first. */
    private final List<Claim> claims = new ArrayList<>();

    private final @Nullable Listener[] captors = new Listener[InputSource.ALL.size()];
    private final @Nullable Listener[] next = new Listener[InputSource.ALL.size()];
    private boolean any;

    /** The holder is the entity or ancestor that has the receiver. */
    private record Claim(long entity, long holder) {}

    Captures(World world, Receivers receivers) {
        this.world = world;
        this.receivers = receivers;
    }

    void add(long entity, long holder) {
        remove(entity);
        claims.add(new Claim(entity, holder));
    }

    boolean remove(long entity) {
        return claims.removeIf(claim -> claim.entity() == entity);
    }

    /** Returns what undoes it. */
    Runnable forget(LongPredicate entities) {
        List<Claim> before = List.copyOf(claims);
        claims.removeIf(claim -> entities.test(claim.entity()) || entities.test(claim.holder()));
        return () -> {
            claims.clear();
            claims.addAll(before);
        };
    }

    @SuppressWarnings("ReferenceEquality")
    boolean keepFrom(Listener listener, int source) {
        return captors[source] != null && captors[source] != listener;
    }

    /** Drops the claims that have lapsed, and tells whether any source has changed hands. */
    boolean review() {
        if (claims.isEmpty() && !any) {
            return false;
        }
        Arrays.fill(next, null);
        for (int i = claims.size() - 1; i >= 0; i--) {
            Claim claim = claims.get(i);
            Receiver receiver = receivers.find(claim.holder());
            if (receiver == null
                    || !receiver.isActive()
                    || !world.isAlive(claim.entity())
                    || !world.isAttached(claim.entity())) {
                claims.remove(i);
                continue;
            }
            Listener listener = receivers.isolate(receiver);
            for (int source = 0; source < next.length; source++) {
                next[source] = next[source] == null && listener.hears(source) ? listener : next[source];
            }
        }
        any = !claims.isEmpty();
        boolean changed = !Arrays.equals(next, captors);
        System.arraycopy(next, 0, captors, 0, next.length);
        return changed;
    }
}
