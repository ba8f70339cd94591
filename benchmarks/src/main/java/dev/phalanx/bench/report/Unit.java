package dev.phalanx.bench.report;

/** What a workload's results count. Less is better in each. */
public enum Unit {
    MICROSECONDS("µs", "microseconds a pass", "microseconds"),
    BYTES("bytes", "bytes an entity", "bytesPerEntity");

    final String symbol;
    final String heading;
    final String jsonName;

    Unit(String symbol, String heading, String jsonName) {
        this.symbol = symbol;
        this.heading = heading;
        this.jsonName = jsonName;
    }
}
