package dev.phalanx.ecs.internal.loop;

/** The calls that visit rows. */
public enum LoopCall {
    FOR_EACH("forEach", false),
    FOR_EACH_WHILE("forEachWhile", true),
    FOR_EACH_PARALLEL("forEachParallel", false),
    SPAWN("spawn", false);

    final String method;
    final boolean stoppable;

    LoopCall(String method, boolean stoppable) {
        this.method = method;
        this.stoppable = stoppable;
    }
}
