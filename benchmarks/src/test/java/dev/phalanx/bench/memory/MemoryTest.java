package dev.phalanx.bench.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import org.junit.jupiter.api.Test;

/** That the weighed worlds hold the same entities is shown by the test of {@code iterate}. */
class MemoryTest {
    @Test
    void fourBareFloatsWeighSixteenBytes() {
        assertThat(MemoryBenchmark.bytesPerEntity(Contestant.LIMIT, 1_000_000)).isBetween(14.0, 19.0);
    }
}
