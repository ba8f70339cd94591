package dev.phalanx.ecs;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;

/** A live view of a world's systems. Its {@link #toString} is a table of them. */
public final class Schedule {
    private final Lineup lineup;
    private volatile boolean timed;

    Schedule(Lineup lineup) {
        this.lineup = lineup;
    }

    /** All systems, in the order that they run. */
    public List<SystemHandle> systems() {
        return Arrays.stream(Phase.values())
                .flatMap(phase -> systems(phase).stream())
                .toList();
    }

    /** The systems of one phase, in the order that they run. */
    public List<SystemHandle> systems(Phase phase) {
        return lineup.systems(Objects.requireNonNull(phase, "the phase is null"));
    }

    /** The same, divided into those that may run at the same time. It does not depend on the number of threads. */
    public List<List<SystemHandle>> groups(Phase phase) {
        return lineup.groups(Objects.requireNonNull(phase, "the phase is null")).stream()
                .map(group -> group.members)
                .toList();
    }

    /** Starts or stops measuring each system's {@link SystemHandle#timing()}. It is off at first. */
    public void setTimed(boolean timed) {
        this.timed = timed;
    }

    /** Whether systems are being timed. */
    public boolean isTimed() {
        return timed;
    }

    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner("\n");
        for (Phase phase : Phase.values()) {
            List<List<SystemHandle>> groups = groups(phase);
            for (int group = 0; group < groups.size(); group++) {
                for (SystemHandle system : groups.get(group)) {
                    lines.add(String.format(Locale.ROOT, "%-6s group %-3d %s", phase, group + 1, describe(system)));
                }
            }
        }
        return lines.toString();
    }

    private static String describe(SystemHandle system) {
        SystemHandle.Timing timing = system.timing();
        return system.name()
                + (system.isEnabled() ? "" : " (disabled)")
                + (timing.runs() == 0 ? "" : String.format(Locale.ROOT, ": %.3f ms", timing.mean() * 1e3));
    }
}
