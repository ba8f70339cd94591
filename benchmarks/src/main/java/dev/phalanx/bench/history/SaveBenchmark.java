package dev.phalanx.bench.history;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Defaults;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Saves {@code iterate}'s world to a stream in memory, and loads it from there. Most of that code runs once a pass, so
 * the JIT needs thousands of passes to reach it, and a game's first saves are slower.
 *
 * <p>Phalanx checks every id and builds the index apart from the world, so that a bad file changes nothing. The bare
 * version does neither.
 */
@Warmup(iterations = 20, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class SaveBenchmark extends Defaults {
    @Param({"PHALANX", "BARE", "ARTEMIS"})
    public Contestant contestant;

    private Keeping keeping;

    static Keeping of(Contestant contestant, int entities) {
        return switch (contestant) {
            case PHALANX -> new PhalanxSaves(entities);
            case BARE -> new BareSaves(entities);
            case ARTEMIS -> new ArtemisSaves(entities);
            default -> throw contestant.notIn("save");
        };
    }

    @Setup
    public void setUp() {
        keeping = of(contestant, entities);
    }

    @Benchmark
    public void save() {
        keeping.keep();
        keeping.bringBack();
    }
}
