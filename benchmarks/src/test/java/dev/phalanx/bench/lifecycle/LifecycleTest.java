package dev.phalanx.bench.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LifecycleTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_RECORDS", "PHALANX_SCENE", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantCreatesAndDestroysTheSame(Contestant contestant) {
        Lifecycle lifecycle = Lifecycle.of(contestant, 1500);
        for (int pass = 0; pass < 3; pass++) {
            lifecycle.createAll();
            assertThat(lifecycle.motions()).hasSize(1500).containsOnly(Lifecycle.START);
            lifecycle.destroyAll();
            assertThat(lifecycle.motions()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX_SURVIVOR", "PHALANX_BOSS"})
    void oneOutlastsTheOthersOfItsTable(Contestant contestant) {
        Lifecycle lifecycle = Lifecycle.of(contestant, 1500);
        lifecycle.createAll();
        assertThat(lifecycle.motions()).hasSize(1501);
        lifecycle.destroyAll();
        assertThat(lifecycle.motions()).containsExactly(new Motion(0, 0, 0, 0));
    }
}
