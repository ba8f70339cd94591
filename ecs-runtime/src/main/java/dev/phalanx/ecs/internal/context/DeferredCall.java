package dev.phalanx.ecs.internal.context;

/** Something to do later. Its arguments are kept beside it, so that putting it off allocates nothing. */
@FunctionalInterface
public interface DeferredCall {
    /** Stands for the value of a call that takes none. */
    Object NO_VALUE = "";

    void run(long entity, long number, Object value);
}
