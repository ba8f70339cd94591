package dev.phalanx.bench.input;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import dev.phalanx.input.InputReceiver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A busy frame with receivers that nobody reads: many, one, and many that each have a reach. */
public class UnreadBenchmark extends Timing {
    @Param("1000")
    public int entities;

    @Param({"PHALANX", "PHALANX_ONE_RECEIVER", "PHALANX_WITH_REACH"})
    public Contestant contestant;

    private Players players;

    static Players of(Contestant contestant, int entities) {
        return switch (contestant) {
            case PHALANX -> new Players(entities, InputReceiver.defaults());
            case PHALANX_ONE_RECEIVER -> new Players(1, InputReceiver.defaults());
            case PHALANX_WITH_REACH ->
                new Players(entities, InputReceiver.defaults().withActivationDistance(2.5f));
            default -> throw contestant.notIn("input");
        };
    }

    @Setup
    public void setUp() {
        players = of(contestant, entities);
    }

    @Benchmark
    public void unread() {
        players.busyFrame();
    }
}
