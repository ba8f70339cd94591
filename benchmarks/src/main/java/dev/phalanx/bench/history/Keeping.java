package dev.phalanx.bench.history;

import dev.phalanx.bench.common.Motion;
import java.util.List;

/** One contestant's world, and its way to keep that and bring it back. */
interface Keeping {
    void keep();

    void bringBack();

    /** Changes every entity and adds one, for tests. */
    void disturb();

    List<Motion> motions();
}
