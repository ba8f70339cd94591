package dev.phalanx.scene.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Does random things to a scene, from outside and from inside every callback. {@code -Dphalanx.scenes} sets how many
 * seeds each mix gets.
 */
class RandomScenesTest {
    private static final int SEEDS = Integer.getInteger("phalanx.scenes", 20);

    static Stream<Set<Hazard>> mixes() {
        return Stream.concat(
                Arrays.stream(Hazard.values()).map(Set::of),
                Stream.of(Set.of(), Set.of(Hazard.CLEARS, Hazard.FAILURES, Hazard.LOOPS), Set.of(Hazard.values())));
    }

    @ParameterizedTest
    @MethodSource("mixes")
    void everyLifeIsLegalAndNoCallOrMessageIsLostOrDoubled(Set<Hazard> hazards) {
        Set<String> nestings = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Play play = new Play(seed, hazards);
            for (int turn = 0; turn < 200; turn++) {
                play.takeTurn();
                assertThat(play.faults)
                        .as("seed %d, turn %d: %s", seed, turn, play.story)
                        .isEmpty();
            }
            play.close();
            assertThat(play.faults).as("seed %d, closing: %s", seed, play.story).isEmpty();
            nestings.addAll(play.nestings);
        }

        for (String callback : List.of("init", "attach", "update", "fixed", "message", "detach", "finish", "remove")) {
            for (String deed : List.of("add", "run", "finish", "detach", "attach", "move", "destroy", "send")) {
                assertThat(nestings).contains(deed + " in " + callback);
            }
            assertThat(nestings.contains("clear in " + callback)).isEqualTo(hazards.contains(Hazard.CLEARS));
        }
    }
}
