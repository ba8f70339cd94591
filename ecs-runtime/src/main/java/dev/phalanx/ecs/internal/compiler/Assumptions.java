package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.MethodCode;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
import dev.phalanx.ecs.internal.store.Component;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The guesses that earlier attempts at one loop have found wrong. They only accumulate, so the attempts end. */
final class Assumptions {
    /** Ends an attempt, so that the next can begin with what it has learnt. */
    static final class Retry extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Retry() {
            super(null, null, false, false);
        }
    }

    private final Set<Object> retracted = new HashSet<>();
    private final Map<MethodCode, String> leftAsCalls = new HashMap<>();
    private final Set<Accumulator> carried = new LinkedHashSet<>();
    private final Set<Component> optional = new LinkedHashSet<>();

    /** The components that the body asks for and only some of its tables have, in the order that it does. */
    Set<Component> optional() {
        return optional;
    }

    /** Ends the attempt unless this was known. */
    void noteOptional(Component component) {
        if (optional.add(component)) {
            throw new Retry();
        }
    }

    /** The sums to keep in variables from row to row. */
    Set<Accumulator> carried() {
        return carried;
    }

    /** Ends the attempt unless this sum was known. */
    void carry(Accumulator sum) {
        if (carried.add(sum)) {
            throw new Retry();
        }
    }

    boolean holds(Object assumption) {
        return !retracted.contains(assumption);
    }

    RuntimeException retract(Object... assumptions) {
        return retracted.addAll(Arrays.asList(assumptions))
                ? new Retry()
                : new NotCompilable("it passes objects around in a way that the compiler cannot follow");
    }

    /** Why a method must not be followed, or null. */
    @Nullable
    String reasonToCall(MethodCode method) {
        return leftAsCalls.get(method);
    }

    Retry leaveAsCall(MethodCode method, String reason) {
        leftAsCalls.put(method, reason);
        return new Retry();
    }
}
