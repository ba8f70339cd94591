package dev.phalanx.bench.common;

import java.util.List;

/** One contestant's world of entities whose poses a system changes. */
public interface Posing {
    void pass();

    List<Pose> poses();
}
