package dev.phalanx.input.internal.route;

import dev.phalanx.ecs.World;
import dev.phalanx.input.internal.binding.SourceNumbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Who has asked to have their sources alone, and who has each source now. */
public final class CaptureStack {
    private final World world;
    private final ReceiverRegistry receivers;

    /** Oldest first. */
    private final List<Claim> claims = new ArrayList<>();

    private final @Nullable ActionEvaluator[] captors = new ActionEvaluator[SourceNumbers.ALL.size()];
    private final @Nullable ActionEvaluator[] next = new ActionEvaluator[SourceNumbers.ALL.size()];
    private boolean any;

    /** The holder is the entity or ancestor that has the receiver. */
    private record Claim(long entity, long holder) {}

    public CaptureStack(World world, ReceiverRegistry receivers) {
        this.world = world;
        this.receivers = receivers;
    }

    public void add(long entity, long holder) {
        remove(entity);
        claims.add(new Claim(entity, holder));
    }

    public boolean remove(long entity) {
        return claims.removeIf(claim -> claim.entity() == entity);
    }

    /** Returns what undoes it. */
    public Runnable forget(LongPredicate entities) {
        List<Claim> before = List.copyOf(claims);
        claims.removeIf(claim -> entities.test(claim.entity()) || entities.test(claim.holder()));
        return () -> {
            claims.clear();
            claims.addAll(before);
        };
    }

    @SuppressWarnings("ReferenceEquality")
    boolean keepFrom(ActionEvaluator evaluator, int source) {
        return captors[source] != null && captors[source] != evaluator;
    }

    /** Drops the claims that have lapsed, and returns whether any source has changed hands. */
    boolean review() {
        if (claims.isEmpty() && !any) {
            return false;
        }
        Arrays.fill(next, null);
        for (int i = claims.size() - 1; i >= 0; i--) {
            Claim claim = claims.get(i);
            ReceiverState receiver = receivers.find(claim.holder());
            if (receiver == null
                    || !receiver.isActive()
                    || !world.isAlive(claim.entity())
                    || !world.isAttached(claim.entity())) {
                claims.remove(i);
                continue;
            }
            ActionEvaluator evaluator = receivers.isolate(receiver);
            for (int source = 0; source < next.length; source++) {
                next[source] = next[source] == null && evaluator.readsSource(source) ? evaluator : next[source];
            }
        }
        any = !claims.isEmpty();
        boolean changed = !Arrays.equals(next, captors);
        System.arraycopy(next, 0, captors, 0, next.length);
        return changed;
    }
}
