package dev.phalanx.bench.fragmented;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.fragmented.Doubling.Held;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DoublingTest {
    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantDoublesTwentyOfEachLetter(Contestant contestant) {
        assertThat(afterThreePasses(contestant, Shape.FEW, 520))
                .isEqualTo(IntStream.range(0, 520)
                        .mapToObj(number -> new Held(number * 8, List.of(Character.toString('A' + number / 20))))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"PHALANX", "BARE", "ARTEMIS", "DOMINION", "ASHLEY"})
    void everyContestantDoublesAThousandDifferentKinds(Contestant contestant) {
        List<Held> held = afterThreePasses(contestant, Shape.MANY, 2000);
        assertThat(held.stream().map(Held::letters).distinct()).hasSize(1000);
        assertThat(held)
                .isEqualTo(IntStream.range(0, 2000)
                        .mapToObj(number -> new Held(number * 8, lettersOfBits(number / 2 + 1)))
                        .toList());
    }

    private static List<Held> afterThreePasses(Contestant contestant, Shape shape, int entities) {
        Doubling doubling = Doubling.of(contestant, shape, entities);
        for (int pass = 0; pass < 3; pass++) {
            doubling.pass();
        }
        return doubling.held();
    }

    private static List<String> lettersOfBits(int bits) {
        return IntStream.range(0, 10)
                .filter(bit -> (bits >> bit & 1) == 1)
                .mapToObj(bit -> Character.toString('A' + bit))
                .toList();
    }
}
