package dev.phalanx.bench.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A double holds these sums exactly, so the order of visiting does not matter. */
class SearchTest {
    private static final int PASSES = 3;

    private final List<Motion> start = Motion.seeded(10_000);
    private final int[] chosen = Search.choose(start.size());

    @Test
    void aHundredDifferentEntitiesAreChosen() {
        assertThat(chosen).hasSize(100).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantVisitsJustTheTagged(Contestant contestant) {
        Search search = SparseTagBenchmark.search(contestant, start, chosen);
        for (int pass = 1; pass <= PASSES; pass++) {
            assertThat(search.pass()).isEqualTo(sumAfter(0));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantReadsJustTheWritten(Contestant contestant) {
        Search search = SparseWatchBenchmark.search(contestant, start, chosen);
        for (int pass = 1; pass <= PASSES; pass++) {
            assertThat(search.pass()).isEqualTo(sumAfter(pass));
        }
    }

    private double sumAfter(int writes) {
        double sum = 0;
        for (int number : chosen) {
            float x = start.get(number).x();
            for (int write = 0; write < writes; write++) {
                x += 1;
            }
            sum += x;
        }
        return sum;
    }
}
