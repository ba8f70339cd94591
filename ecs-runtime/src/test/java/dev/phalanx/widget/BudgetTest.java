package dev.phalanx.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The answers of {@code shouldUpdate}, and the order of deferred updates. */
class BudgetTest extends WidgetFixture {
    private long nanos;

    @BeforeEach
    void mountThreeBelowOneThatSkips() {
        mounted(plan("r", plan("a"), plan("b"), plan("c")));
        probe("r").due = Due.SKIP;
    }

    @Test
    void aTimeIsSkippedUntilRealTimeReachesIt() {
        answer(Due.at(0.75), Due.SKIP, Due.SKIP);
        world.time().setSpeed(0);
        assertThat(updated()).isEmpty();
        assertThat(updated()).isEqualTo("a");
        assertThat(updated()).isEqualTo("a");
        assertThat(probe("a").updateDeltas).containsExactly(0.5f, 0.25f);
    }

    @Test
    void framesThatAddUpToATimeReachIt() {
        answer(Due.at(FRAME + 0.3f), Due.SKIP, Due.SKIP);
        for (int i = 0; i < 3; i++) {
            assertThat(probe("a").updateDeltas).isEmpty();
            world.update(0.1f);
        }
        assertThat(probe("a").updateDeltas).hasSize(1);
    }

    @Test
    void withNoBudgetAllDeferredRunAfterTheDueByPriority() {
        answer(Due.priority(Integer.MIN_VALUE), Due.priority(Integer.MAX_VALUE), Due.NOW);
        assertThat(updated()).isEqualTo("cba");
    }

    @Test
    void theLongerWaitGoesFirstAndOneAlwaysRuns() {
        answer(Due.priority(1), Due.priority(1), Due.priority(1));
        widgets.budget(2);
        assertThat(List.of(updated(), updated(), updated())).containsExactly("ab", "ca", "ba");
        widgets.budget(0);
        assertThat(updated()).isEqualTo("c");
    }

    @Test
    void thoseThatHaveWaited30TicksGoAheadOldestFirst() {
        widgets.budget(1);
        answer(Due.priority(9), Due.SKIP, Due.priority(0));
        assertThat(updated()).isEqualTo("a");
        probe("b").due = Due.priority(5);
        assertThat(IntStream.range(0, 29).mapToObj(i -> updated())).containsOnly("a");
        assertThat(List.of(updated(), updated(), updated())).containsExactly("c", "b", "a");
        assertThat(probe("c").updateDeltas).containsExactly(31 * FRAME);
    }

    @Test
    void aDurationCountsOnlyDeferredUpdatesOnItsClock() {
        widgets.budget(Duration.ofMillis(4), () -> nanos);
        answer(Due.priority(3), Due.priority(2), Due.priority(1));
        probe("r").due = Due.NOW;
        on("update r", probe -> nanos += 50_000_000);
        on("update a", probe -> nanos += 2_000_000);
        on("update b", probe -> nanos += 2_000_000);
        assertThat(updated()).isEqualTo("rab");
        widgets.budget(Duration.ZERO);
        assertThat(updated()).isEqualTo("ra");
        widgets.budget(Duration.ofSeconds(Long.MAX_VALUE));
        assertThat(updated()).isEqualTo("rabc");
    }

    @Test
    void whatIsOutOfSightIsDeferredAtPriorityZero() {
        answer(Due.ON_SCREEN, Due.ON_SCREEN, Due.priority(1));
        widgets.budget(1);
        assertThat(updated()).isEqualTo("abc");
        widgets.visibility(entity -> entity == probe("b").entity());
        assertThat(updated()).isEqualTo("bc");
        probe("c").due = Due.priority(-1);
        assertThat(updated()).isEqualTo("ba");
    }

    @Test
    void rendersAreNeverDeferred() {
        answer(Due.priority(1), Due.priority(0), Due.SKIP);
        widgets.budget(1);
        probe("b").setState(1);
        probe("c").setState(1);
        assertThat(tick("update", "render")).containsExactly("update a", "render b", "render c");
    }

    @Test
    void aWidgetThatHasGoneUsesNoBudget() {
        answer(Due.NOW, Due.priority(1), Due.priority(0));
        widgets.budget(1);
        once("update a", a -> world.destroy(probe("b").entity()));
        assertThat(updated()).isEqualTo("ac");
    }

    @Test
    void answersAreValues() {
        for (int i = 0; i < 5000; i++) {
            assertThat(Due.priority(i)).hasToString("Due.priority(" + i + ")").isNotEqualTo(Due.at(i));
            assertThat(Due.at(i)).hasToString("Due.at(" + i + ".0)");
        }
        assertThat(Due.at(-0.0)).isEqualTo(Due.at(0)).hasSameHashCodeAs(Due.at(0));
    }

    private void answer(Due a, Due b, Due c) {
        probe("a").due = a;
        probe("b").due = b;
        probe("c").due = c;
    }

    private String updated() {
        return String.join("", tick("update")).replace("update ", "");
    }
}
