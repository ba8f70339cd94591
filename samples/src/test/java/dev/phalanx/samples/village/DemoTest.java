package dev.phalanx.samples.village;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.engine.Engine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemoTest {
    @ParameterizedTest
    @CsvSource({"1, 15, BY_MOUSE", "2, 15, BY_GAMEPAD", "3, 240, BY_GAMEPAD"})
    void theDemoWinsWithinAMinuteAndStartsAgain(long seed, int framesASecond, Demo.Calls calls) {
        try (Engine engine = Playing.open(seed)) {
            Village village = new Village(engine, 0);
            Demo.play(engine, village, calls);
            Quest first = village.quest();
            for (int i = 0; i < 60 * 15 && !village.isOver(); i++) {
                playAFifteenth(engine, framesASecond);
            }
            assertThat(village.status()).startsWith("won");
            assertThat(first.openChests).as("the cat was right").containsExactly(first.fullChest);
            for (int i = 0; i < 5 * 15; i++) {
                playAFifteenth(engine, framesASecond);
            }
            assertThat(village.status()).isIn("10:30, to do: Find the key", "10:31, to do: Find the key");
        }
    }

    /** Of these frames only one is drawn. */
    private static void playAFifteenth(Engine engine, int framesASecond) {
        engine.frame(1f / framesASecond);
        for (int i = 1; i < framesASecond / 15; i++) {
            engine.world().update(1f / framesASecond);
        }
    }
}
