package dev.phalanx.bench.report;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A number as each JVM launch gave it.
 *
 * @param launches in the order of the rounds, from the first; never empty
 */
public record Estimate(List<Double> launches) {
    public Estimate {
        launches = List.copyOf(launches);
        if (launches.isEmpty()) {
            throw new IllegalArgumentException("an estimate needs a launch");
        }
    }

    static double medianOf(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** For each round, the lowest of those that ran in it. */
    static Estimate lowestOf(List<Estimate> estimates) {
        return byRound(estimates, Math::min);
    }

    /** For each round, the highest of those that ran in it. */
    static Estimate highestOf(List<Estimate> estimates) {
        return byRound(estimates, Math::max);
    }

    /** For each round that all ran in, their geometric mean. */
    static Estimate geometricMeanOf(List<Estimate> estimates) {
        return estimates.stream()
                .map(estimate -> estimate.map(Math::log))
                .reduce((a, b) -> a.paired(b, Double::sum))
                .orElseThrow()
                .map(sum -> Math.exp(sum / estimates.size()));
    }

    public double median() {
        return medianOf(launches);
    }

    public double lowest() {
        return Collections.min(launches);
    }

    public double highest() {
        return Collections.max(launches);
    }

    /** The ratio, for each round that both ran in. */
    public Estimate over(Estimate other) {
        return paired(other, (a, b) -> a / b);
    }

    Estimate times(double factor) {
        return map(value -> value * factor);
    }

    String rounded() {
        return withDecimals(decimals());
    }

    /** As many as the median's size deserves. */
    int decimals() {
        return median() >= 100 ? 0 : median() >= 10 ? 1 : 2;
    }

    /** The median, and the range if there are several launches. */
    String withDecimals(int decimals) {
        String range = " (" + format(lowest(), decimals) + "–" + format(highest(), decimals) + ")";
        return format(median(), decimals) + (launches.size() > 1 ? range : "");
    }

    static String format(double number, int decimals) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", number);
    }

    private Estimate map(UnaryOperator<Double> change) {
        return new Estimate(launches.stream().map(change).toList());
    }

    private Estimate paired(Estimate other, BinaryOperator<Double> pair) {
        return new Estimate(IntStream.range(0, Math.min(launches.size(), other.launches.size()))
                .mapToObj(round -> pair.apply(launches.get(round), other.launches.get(round)))
                .toList());
    }

    private static Estimate byRound(List<Estimate> estimates, BinaryOperator<Double> choice) {
        int rounds = estimates.stream()
                .mapToInt(estimate -> estimate.launches.size())
                .max()
                .orElseThrow();
        return new Estimate(IntStream.range(0, rounds)
                .mapToObj(round -> estimates.stream()
                        .filter(estimate -> round < estimate.launches.size())
                        .map(estimate -> estimate.launches.get(round))
                        .reduce(choice)
                        .orElseThrow())
                .toList());
    }
}
