package dev.phalanx.bench.input;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import dev.phalanx.input.InputReceiver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A frame with no event, with receivers that nobody reads and with none. Each has a reach, so they share nothing. */
public class IdleBenchmark extends Timing {
    @Param("10000")
    public int entities;

    @Param({"PHALANX", "PHALANX_NO_RECEIVER"})
    public Contestant contestant;

    private Players players;

    @Setup
    public void setUp() {
        players = new Players(
                contestant == Contestant.PHALANX ? entities : 0,
                InputReceiver.defaults().withActivationDistance(2));
    }

    @Benchmark
    public void idle() {
        players.idleFrame();
    }
}
