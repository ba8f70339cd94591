package dev.phalanx.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A system's place in its world. */
public final class SystemHandle {
    final Phase phase;

    private final Scheduler scheduler;
    private final EntitySystem system;
    private final List<Watch> watches;
    private final List<Class<?>> earlier = new ArrayList<>();
    private final List<Class<?>> later = new ArrayList<>();
    private boolean enabled = true;
    private boolean removed;
    private boolean running;

    SystemHandle(Scheduler scheduler, Phase phase, EntitySystem system, List<Watch> watches) {
        this.scheduler = scheduler;
        this.phase = phase;
        this.system = system;
        this.watches = watches;
    }

    /** Runs this system before all of that type in its phase, those added later too. A cycle is refused. */
    public SystemHandle before(Class<? extends EntitySystem> type) {
        return constrain(later, type);
    }

    /** Runs this system after all of that type in its phase, those added later too. A cycle is refused. */
    public SystemHandle after(Class<? extends EntitySystem> type) {
        return constrain(earlier, type);
    }

    /** Switches the system on or off. Its watches miss nothing while it is off. */
    public SystemHandle setEnabled(boolean enabled) {
        this.enabled = enabled;
        return this;
    }

    /** Takes the system out for good, and closes it and its watches: after its update, if that is running. */
    public void remove() {
        if (!removed) {
            removed = true;
            scheduler.remove(this);
            if (!running) {
                dispose();
            }
        }
    }

    /** The system's class name; for a lambda, that of the class that it is written in. */
    public String name() {
        Class<?> type = system.getClass();
        if (type.isHidden()) {
            return "(a lambda in " + type.getNestHost().getSimpleName() + ")";
        }
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }

    @Override
    public String toString() {
        return name();
    }

    boolean precedes(SystemHandle other) {
        return later.stream().anyMatch(type -> type.isInstance(other.system))
                || other.earlier.stream().anyMatch(type -> type.isInstance(system));
    }

    void run(float delta) {
        if (!enabled || removed) {
            return;
        }
        running = true;
        try {
            for (int i = 0; i < watches.size(); i++) {
                watches.get(i).beforeUpdate();
            }
            update(delta);
        } catch (RuntimeException e) {
            throw new SystemException(name(), "in " + phase, e);
        } finally {
            running = false;
            if (removed) {
                dispose();
            }
        }
    }

    private void update(float delta) {
        try {
            system.update(delta);
        } finally {
            for (int i = 0; i < watches.size(); i++) {
                watches.get(i).afterUpdate();
            }
        }
    }

    private SystemHandle constrain(List<Class<?>> types, Class<?> type) {
        types.add(Objects.requireNonNull(type, "the system type is null"));
        try {
            scheduler.reorder(phase);
        } catch (IllegalArgumentException cycle) {
            types.remove(types.size() - 1);
            throw cycle;
        }
        return this;
    }

    private void dispose() {
        try {
            if (system instanceof AutoCloseable closeable) {
                closeable.close();
            }
        } catch (Exception e) {
            throw new SystemException(name(), "to close", e);
        } finally {
            watches.forEach(Watch::close);
        }
    }
}
