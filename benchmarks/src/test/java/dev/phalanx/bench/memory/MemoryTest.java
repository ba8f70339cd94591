package dev.phalanx.bench.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.bench.common.Contestant;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** That the weighed worlds hold the same entities is shown by the test of {@code iterate}. */
class MemoryTest {
    @Test
    void fourBareFloatsWeighSixteenBytes() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process scale = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Scale.class.getName())
                .redirectError(Redirect.INHERIT)
                .start();
        String weight = new String(scale.getInputStream().readAllBytes(), UTF_8);
        assertThat(scale.waitFor()).isZero();
        assertThat(Double.parseDouble(weight)).isBetween(15.0, 18.0);
    }

    /** Runs in its own JVM, since here the remains of other tests may be freed during the weighing. */
    static final class Scale {
        private Scale() {}

        public static void main(String[] args) {
            System.out.println(MemoryBenchmark.bytesPerEntity(Contestant.BARE, 1_000_000));
        }
    }
}
