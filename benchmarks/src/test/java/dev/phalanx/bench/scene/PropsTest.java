package dev.phalanx.bench.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.common.Motion;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PropsTest {
    private static final float DELTA = Motion.DELTA;
    private static final List<Float> AFTER_TWO_CALLS = List.of(2 * DELTA, -2 * DELTA, 6 * DELTA, DELTA / 2 + DELTA);

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE"})
    void aFrameCallsEachBehaviourOnce(Contestant contestant) {
        assertThat(values(afterTwoFrames(contestant))).isEqualTo(AFTER_TWO_CALLS);
    }

    @Test
    void aFrameWithTurnoverReplacesTheOldest() {
        Props props = afterTwoFrames(Contestant.PHALANX_TURNOVER);

        assertThat(values(props)).containsExactly(2 * DELTA, -DELTA, 6 * DELTA, DELTA / 2 + DELTA);
        assertThat(props.world.size()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "PHALANX_CROWDED", "BARE"})
    void aMessageReachesEachSubscriberOnce(Contestant contestant) {
        MessagesBenchmark benchmark = new MessagesBenchmark();
        benchmark.contestant = contestant;
        benchmark.entities = 4;
        benchmark.setUp();

        benchmark.messages();
        benchmark.messages();

        assertThat(values(benchmark.props)).isEqualTo(AFTER_TWO_CALLS);
        assertThat(benchmark.props.world.size())
                .isEqualTo(5 + (contestant == Contestant.PHALANX_CROWDED ? MessagesBenchmark.BYSTANDERS : 0));
    }

    @Test
    void aFrameInACrowdMakesNoGarbageEvenBeforeItIsCompiled() {
        CrowdBenchmark benchmark = new CrowdBenchmark();
        benchmark.contestant = Contestant.PHALANX_CROWDED;
        benchmark.entities = 1000;
        benchmark.setUp();
        benchmark.props.props[0].fixedFrequency(60);
        benchmark.props.scene.callWithDelay(1000, () -> {});
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        benchmark.crowd();
        int frames = 2000;

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < frames; frame++) {
            benchmark.crowd();
        }

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / frames).isLessThan(8);
        assertThat(benchmark.props.props[0].value).isBetween(frames * DELTA, (frames + 2) * DELTA);
        assertThat(benchmark.props.world.size()).isEqualTo(1002);
    }

    private static Props afterTwoFrames(Contestant contestant) {
        BehavioursBenchmark benchmark = new BehavioursBenchmark();
        benchmark.contestant = contestant;
        benchmark.entities = 4;
        benchmark.setUp();
        benchmark.behaviours();
        benchmark.behaviours();
        return benchmark.props;
    }

    private static List<Float> values(Props props) {
        return Arrays.stream(props.props).map(prop -> prop.value).toList();
    }
}
