package dev.phalanx.bench.common;

/** Who does a workload, and in which way. */
public enum Contestant {
    PHALANX("Phalanx"),
    PHALANX_RECORDS("Phalanx, from records"),
    PHALANX_MAPPERS("Phalanx, whole records"),
    PHALANX_CHUNKS("Phalanx, as rows of chunks"),
    PHALANX_REFERENCE("Phalanx, method reference"),
    PHALANX_CALLING("Phalanx, calling a method"),
    PHALANX_BY_QUERY("Phalanx, by query"),
    PHALANX_BULK("Phalanx, in bulk"),
    PHALANX_SCENE("Phalanx, with a scene"),
    PHALANX_SURVIVOR("Phalanx, one stays"),
    PHALANX_BOSS("Phalanx, a boss stays"),
    PHALANX_CROWDED("Phalanx, in a crowd"),
    PHALANX_TURNOVER("Phalanx, one object replaced"),
    PHALANX_THREADS("Phalanx, 2 threads"),
    PHALANX_NO_RECEIVER("Phalanx, no receiver"),
    PHALANX_ONE_RECEIVER("Phalanx, one receiver"),
    PHALANX_WITH_REACH("Phalanx, each with a reach"),
    PHALANX_WATCHED("Phalanx, watched"),
    PHALANX_WATCH_READ("Phalanx, watched and read"),
    PHALANX_IDLE("Phalanx, idle"),
    PHALANX_ONE_PROP("Phalanx, one new prop"),
    PHALANX_ONE_ROW("Phalanx, one new prop in a list"),
    PHALANX_ALL_PROPS("Phalanx, all props new"),
    PHALANX_DRAWN("Phalanx, drawn on GL"),
    PHALANX_VISITOR("Phalanx, with a visitor"),
    PHALANX_OUTLIER("Phalanx, with one far away"),
    PHALANX_FEW_MOVED("Phalanx, 1% of the roots moved"),
    PHALANX_WORLD("Phalanx, world.get and set"),
    BARE("Bare arrays"),
    ARTEMIS("Artemis-odb"),
    ARTEMIS_POOLED("Artemis-odb, pooled"),
    DOMINION("Dominion"),
    DOMINION_STATES("Dominion, states"),
    ASHLEY("Ashley"),
    GDX("libGDX"),
    ARTEMIS_GDX("Artemis-odb + libGDX");

    private final String label;

    Contestant(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean isPhalanx() {
        return name().startsWith(PHALANX.name());
    }

    public boolean isPeer() {
        return !isPhalanx() && this != BARE;
    }

    /** The error for being asked into a workload that has no such contestant. */
    public IllegalArgumentException notIn(String workload) {
        return new IllegalArgumentException(this + " takes no part in " + workload);
    }
}
