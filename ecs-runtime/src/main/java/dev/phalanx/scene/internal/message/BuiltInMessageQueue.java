package dev.phalanx.scene.internal.message;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Follower;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
import dev.phalanx.scene.AttributeAdded;
import dev.phalanx.scene.AttributeChanged;
import dev.phalanx.scene.AttributeRemoved;
import dev.phalanx.scene.BehaviourAdded;
import dev.phalanx.scene.BehaviourDetached;
import dev.phalanx.scene.BehaviourRemoved;
import dev.phalanx.scene.FlagChanged;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.ObjectAdded;
import dev.phalanx.scene.ObjectRemoved;
import dev.phalanx.scene.SceneCleared;
import dev.phalanx.scene.SceneRestored;
import dev.phalanx.scene.StateChanged;
import dev.phalanx.scene.TagAdded;
import dev.phalanx.scene.TagRemoved;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds the built-in messages until their edit is complete and no loop is running, and knows which are wanted.
 *
 * <p>A handler's own edits are sent at once, like any nested send. Only if older messages of the same object are still
 * waiting do they go behind those, so that nobody learns of an object's changes backwards.
 */
public final class BuiltInMessageQueue {
    /** How many messages handlers may put behind the waiting ones, besides a few for each of those. */
    private static final int LATE_LIMIT = 1_000_000;

    /** These need notifications about every entity; for the removals, see {@link #areSpawnsWanted}. */
    private static final List<Class<?>> ABOUT_ALL_ENTITIES = List.of(
            ObjectAdded.class,
            ObjectRemoved.class,
            BehaviourRemoved.class,
            StateChanged.class,
            FlagChanged.class,
            TagAdded.class,
            TagRemoved.class);

    private static final List<Class<?>> TYPES = Stream.concat(
                    ABOUT_ALL_ENTITIES.stream(),
                    Stream.of(
                            BehaviourAdded.class,
                            BehaviourDetached.class,
                            AttributeAdded.class,
                            AttributeRemoved.class,
                            AttributeChanged.class,
                            SceneCleared.class,
                            SceneRestored.class))
            .toList();

    private final MessageBus bus;
    private final Follower follower;
    private final BooleanSupplier silent;
    private final World world;
    private final Extensions extensions;
    private final Runnable flush = this::flush;

    /** The types that a subscriber or an inbox takes. */
    private final Set<Class<?>> wanted = new HashSet<>();

    private List<Pending> fresh = new ArrayList<>();
    private List<Pending> late = new ArrayList<>();

    /** By entity, how many of its messages a running flush has yet to send. */
    private final Long2IntOpenHashMap waiting = new Long2IntOpenHashMap();

    /** The entities that came and went before their first message was sent. */
    private LongOpenHashSet shortLived = new LongOpenHashSet();

    private int holds;
    private boolean flushing;
    private boolean requested;
    private boolean listensForLoopEnds;

    /** A null payload stands for a spawn. */
    private record Pending(GameObject object, @Nullable Object payload, long lastSerial, long timeline) {}

    /** No message is wanted while {@code silent} holds. */
    public BuiltInMessageQueue(World world, MessageBus bus, Follower follower, BooleanSupplier silent) {
        this.world = world;
        this.bus = bus;
        this.follower = follower;
        this.silent = silent;
        extensions = world.extensions();
    }

    /** Comes when a type has gained its first subscriber, or lost its last. */
    public void noteSubscribersChanged(Class<?> subscribed) {
        for (int i = 0; i < TYPES.size(); i++) {
            if (subscribed.isAssignableFrom(TYPES.get(i))) {
                refreshWantedTypes();
                return;
            }
        }
    }

    public void refreshWantedTypes() {
        wanted.clear();
        TYPES.stream()
                .filter(type -> bus.hasSubscriber(type) || extensions.events().hasReader(type))
                .forEach(wanted::add);
        follower.followAll(ABOUT_ALL_ENTITIES.stream().anyMatch(wanted::contains));
    }

    public boolean isWanted(Class<?> type) {
        return !wanted.isEmpty() && wanted.contains(type) && !silent.getAsBoolean();
    }

    /** The removals need the spawns too: what came and went sends nothing. */
    public boolean areSpawnsWanted() {
        return isWanted(ObjectAdded.class) || isWanted(ObjectRemoved.class) || isWanted(BehaviourRemoved.class);
    }

    /** Notes a message for those who have subscribed by now. The caller then calls {@link #release}. */
    public void add(GameObject object, @Nullable Object payload) {
        fresh.add(new Pending(object, payload, bus.lastSerial(), extensions.timeline()));
    }

    public void post(GameObject object, @Nullable Object payload) {
        add(object, payload);
        Failures.rethrow(release(null));
    }

    /** Makes several edits one, until {@link #resume}. */
    public void hold() {
        holds++;
    }

    public @Nullable Throwable resume(@Nullable Throwable earlier) {
        holds--;
        return release(earlier);
    }

    /** Sends what has been noted, now or as soon as it may. Returns the first failure so far. */
    public @Nullable Throwable release(@Nullable Throwable earlier) {
        return fresh.isEmpty() ? earlier : Failures.attempt(earlier, this::request);
    }

    private void request() {
        if (holds > 0 || fresh.isEmpty()) {
            return;
        }
        if (!extensions.inLoop()) {
            if (!requested) {
                requested = true;
                extensions.afterEdit(flush);
            }
        } else if (!listensForLoopEnds) {
            listensForLoopEnds = true;
            extensions.onLoopEnd(this::request);
        }
    }

    private void flush() {
        requested = false;
        if (holds > 0 || extensions.inLoop()) {
            request();
        } else if (flushing) {
            Failures.rethrow(send(takeFresh(true), null));
        } else {
            flushing = true;
            try {
                Failures.rethrow(sendAll());
            } finally {
                flushing = false;
                late.clear();
                if (!waiting.isEmpty()) {
                    waiting.clear();
                }
                shortLived = shortLived.isEmpty() ? shortLived : new LongOpenHashSet();
            }
        }
    }

    private @Nullable Throwable sendAll() {
        long most = LATE_LIMIT + 16L * fresh.size();
        // Most edits cause one message, which no other of its object can overtake.
        Throwable failure = fresh.size() == 1 ? send(fresh.remove(0), null) : send(takeFresh(false), null);
        for (int round = 1; !late.isEmpty() || !fresh.isEmpty(); round++) {
            List<Pending> batch = late;
            late = new ArrayList<>();
            batch.addAll(takeFresh(false));
            if (round >= MessageBus.NESTING_LIMIT || batch.size() > most) {
                Stream<Class<?>> types =
                        batch.stream().map(pending -> payloadOf(pending).getClass());
                return Failures.add(failure, MessageBus.endless("handlers go on making edits that send ", types));
            }
            failure = send(batch, failure);
        }
        return failure;
    }

    /** If {@code jumping}, they are to be sent ahead of the waiting ones, and those that may not are left behind. */
    private List<Pending> takeFresh(boolean jumping) {
        List<Pending> taken = fresh;
        fresh = new ArrayList<>();
        List<Pending> batch = jumping ? new ArrayList<>() : taken;
        for (int i = 0; jumping && i < taken.size(); i++) {
            (waiting.containsKey(taken.get(i).object().id()) ? late : batch).add(taken.get(i));
        }
        taken.forEach(pending -> waiting.addTo(pending.object().id(), 1));
        return batch;
    }

    /** A handler's exception ends the delivery of one message. The others are still sent. */
    private @Nullable Throwable send(List<Pending> batch, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Pending pending : batch) {
            long entity = pending.object().id();
            if (waiting.addTo(entity, -1) == 1) {
                waiting.remove(entity);
            }
            failure = send(pending, failure);
        }
        return failure;
    }

    private @Nullable Throwable send(Pending pending, @Nullable Throwable earlier) {
        long entity = pending.object().id();
        Object payload = pending.payload();
        if (pending.timeline() != extensions.timeline() || shortLived.contains(entity)) {
            return earlier;
        }
        boolean alive = world.isAlive(entity);
        boolean removal = payload instanceof ObjectRemoved || payload instanceof BehaviourRemoved;
        if (payload == null && !alive) {
            shortLived.add(entity);
        } else if (payload == null ? wanted.contains(ObjectAdded.class) : alive || removal) {
            return Failures.attempt(
                    earlier, () -> bus.sendBuiltIn(payloadOf(pending), pending.object(), pending.lastSerial()));
        }
        return earlier;
    }

    private static Object payloadOf(Pending pending) {
        return pending.payload() != null ? pending.payload() : new ObjectAdded(pending.object());
    }
}
