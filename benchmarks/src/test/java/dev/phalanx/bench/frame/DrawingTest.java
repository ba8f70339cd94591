package dev.phalanx.bench.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DrawingTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "LIMIT"})
    void everyContestantDrawsAllSpritesInThePeersOrder(Contestant contestant) {
        Drawing ours = Drawing.of(contestant, 8000);
        Drawing peer = Drawing.of(Contestant.ARTEMIS_GDX, 8000);
        for (int frame = 0; frame < 30; frame++) {
            int[] before = peer.drawOrder();
            ours.frame();
            peer.frame();
            assertThat(ours.drawOrder())
                    .hasSize(8000)
                    .isEqualTo(peer.drawOrder())
                    .isNotEqualTo(before);
        }
    }
}
