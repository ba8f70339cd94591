package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.LoopLog;
import dev.phalanx.ecs.internal.schedule.Scheduler;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;

/** A live view of a world's systems. Its {@link #toString} is a table of them and their loops. */
public final class Schedule {
    private static final String LOOP_INDENT = " ".repeat(19);

    private final Scheduler scheduler;
    private final LoopLog looseLoops;

    Schedule(Scheduler scheduler, LoopLog looseLoops) {
        this.looseLoops = looseLoops;
        this.scheduler = scheduler;
    }

    /** All systems, in the order that they run. */
    public List<SystemHandle> systems() {
        return Arrays.stream(Phase.values())
                .flatMap(phase -> systems(phase).stream())
                .toList();
    }

    /** The systems of one phase, in the order that they run. */
    public List<SystemHandle> systems(Phase phase) {
        return scheduler.order.handles(Objects.requireNonNull(phase, "the phase is null"));
    }

    /** The same, divided into those that may run at the same time. It does not depend on the number of threads. */
    public List<List<SystemHandle>> groups(Phase phase) {
        return Arrays.stream(scheduler.order.groups(Objects.requireNonNull(phase, "the phase is null")))
                .map(group -> group.handles)
                .toList();
    }

    /** The loops over rows that have run outside any system. Each system has its own {@link SystemHandle#loops()}. */
    public List<LoopStatus> loopsOutsideSystems() {
        return LoopStatus.of(looseLoops);
    }

    /** Starts or stops measuring each system's {@link SystemHandle#timing()}. It is off at first. */
    public void setTimed(boolean timed) {
        scheduler.setTimed(timed);
    }

    /** Whether systems are being timed. */
    public boolean isTimed() {
        return scheduler.isTimed();
    }

    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner("\n");
        for (Phase phase : Phase.values()) {
            List<List<SystemHandle>> groups = groups(phase);
            for (int group = 0; group < groups.size(); group++) {
                for (SystemHandle system : groups.get(group)) {
                    lines.add(String.format(Locale.ROOT, "%-6s group %-3d %s", phase, group + 1, describe(system)));
                    system.loops().forEach(loop -> lines.add(LOOP_INDENT + loop));
                }
            }
        }
        if (!loopsOutsideSystems().isEmpty()) {
            lines.add("outside systems");
            loopsOutsideSystems().forEach(loop -> lines.add(LOOP_INDENT + loop));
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
