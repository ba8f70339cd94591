package dev.phalanx.bench.report;

import java.util.Locale;

/**
 * A measured number.
 *
 * @param error half the width of its 99% confidence interval
 */
public record Estimate(double value, double error) {
    /** The ratio, with the two relative errors added in quadrature. */
    public Estimate over(Estimate other) {
        double ratio = value / other.value;
        return new Estimate(ratio, ratio * Math.hypot(error / value, other.error / other.value));
    }

    Estimate times(double factor) {
        return new Estimate(value * factor, error * factor);
    }

    /** With no more decimals than the value's size deserves. */
    String rounded() {
        return withDecimals(value >= 100 ? 0 : value >= 10 ? 1 : 2);
    }

    String withDecimals(int decimals) {
        String number = "%,." + decimals + "f";
        return String.format(Locale.ROOT, number + " ± " + number, value, error);
    }
}
