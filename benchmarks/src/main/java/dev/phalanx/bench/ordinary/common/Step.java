package dev.phalanx.bench.ordinary.common;

/** One step over bare arrays. */
@FunctionalInterface
public interface Step {
    void run(float delta);
}
