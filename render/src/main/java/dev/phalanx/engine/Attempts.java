package dev.phalanx.engine;

import java.util.ArrayList;
import java.util.List;

/** Lets a job finish although some of its steps throw. */
final class Attempts {
    private final List<Throwable> failures = new ArrayList<>();

    /** Tells whether the step went well. */
    boolean run(Runnable step) {
        try {
            step.run();
            return true;
        } catch (RuntimeException | Error e) {
            failures.add(e);
            return false;
        }
    }

    /** The others are suppressed by the first, and one that was thrown twice counts once. */
    void throwFirstFailure() {
        if (failures.isEmpty()) {
            return;
        }
        Throwable first = failures.get(0);
        failures.stream().distinct().skip(1).forEach(first::addSuppressed);
        failures.clear();
        if (first instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) first;
    }
}
