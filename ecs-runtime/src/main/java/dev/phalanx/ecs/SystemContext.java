package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Access;
import dev.phalanx.ecs.internal.snapshot.SystemParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * What a system is built from. All that it asks for here is its declared access, so it can ask only while being built.
 * Neighbouring systems whose declarations do not conflict may run at the same time.
 */
public final class SystemContext {
    final Access access = new Access();
    final List<Watch> watches = new ArrayList<>();

    final SystemParts parts = new SystemParts();
    final Phase phase;

    private final World world;
    private final List<Mapper<?>> writers = new ArrayList<>();
    private boolean sealed;

    SystemContext(World world, Phase phase) {
        this.world = world;
        this.phase = Objects.requireNonNull(phase, "the phase is null");
    }

    /** A mapper that refuses writes, as do its handles. */
    public <T> Mapper<T> read(Class<T> type) {
        requireOpen();
        Mapper<T> mapper = world.views.newMapper(type, false, access);
        access.reads.set(mapper.owner.component.number);
        return mapper;
    }

    /** A mapper that replaces values. It adds and removes only if the system also takes {@link #world()}. */
    public <T> Mapper<T> write(Class<T> type) {
        requireOpen();
        Mapper<T> mapper = world.views.newMapper(type, true, access);
        access.writes.set(mapper.owner.component.number);
        writers.add(mapper);
        return mapper;
    }

    /** The entities that match an aspect. */
    public Query query(Aspect aspect) {
        requireOpen();
        return world.views.newQuery(aspect, access);
    }

    /** A watch that is cleared after each of this system's updates, and closed with the system. */
    public Watch watch(Aspect aspect) {
        requireOpen();
        Watch watch = world.views.watch(aspect, true, phase != Phase.FIXED, component -> {
            access.reads.set(component.number);
            world.scheduler.lineup.regroup();
        });
        watches.add(watch);
        parts.watches.add(watch.log());
        return watch;
    }

    /** Tells whether entities are alive, and their parents, children, names, tags, flags and states. */
    public Entities entities() {
        requireOpen();
        return new Entities(world.editor);
    }

    /** A resource that this system only reads. */
    public <T> Resource<T> readResource(Class<T> type) {
        requireOpen();
        Resource<T> resource = new Resource<>(world.resources, type, false);
        access.resourceReads.add(type);
        return resource;
    }

    /** A resource that this system replaces, or whose contents it changes. */
    public <T> Resource<T> writeResource(Class<T> type) {
        requireOpen();
        Resource<T> resource = new Resource<>(world.resources, type, true);
        access.resourceWrites.add(type);
        return resource;
    }

    /** The world's clock. */
    public Time time() {
        requireOpen();
        return world.time();
    }

    /** The world's seeded generator. Systems that draw from it take turns. */
    public WorldRandom random() {
        requireOpen();
        access.random = true;
        return world.random();
    }

    /** The events of a type that are sent from now on. */
    public <T> Inbox<T> inbox(Class<T> type) {
        return openInbox(type, false);
    }

    /**
     * An inbox for what must not happen twice, such as a sound. While steps can be replayed, it gets the events of a
     * fixed step only when that step is {@link StepGate#confirm confirmed}. Otherwise it is an ordinary inbox.
     */
    public <T> Inbox<T> confirmedInbox(Class<T> type) {
        return openInbox(type, true);
    }

    /** Sends events of a type. */
    public <T> Outbox<T> outbox(Class<T> type) {
        requireOpen();
        Outbox<T> outbox = new Outbox<>(world.sender, type);
        access.outboxes.add(type);
        return outbox;
    }

    /** Queues edits of structure and bits. They are carried out after this system, which later ones wait for. */
    public Commands commands() {
        requireOpen();
        access.commands = true;
        return world.commands();
    }

    /** The world itself. A system that takes it may do anything, and runs alone. */
    public World world() {
        if (!access.wholeWorld) {
            requireOpen();
            access.wholeWorld = true;
            writers.forEach(Mapper::reviewAccess);
        }
        return world;
    }

    /** The factory of a system that takes the world and nothing else. */
    static Function<SystemContext, EntitySystem> exclusive(EntitySystem system) {
        Objects.requireNonNull(system, "the system is null");
        return context -> {
            context.world();
            return system;
        };
    }

    void seal() {
        sealed = true;
    }

    /** Closes the watches and inboxes. */
    void close() {
        watches.forEach(Watch::close);
        parts.inboxes.forEach(world.events::close);
    }

    private <T> Inbox<T> openInbox(Class<T> type, boolean confirmedOnly) {
        requireOpen();
        Objects.requireNonNull(type, "the event type is null");
        Inbox<T> inbox = new Inbox<>(world.events.open(type, confirmedOnly, phase == Phase.FIXED), type);
        parts.inboxes.add(inbox.queue);
        access.inboxes.add(type);
        return inbox;
    }

    private void requireOpen() {
        if (sealed) {
            throw new IllegalStateException("a system declares its access while it is built; ask the context in"
                    + " the constructor or factory, and keep the result");
        }
    }
}
