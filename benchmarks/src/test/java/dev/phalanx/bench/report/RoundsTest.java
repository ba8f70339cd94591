package dev.phalanx.bench.report;

import static dev.phalanx.bench.common.Contestant.ARTEMIS;
import static dev.phalanx.bench.common.Contestant.ASHLEY;
import static dev.phalanx.bench.common.Contestant.PHALANX;
import static dev.phalanx.bench.common.Contestant.PHALANX_MAPPERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.iterate.IterateBenchmark;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RoundsTest {
    private static final Heat PLAIN = Heat.of(IterateBenchmark.class, 10, PHALANX, ARTEMIS, ASHLEY);
    private static final Heat WHOLE =
            Heat.of(IterateBenchmark.class, 10, PHALANX_MAPPERS, ARTEMIS).named("whole");
    private static final Workload FIRST =
            Workload.timed("first", List.of(PLAIN), Target.fasterThanPeers(PLAIN, PHALANX, 1));
    private static final Workload SECOND =
            Workload.timed("second", List.of(WHOLE), Target.fasterThanPeers(WHOLE, PHALANX_MAPPERS, 1));
    private static final Workload APART =
            Workload.timed("apart", List.of(Heat.of(IterateBenchmark.class, 20, PHALANX)));

    private final List<Contestant> order = new ArrayList<>();
    private final Set<Contestant> broken = new HashSet<>();

    /** No two launches cost the same, and Ashley is far behind. */
    private final Meter meter = new Meter() {
        @Override
        public String method() {
            return "counted";
        }

        @Override
        public Launch launch(Jvm jvm, Workload workload, Entry entry) {
            order.add(entry.contestant());
            if (broken.contains(entry.contestant())) {
                throw new Failure(entry.label() + " failed", new OutOfMemoryError());
            }
            return new Launch(order.size() + (entry.contestant() == ASHLEY ? 1000 : 100), 0);
        }
    };

    private final Rounds rounds = new Rounds(
            List.of(FIRST, APART, SECOND), Jvm.in(List.of()).get(0), meter, 2, new PrintWriter(Writer.nullWriter()));

    @Test
    void workloadsThatShareAnEntryTakeTurnsAndLaunchItOnceARound() {
        Estimate inFirst = rounds.outcomeOf(FIRST).cost(PLAIN, ARTEMIS);
        Estimate inSecond = rounds.outcomeOf(SECOND).cost(WHOLE, ARTEMIS);
        assertThat(order).containsExactly(PHALANX, ARTEMIS, ASHLEY, PHALANX_MAPPERS, PHALANX, ARTEMIS, PHALANX_MAPPERS);
        assertThat(inFirst).isEqualTo(inSecond).isEqualTo(new Estimate(List.of(102.0, 106.0)));
    }

    @Test
    void aFailureEndsOnlyTheWorkloadsThatHaveTheEntry() {
        broken.add(PHALANX);
        assertThatThrownBy(() -> rounds.outcomeOf(FIRST)).hasMessage("Phalanx failed");
        assertThat(rounds.outcomeOf(SECOND).cost(WHOLE, ARTEMIS).launches()).hasSize(2);
        assertThat(order).containsExactly(PHALANX, PHALANX_MAPPERS, ARTEMIS, PHALANX_MAPPERS, ARTEMIS);
    }

    @Test
    void aSharedEntryThatFailsIsTriedOnce() {
        broken.add(ARTEMIS);
        assertThatThrownBy(() -> rounds.outcomeOf(FIRST)).hasMessage("Artemis-odb failed");
        assertThatThrownBy(() -> rounds.outcomeOf(SECOND)).hasMessage("Artemis-odb failed");
        assertThat(order).containsExactly(PHALANX, ARTEMIS);
    }
}
