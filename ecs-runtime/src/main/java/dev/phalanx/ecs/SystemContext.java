package dev.phalanx.ecs;

import java.util.ArrayList;
import java.util.List;

/**
 * What a system is built from. All that it asks for here is its declared access, so it can ask only while being built.
 */
public final class SystemContext {
    private final World world;
    private final Views views;
    private final Phase phase;
    private final Access access = new Access(false);
    final List<Watch> watches = new ArrayList<>();
    private boolean sealed;

    SystemContext(World world, Views views, Phase phase) {
        this.world = world;
        this.views = views;
        this.phase = phase;
    }

    /** A mapper that refuses writes, as do its handles. */
    public <T> Mapper<T> read(Class<T> type) {
        requireOpen();
        return views.newMapper(type, false, access);
    }

    /** A mapper that replaces values. It adds and removes only if the system also takes {@link #world()}. */
    public <T> Mapper<T> write(Class<T> type) {
        requireOpen();
        return views.newMapper(type, true, access);
    }

    /** The entities that match an aspect. */
    public Query query(Aspect aspect) {
        requireOpen();
        return views.query(aspect, access);
    }

    /** A watch that is cleared after each of this system's updates, and closed with the system. */
    public Watch watch(Aspect aspect) {
        requireOpen();
        Watch watch = views.watch(aspect, true, phase != Phase.FIXED);
        watches.add(watch);
        return watch;
    }

    /** The world's clock. */
    public Time time() {
        requireOpen();
        return world.time();
    }

    /** The world's seeded generator. */
    public WorldRandom random() {
        requireOpen();
        return world.random();
    }

    /** The world itself. A system that takes it may do anything: spawn, destroy, add and remove. */
    public World world() {
        if (!access.isStructural()) {
            requireOpen();
            access.allowStructural();
        }
        return world;
    }

    void seal() {
        sealed = true;
    }

    private void requireOpen() {
        if (sealed) {
            throw new IllegalStateException("a system declares its access while it is built; ask the context in"
                    + " the constructor or factory, and keep the result");
        }
    }
}
