package dev.phalanx.bench.report;

/** What a workload's results count. Less is better in each. */
public enum Unit {
    MICROSECONDS("µs a pass", "microseconds"),
    BYTES("bytes an entity", "bytesPerEntity");

    final String heading;
    final String jsonName;

    Unit(String heading, String jsonName) {

        this.heading = heading;
        this.jsonName = jsonName;
    }
}
