package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.phalanx.ecs.World;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Mistakes in a chain get an error that names the command, and the scene goes on. */
class ChainMisuseTest extends ScriptFixture {
    private int count;

    @AfterEach
    void theSceneIsStillUsable() {
        assertThat(hero.behaviours()).isEmpty();
        hero.addBehaviour(new Chain().call(say("fine")));
        assertThat(update()).isEqualTo("fine");
    }

    static Stream<Arguments> unbalanced() {
        return Stream.of(
                arguments(new Chain().beginRepeat(2), "beginRepeat (command 2) is never closed; add endRepeat()"),
                arguments(new Chain().beginForever(), "beginForever (command 2) is never closed; add endRepeat()"),
                arguments(new Chain().beginInterval(1), "add endInterval()"),
                arguments(new Chain().beginIf(() -> true).orElse(), "orElse (command 3) is never closed; add endIf()"),
                arguments(new Chain().endWhile(), "endWhile (command 2) has no open block before it"),
                arguments(new Chain().orElse().endIf(), "orElse (command 2) has no open block"),
                arguments(
                        new Chain().beginIf(() -> true).orElse().orElse().endIf(),
                        "orElse (command 3) needs endIf() before orElse (command 4)"),
                arguments(
                        new Chain()
                                .beginWhile(() -> true)
                                .beginRepeat(1)
                                .endWhile()
                                .endRepeat(),
                        "beginRepeat (command 3) needs endRepeat() before endWhile (command 4)"));
    }

    @ParameterizedTest
    @MethodSource("unbalanced")
    void unbalancedBlocksThrowAtTheStartBeforeAnyCommand(Chain blocks, String fault) {
        Chain chain = hero.addBehaviour(new Chain("patrol").call(say("never")).append(blocks));
        assertThatThrownBy(this::update).hasMessageContainingAll("patrol", "hero", "unbalanced", fault);
        assertThatThrownBy(() -> chain.runOn(hero)).hasMessageContaining(fault);
        assertThat(chain.lifecycle()).isEqualTo(Lifecycle.FINISHED);
    }

    @Test
    void aLoopWithNoWaitIsStoppedAtAMillionCommands() {
        hero.addBehaviour(new Chain().beginForever().call(self -> count++).endRepeat());
        assertThatThrownBy(this::update).hasMessageContainingAll("a million commands", "put a wait into its loop");
        assertThat(count).isEqualTo(499_999);
        assertThatThrownBy(() -> new Chain().beginInterval(0).endInterval().runOn(hero))
                .hasMessageContaining("a million commands");
    }

    @Test
    void theLimitIsForOneUpdate() {
        hero.addBehaviour(new Chain()
                .beginRepeat(3)
                .beginRepeat(400_000)
                .call(self -> count++)
                .endRepeat()
                .waitFrames(1)
                .endRepeat());
        updates(4);
        assertThat(count).isEqualTo(1_200_000);
    }

    @Test
    void aStartedChainTakesNoMoreCommands() {
        Chain chain = new Chain().waitFrames(1).runOn(hero);
        assertThatIllegalStateException()
                .isThrownBy(() -> chain.append(new Chain()))
                .withMessageContainingAll("append", "has started");
        assertThatIllegalStateException().isThrownBy(() -> chain.prepend(new Chain()));
        assertThatIllegalStateException().isThrownBy(() -> chain.abortIf(() -> true));
        assertThatIllegalStateException().isThrownBy(() -> chain.runOn(hero)).withMessageContaining("already belongs");
        update();
        assertThatIllegalStateException().isThrownBy(() -> chain.waitTime(1));
    }

    @Test
    void badNumbersAreRefusedWhenGivenOrWhenSupplied() {
        Chain chain = new Chain();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> chain.waitTime(-1))
                .withMessageContaining("waitTime");
        assertThatIllegalArgumentException().isThrownBy(() -> chain.beginInterval(Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> chain.waitFrames(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> chain.beginRepeat(-1));
        assertThatThrownBy(() -> chain.waitTime(() -> Double.NaN).runOn(hero))
                .hasMessageContaining("waitTime was given NaN");
        assertThatThrownBy(() -> new Chain().waitFrames(() -> -2).runOn(hero))
                .hasMessageContaining("waitFrames was given -2");
        assertThatThrownBy(() -> new Chain().beginRepeat(() -> -3).endRepeat().runOn(hero))
                .hasMessageContaining("beginRepeat was given -3");
    }

    @Test
    void aSupplierThatGivesNullIsNamed() {
        assertThatThrownBy(() -> new Chain()
                        .waitTime(0)
                        .destroy(() -> scene.findByName("nobody"))
                        .runOn(hero))
                .hasMessageContaining("the supplier of destroy (command 2) gave null");
    }

    @Test
    void aChainCannotWaitForItself() {
        Chain chain = new Chain();
        assertThatThrownBy(() -> chain.waitFor(chain).runOn(hero)).hasMessageContaining("cannot wait for itself");
    }

    @Test
    void aFailedCommandEndsTheChainAndWhatItsWaitStarted() {
        FuncBehaviour broken = new FuncBehaviour("broken").doOnInit(self -> fail("no fuel"));
        hero.addBehaviour(
                new Chain().waitFor(helper("a"), broken, helper("never")).call(say("never")));
        assertThatThrownBy(this::update).hasMessageContainingAll("broken", "no fuel");
        assertThat(heard()).isEqualTo("+a -a");
    }

    @Test
    void allThatAWaitStartedEndThoughOneFails() {
        Chain chain = new Chain()
                .waitFor(helper("a").doOnFinish(self -> fail("stuck")), helper("b"))
                .runOn(hero);
        assertThatThrownBy(chain::finish).hasMessageContaining("stuck");
        assertThat(heard()).isEqualTo("+a +b -a -b");
    }

    private static void fail(String message) {
        throw new IllegalStateException(message);
    }

    @Test
    void chainsThatStartEachOtherAreRefusedAtAStatedDepth() {
        GameObject owner = Scene.install(new World()).builder().build();
        IntFunction<Chain> nested =
                depth -> Stream.iterate(new Chain().waitFrames(1), inner -> new Chain().waitFor(inner))
                        .skip(depth - 1)
                        .findFirst()
                        .orElseThrow();

        assertThatThrownBy(() -> nested.apply(1000).runOn(owner)).hasMessageContainingAll("200 behaviours", "append");

        assertThat(owner.behaviours()).isEmpty();
        nested.apply(200).runOn(owner);
        assertThat(owner.behaviours()).hasSize(200);
    }
}
