package dev.phalanx.bench.scene;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One message to all its subscribers, alone or among behaviours that wait for another. */
public class MessagesBenchmark extends Timing {
    static final int BYSTANDERS = 100_000;

    @Param({"PHALANX", "PHALANX_CROWDED", "BARE"})
    public Contestant contestant;

    @Param("100")
    public int entities;

    Props props;

    @Setup
    public void setUp() {
        props = new Props(entities);
        for (int i = 0; contestant == Contestant.PHALANX_CROWDED && i < BYSTANDERS; i++) {
            props.build(i, Prop.Rain.class);
        }
        packHeap();
    }

    @Benchmark
    public void messages() {
        if (contestant == Contestant.BARE) {
            props.loop();
        } else {
            props.send();
        }
    }
}
