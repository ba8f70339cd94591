package dev.phalanx.bench.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.Shuffle;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LookupTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_MAPPERS", "PHALANX_WORLD", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantReadsAndWritesTheEntitiesThatItIsGiven(Contestant contestant) {
        List<Motion> start = Motion.seeded(500);
        int[] order = Arrays.copyOf(Shuffle.indexes(500), 300);
        float expected = 0;
        for (int index : order) {
            expected += start.get(index).x();
        }
        Lookup lookup = Lookup.of(contestant, start, order);
        assertThat(lookup.sumOfX()).isEqualTo(expected);
        lookup.mirror();
        assertThat(lookup.sumOfX()).isEqualTo(-expected);
    }

    @Test
    void theOrderHoldsEveryEntityOnceAndIsShuffled() {
        int[] rising = IntStream.range(0, 500).toArray();
        assertThat(Shuffle.indexes(500)).containsExactlyInAnyOrder(rising).isNotEqualTo(rising);
    }
}
