package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The curves, against their textbook forms. */
class EaseTest {
    /** Each as it slows down. */
    private static final Map<String, DoubleUnaryOperator> TEXTBOOK = Map.of(
            "QUAD", t -> t * (2 - t),
            "CUBIC", t -> 1 + Math.pow(t - 1, 3),
            "SINE", t -> Math.sin(t * Math.PI / 2),
            "BACK", t -> back(t, 1.70158),
            "BOUNCE", EaseTest::bounce);

    static Stream<String> families() {
        return TEXTBOOK.keySet().stream().sorted();
    }

    static Stream<String> names() {
        return Stream.concat(
                Stream.of("LINEAR"),
                families().flatMap(family -> Stream.of(family + "_IN", family + "_OUT", family + "_IN_OUT")));
    }

    @ParameterizedTest
    @MethodSource("names")
    void theEndsAreExactAndNothingJumps(String name) throws ReflectiveOperationException {
        Ease ease = named(name);
        assertThat(Float.floatToRawIntBits(ease.apply(0))).isZero();
        assertThat(ease.apply(1)).isOne();
        for (int i = 0; i < 1000; i++) {
            assertThat(ease.apply((i + 1) / 1000f)).isCloseTo(ease.apply(i / 1000f), within(0.006f));
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void eachFormIsTheTextbooks(String family) throws ReflectiveOperationException {
        DoubleUnaryOperator out = TEXTBOOK.get(family);
        DoubleUnaryOperator half = family.equals("BACK") ? t -> back(t, 1.70158 * 1.525) : out;
        Random random = new Random(3);
        for (int i = 0; i < 2000; i++) {
            float t = random.nextFloat();
            double both =
                    t < 0.5 ? (1 - half.applyAsDouble(1 - 2.0 * t)) / 2 : (1 + half.applyAsDouble(2.0 * t - 1)) / 2;
            assertThat((double) named(family + "_OUT").apply(t)).isCloseTo(out.applyAsDouble(t), within(1e-7));
            assertThat((double) named(family + "_IN").apply(t)).isCloseTo(1 - out.applyAsDouble(1.0 - t), within(1e-7));
            assertThat((double) named(family + "_IN_OUT").apply(t)).isCloseTo(both, within(1e-7));
        }
    }

    @Test
    void theSineHasTheBitsOfStrictMathAlsoOnceCompiled() {
        Random random = new Random(4);
        for (int i = 0; i < 200_000; i++) {
            // Near 0, the subtraction makes the cosine's last bit show.
            float t = Math.scalb(random.nextFloat(), -random.nextInt(24));
            float expected = (float) (1 - StrictMath.cos(t * StrictMath.PI / 2));
            if (Ease.SINE_IN.apply(t) != expected) {
                assertThat(Ease.SINE_IN.apply(t)).as("at %s", t).isEqualTo(expected);
            }
        }
    }

    /** Replays depend on these bits, so they must be the same on every machine and in every release. */
    @Test
    void allCurvesKeepTheirBits() throws ReflectiveOperationException {
        long hash = 0;
        for (String name : names().toList()) {
            Ease ease = named(name);
            for (int i = 0; i <= 10_000; i++) {
                hash = 31 * hash + Float.floatToRawIntBits(ease.apply(i / 10_000f));
            }
        }
        assertThat(hash).isEqualTo(3_771_796_072_634_920_566L);
    }

    private static Ease named(String name) throws ReflectiveOperationException {
        return (Ease) Ease.class.getField(name).get(null);
    }

    private static double back(double t, double overshoot) {
        return 1 + (overshoot + 1) * Math.pow(t - 1, 3) + overshoot * Math.pow(t - 1, 2);
    }

    private static double bounce(double t) {
        if (t < 4 / 11.0) {
            return 7.5625 * t * t;
        }
        if (t < 8 / 11.0) {
            return 7.5625 * Math.pow(t - 6 / 11.0, 2) + 0.75;
        }
        return t < 10 / 11.0
                ? 7.5625 * Math.pow(t - 9 / 11.0, 2) + 0.9375
                : 7.5625 * Math.pow(t - 21 / 22.0, 2) + 0.984375;
    }
}
