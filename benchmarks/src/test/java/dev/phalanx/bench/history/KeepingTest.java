package dev.phalanx.bench.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** All contestants bring back what they kept, whatever has happened since. */
class KeepingTest {
    private static final int ENTITIES = 3000;

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_WATCHED", "PHALANX_SCENE", "BARE"})
    void snapshots(Contestant contestant) {
        check(SnapshotBenchmark.of(contestant, ENTITIES));
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS"})
    void saves(Contestant contestant) {
        check(SaveBenchmark.of(contestant, ENTITIES));
    }

    private static void check(Keeping keeping) {
        for (int round = 0; round < 2; round++) {
            keeping.keep();
            keeping.disturb();
            assertThat(keeping.motions()).hasSize(ENTITIES + 1).allMatch(motion -> motion.x() == 0);
            keeping.bringBack();
            assertThat(keeping.motions()).hasSize(ENTITIES);
            assertThat(Set.copyOf(keeping.motions())).isEqualTo(Set.copyOf(Motion.seeded(ENTITIES)));
        }
    }
}
