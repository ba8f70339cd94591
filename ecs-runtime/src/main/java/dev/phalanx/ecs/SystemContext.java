package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.WatchLog;
import dev.phalanx.ecs.internal.context.DeclaredAccess;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import dev.phalanx.ecs.internal.schedule.SystemOrder;
import dev.phalanx.internal.ClassNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a system is built from. All that it asks for here is its declared access, so it can ask only while being built.
 * Neighbouring systems whose declarations do not conflict may run at the same time.
 */
public final class SystemContext {
    private final DeclaredAccess access = new DeclaredAccess();
    private final List<Watch> watches = new ArrayList<>();
    private final List<WatchLog> logs = new ArrayList<>();
    private final List<EventQueue> inboxes = new ArrayList<>();
    private final Phase phase;

    private final World world;
    private final List<Mapper<?>> writers = new ArrayList<>();
    private boolean sealed;

    SystemContext(World world, Phase phase) {
        this.world = world;
        this.phase = Objects.requireNonNull(phase, "the phase is null");
    }

    /** A read-only mapper. Writing through it or its handles throws {@link IllegalStateException}. */
    public <T> Mapper<T> read(Class<T> type) {
        requireOpen();
        Mapper<T> mapper = world.accessCache.newMapper(type, false, access);
        access.reads.set(mapper.owner.component.number);
        return mapper;
    }

    /** A mapper that replaces values. It adds and removes only if the system also takes {@link #world()}. */
    public <T> Mapper<T> write(Class<T> type) {
        requireOpen();
        Mapper<T> mapper = world.accessCache.newMapper(type, true, access);
        access.takeWrite(mapper.owner.component);
        writers.add(mapper);
        return mapper;
    }

    /** The entities that match an aspect. */
    public Query query(Aspect aspect) {
        requireOpen();
        return world.accessCache.newQuery(aspect, access);
    }

    /** A watch that is cleared after each of this system's updates, and closed with the system. */
    public Watch watch(Aspect aspect) {
        requireOpen();
        Watch watch = world.accessCache.watch(aspect, true, phase != Phase.FIXED, component -> {
            access.reads.set(component.number);
            world.scheduler.order.regroup();
        });
        watches.add(watch);
        logs.add(watch.log());
        return watch;
    }

    /** Lets the system ask whether entities are alive, and for their parents, children, names and marks. */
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

    /** The world's seeded generator. Systems that draw from it never run at the same time. */
    public WorldRandom random() {
        requireOpen();
        access.takeRandom();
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

    /** Queues structural edits. They are carried out after this system, which later ones wait for. */
    public Commands commands() {
        requireOpen();
        access.takeCommands();
        return world.commands();
    }

    /** The world itself. A system that takes it may do anything, and runs alone. */
    public World world() {
        if (!access.hasWorld()) {
            requireOpen();
            access.takeWorld();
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

    /** Builds a system from this context, and adds it to the world. */
    SystemHandle addSystem(@Nullable String name, Function<SystemContext, ? extends EntitySystem> factory) {
        world.scheduler.requireOpen();
        world.editor.guard.requireSerial("addSystem");
        PublicObjects front = new PublicObjects();
        EntitySystem system;
        try {
            system = Objects.requireNonNull(factory.apply(this), "the system factory gave null");
        } catch (RuntimeException | Error e) {
            front.close();
            throw e;
        } finally {
            sealed = true;
        }
        SystemOrder order = world.scheduler.order;
        ScheduledSystem.Parts parts = new ScheduledSystem.Parts(phase, access, logs, inboxes);
        return order.add(new ScheduledSystem(order, system, name, nameOf(system), parts, front));
    }

    private static String nameOf(EntitySystem system) {
        Class<?> type = system.getClass();
        if (type.isHidden()) {
            return "(a lambda in " + type.getNestHost().getSimpleName() + ")";
        }
        return system instanceof EachSystem ? system.toString() : ClassNames.of(type);
    }

    private <T> Inbox<T> openInbox(Class<T> type, boolean confirmedOnly) {
        requireOpen();
        Objects.requireNonNull(type, "the event type is null");
        Inbox<T> inbox = new Inbox<>(world.events.open(type, confirmedOnly, phase == Phase.FIXED), type);
        inboxes.add(inbox.queue);
        access.inboxes.add(type);
        return inbox;
    }

    private void requireOpen() {
        if (sealed) {
            throw new IllegalStateException("a system declares its access while it is built; ask the context in"
                    + " the constructor or factory, and keep the result");
        }
    }

    private final class PublicObjects implements ScheduledSystem.PublicObjects {
        @Override
        public SystemHandle handleOf(ScheduledSystem system) {
            return new SystemHandle(world.editor, system);
        }

        @Override
        public RuntimeException failure(String system, String deed, @Nullable Throwable cause) {
            return new SystemException(system, deed, cause);
        }

        @Override
        public void close() {
            watches.forEach(Watch::close);
            inboxes.forEach(world.events::close);
        }
    }
}
