package dev.phalanx.bench.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.bench.common.Contestant;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayersTest {
    @Test
    void pollingReadsTheTapAndTheKeyOrTheStickFromEveryReceiver() {
        PollBenchmark benchmark = new PollBenchmark();
        benchmark.entities = 10;
        benchmark.setUp();
        assertThat(benchmark.poll()).isEqualTo(10 * (1 + 1));
        assertThat(benchmark.poll()).isCloseTo(10 * (1 + 0.5f), within(1e-4f));
    }

    @ParameterizedTest
    @CsvSource({"PHALANX, 10", "PHALANX_ONE_RECEIVER, 1", "PHALANX_WITH_REACH, 3"})
    void unreadReceiversStillGetThePress(Contestant contestant, int reached) {
        Players players = UnreadBenchmark.of(contestant, 10);
        players.busyFrame();
        assertThat(Arrays.stream(players.entities).filter(entity -> players.input.justPressed(entity, "interact")))
                .hasSize(reached);
    }
}
