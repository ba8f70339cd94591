package dev.phalanx.bench.report;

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
}
