package dev.phalanx.scene;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Holds the built-in messages until their edit is whole and no loop is running, and knows which of them anyone wants.
 *
 * <p>A handler's own edits are told at once, like any nested send. Only if older notices of the same object are still
 * waiting do they go behind those, so that nobody learns of an object's changes backwards.
 */
final class Notices {
    /** How many notices handlers may put behind the waiting ones, besides a few for each of those. */
    private static final int LATE_LIMIT = 1_000_000;

    private final Scene scene;
    private final World world;
    private final Extensions extensions;
    private final Runnable flush = this::flush;

    /** The topics with subscribers that take a built-in message. */
    private final List<Topic> topics = new ArrayList<>();

    /** What they or the inboxes take. */
    private final Set<BuiltIn> awaited = EnumSet.noneOf(BuiltIn.class);

    private List<Notice> fresh = new ArrayList<>();
    private List<Notice> late = new ArrayList<>();

    /** By entity, how many of its notices a running flush has yet to send. */
    private final Long2IntOpenHashMap waiting = new Long2IntOpenHashMap();

    /** The entities that came and went before anyone was told. */
    private LongOpenHashSet unseen = new LongOpenHashSet();

    private int holds;
    private boolean flushing;
    private boolean requested;
    private boolean hearsLoopEnds;

    /** A null payload stands for a spawn. */
    private record Notice(GameObject object, @Nullable Object payload, long lastSerial, long timeline) {}

    Notices(Scene scene) {
        this.scene = scene;
        world = scene.world;
        extensions = world.extensions();
    }

    /** Comes when a topic has gained its first subscriber, or lost its last. */
    void reviewTopic(Topic topic) {
        if (!topic.builtIns.isEmpty()) {
            if (topic.live > 0) {
                topics.add(topic);
            } else {
                topics.remove(topic);
            }
            reviewAudience();
        }
    }

    void reviewAudience() {
        awaited.clear();
        topics.forEach(topic -> awaited.addAll(topic.builtIns));
        BuiltIn.ALL.stream()
                .filter(builtIn -> extensions.events().hasReader(builtIn.type))
                .forEach(awaited::add);
        scene.follower.followAll(awaited.stream().anyMatch(BuiltIn::needsAllEntities));
    }

    boolean wants(BuiltIn builtIn) {
        return awaited.contains(builtIn) && !scene.edits.isSilent();
    }

    /** The removals need the spawns too: what came and went sends nothing. */
    boolean wantsSpawns() {
        return wants(BuiltIn.OBJECT_ADDED) || wants(BuiltIn.OBJECT_REMOVED) || wants(BuiltIn.BEHAVIOUR_REMOVED);
    }

    /** Notes a message for those who have subscribed by now. The caller then calls {@link #release}. */
    void add(GameObject object, @Nullable Object payload) {
        fresh.add(new Notice(object, payload, scene.post.lastSerial(), extensions.timeline()));
    }

    void post(GameObject object, @Nullable Object payload) {
        add(object, payload);
        Failures.rethrow(release(null));
    }

    /** Makes several edits one, until {@link #resume}. */
    void hold() {
        holds++;
    }

    @Nullable
    Throwable resume(@Nullable Throwable earlier) {
        holds--;
        return release(earlier);
    }

    /** Sends what has been noted, now or as soon as it may. Returns the first failure so far. */
    @Nullable
    Throwable release(@Nullable Throwable earlier) {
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
        } else if (!hearsLoopEnds) {
            hearsLoopEnds = true;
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
                unseen = unseen.isEmpty() ? unseen : new LongOpenHashSet();
            }
        }
    }

    private @Nullable Throwable sendAll() {
        List<Notice> batch = takeFresh(false);
        long most = LATE_LIMIT + 16L * batch.size();
        Throwable failure = send(batch, null);
        for (int round = 1; !late.isEmpty() || !fresh.isEmpty(); round++) {
            batch = late;
            late = new ArrayList<>();
            batch.addAll(takeFresh(false));
            if (round >= Post.NESTING_LIMIT || batch.size() > most) {
                return Failures.add(failure, endless(batch));
            }
            failure = send(batch, failure);
        }
        return failure;
    }

    /** If {@code jumping}, they are to be sent ahead of the waiting ones, and those that may not are left behind. */
    private List<Notice> takeFresh(boolean jumping) {
        List<Notice> taken = fresh;
        fresh = new ArrayList<>();
        List<Notice> batch = jumping ? new ArrayList<>() : taken;
        for (int i = 0; jumping && i < taken.size(); i++) {
            (waiting.containsKey(taken.get(i).object().id()) ? late : batch).add(taken.get(i));
        }
        taken.forEach(notice -> waiting.addTo(notice.object().id(), 1));
        return batch;
    }

    /** A handler's exception ends the delivery of one message. The others are still sent. */
    private @Nullable Throwable send(List<Notice> batch, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Notice notice : batch) {
            long entity = notice.object().id();
            if (waiting.addTo(entity, -1) == 1) {
                waiting.remove(entity);
            }
            Object payload = notice.payload();
            if (notice.timeline() != extensions.timeline() || unseen.contains(entity)) {
                continue;
            }
            boolean alive = world.isAlive(entity);
            if (payload == null && !alive) {
                unseen.add(entity);
            } else if (payload == null ? awaited.contains(BuiltIn.OBJECT_ADDED) : alive || isRemoval(payload)) {
                failure = Failures.attempt(failure, () -> deliver(notice));
            }
        }
        return failure;
    }

    private void deliver(Notice notice) {
        Message<?> message = new Message<>(payloadOf(notice), null, notice.object());
        scene.post.sendToInboxes(message);
        // Otherwise a handler that causes two messages would take 2^64 steps to unwind.
        if (!scene.post.isOverrun()) {
            scene.post.deliver(message, null, notice.lastSerial());
        }
    }

    private static Object payloadOf(Notice notice) {
        return notice.payload() != null ? notice.payload() : new ObjectAdded(notice.object());
    }

    private static boolean isRemoval(Object payload) {
        return payload instanceof ObjectRemoved || payload instanceof BehaviourRemoved;
    }

    private static IllegalStateException endless(List<Notice> batch) {
        return new IllegalStateException("messages keep causing each other: handlers go on making edits that send "
                + batch.stream()
                        .map(notice -> ClassNames.of(payloadOf(notice).getClass()))
                        .distinct()
                        .collect(Collectors.joining(", "))
                + "; give the chain an end, or break it with callWithDelay");
    }
}
