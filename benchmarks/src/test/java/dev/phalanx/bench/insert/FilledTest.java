package dev.phalanx.bench.insert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FilledTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX_BULK", "PHALANX", "PHALANX_RECORDS", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantMakesTheSameEntities(Contestant contestant) {
        try (Filled world = Filled.by(contestant, Body.START, 1500)) {
            assertThat(world.bodies()).hasSize(1500).containsOnly(Body.START);
        }
    }
}
