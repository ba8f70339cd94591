package dev.phalanx.samples.common;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunLogTest {
    private final StringWriter out = new StringWriter();

    @Test
    void eachMinuteGetsALineOfItsOwnFramesAndTheRestALastOne() {
        RunLog log = new RunLog(new PrintWriter(out, true), MINUTES.toNanos(30));
        for (int second : new int[] {10, 50, 63, 93, 120, 125}) {
            log.frameEnded(SECONDS.toNanos(second));
        }
        log.flush();
        log.flush();
        assertThat(rows().stream().map(cells -> String.join(" ", cells.subList(0, 4))))
                .containsExactly("1:03 3 21000.00 40000.00", "2:00 2 28500.00 30000.00", "2:05 1 5000.00 5000.00");
    }

    @Test
    void aShortRunGetsTenLines() {
        RunLog log = new RunLog(new PrintWriter(out, true), SECONDS.toNanos(30));
        for (int second = 1; second <= 30; second++) {
            log.frameEnded(SECONDS.toNanos(second));
        }
        assertThat(rows()).hasSize(10).allMatch(cells -> cells.get(1).equals("3"));
    }

    @Test
    void aCollectionIsCountedBesideTheHeapThatItLeaves() {
        RunLog log = new RunLog(new PrintWriter(out, true), MINUTES.toNanos(10));
        System.gc();
        log.frameEnded(MINUTES.toNanos(1));
        assertThat(Double.parseDouble(rows().get(0).get(4))).isPositive();
        assertThat(Integer.parseInt(rows().get(0).get(5))).isPositive();
    }

    private List<List<String>> rows() {
        return out.toString()
                .lines()
                .skip(1)
                .map(line -> List.of(line.strip().split(" +")))
                .toList();
    }
}
