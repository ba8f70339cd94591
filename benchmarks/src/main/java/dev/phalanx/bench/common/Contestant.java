package dev.phalanx.bench.common;

/** Who does a workload. */
public enum Contestant {
    PHALANX("Phalanx"),
    PHALANX_RECORDS("Phalanx, from records"),
    LIMIT("Bare arrays (the limit)"),
    ARTEMIS("Artemis-odb"),
    DOMINION("Dominion"),
    ASHLEY("Ashley"),
    ARTEMIS_GDX("Artemis-odb + libGDX");

    private final String label;

    Contestant(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean isPeer() {
        return this != PHALANX && this != PHALANX_RECORDS && this != LIMIT;
    }
}
