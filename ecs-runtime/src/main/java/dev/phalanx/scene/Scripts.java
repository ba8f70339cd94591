package dev.phalanx.scene;

import java.util.List;

/** Ends behaviours for the ready-made ones, so that one failure neither hides another nor stops the rest. */
final class Scripts {
    private Scripts() {}

    /** Finishes a behaviour that has failed. What that throws is added to the failure. */
    static void finishAfter(Throwable failure, Behaviour behaviour) {
        try {
            behaviour.finish();
        } catch (RuntimeException | Error later) {
            suppress(failure, later);
        }
    }

    /** Finishes them all, and then throws the first failure. */
    static void finishAll(List<Behaviour> behaviours) {
        Throwable first = null;
        for (Behaviour behaviour : behaviours) {
            try {
                behaviour.finish();
            } catch (RuntimeException | Error e) {
                first = first == null ? e : suppress(first, e);
            }
        }
        if (first instanceof Error error) {
            throw error;
        }
        if (first != null) {
            throw (RuntimeException) first;
        }
    }

    private static Throwable suppress(Throwable first, Throwable later) {
        if (!first.equals(later)) {
            first.addSuppressed(later);
        }
        return first;
    }
}
