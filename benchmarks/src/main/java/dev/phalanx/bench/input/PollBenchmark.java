package dev.phalanx.bench.input;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Timing;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import org.joml.Vector2f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A busy frame, after which two buttons and a vector are read from each receiver. No peer has input. */
public class PollBenchmark extends Timing {
    @Param("1000")
    public int entities;

    @Param("PHALANX")
    public Contestant contestant;

    private final Vector2f move = new Vector2f();
    private Players players;

    @Setup
    public void setUp() {
        players = new Players(entities, InputReceiver.defaults());
    }

    @Benchmark
    public float poll() {
        players.busyFrame();
        Input input = players.input;
        float sum = 0;
        for (long entity : players.entities) {
            sum += input.presses(entity, "interact")
                    + (input.held(entity, "cancel") ? 100 : 0)
                    + input.vector(entity, "move", move).x;
        }
        return sum;
    }
}
