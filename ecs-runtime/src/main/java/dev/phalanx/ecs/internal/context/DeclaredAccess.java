package dev.phalanx.ecs.internal.context;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** What a system has declared that it touches. */
public final class DeclaredAccess {
    /** By component number. */
    public final BitSet reads = new BitSet();

    public final Set<Class<?>> resourceReads = new HashSet<>();
    public final Set<Class<?>> resourceWrites = new HashSet<>();
    public final Set<Class<?>> inboxes = new HashSet<>();
    public final Set<Class<?>> outboxes = new HashSet<>();
    Component[] written = {};
    boolean random;
    /** {@link #written} by component number, since the general path asks at each write. */
    private boolean[] isWritten = {};

    private boolean commands;
    private boolean wholeWorld;

    public void takeWrite(Component component) {
        if (!writes(component)) {
            isWritten = Arrays.copyOf(isWritten, Math.max(isWritten.length, component.number + 1));
            isWritten[component.number] = true;
            written = Arrays.copyOf(written, written.length + 1);
            written[written.length - 1] = component;
        }
    }

    public void takeRandom() {
        random = true;
    }

    public void takeCommands() {
        commands = true;
    }

    public void takeWorld() {
        wholeWorld = true;
    }

    /** Whether it may do anything. */
    public boolean hasWorld() {
        return wholeWorld;
    }

    public static IllegalStateException refusal(String deed) {
        return new IllegalStateException(
                "this system " + deed + ", which changes the world's structure; use context.commands(), or take"
                        + " context.world() when the system is built");
    }

    public void requireWholeWorld(String deed) {
        if (!wholeWorld) {
            throw refusal(deed);
        }
    }

    /** The components that it may write, as {@link Store#contested} has them. */
    public long writeMask() {
        long mask = wholeWorld ? -1 : 0;
        for (Component component : written) {
            mask |= 1L << component.number;
        }
        return mask;
    }

    boolean mayWrite(Component component) {
        return wholeWorld || writes(component);
    }

    /** Whether it has named the component as one that it writes. */
    boolean writes(Component component) {
        return component.number < isWritten.length && isWritten[component.number];
    }

    boolean uses(Component component) {
        return reads.get(component.number) || writes(component);
    }

    /** Whether a later system could tell if it ran at the same time as this one. */
    public boolean conflictsWith(DeclaredAccess later) {
        return wholeWorld
                || later.wholeWorld
                || commands
                || (random && later.random)
                || writesWhatIsUsedBy(later)
                || later.writesWhatIsUsedBy(this)
                || !Collections.disjoint(resourceWrites, later.resourceWrites)
                || !Collections.disjoint(resourceWrites, later.resourceReads)
                || !Collections.disjoint(resourceReads, later.resourceWrites)
                || outboxes.stream().anyMatch(later::mayReceive);
    }

    private boolean writesWhatIsUsedBy(DeclaredAccess other) {
        for (Component component : written) {
            if (other.uses(component)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayReceive(Class<?> sent) {
        return inboxes.stream().anyMatch(read -> mayOverlap(sent, read));
    }

    /** Whether one object can be of both types. */
    private static boolean mayOverlap(Class<?> a, Class<?> b) {
        return a.isAssignableFrom(b)
                || b.isAssignableFrom(a)
                || (a.isInterface() && !Modifier.isFinal(b.getModifiers()))
                || (b.isInterface() && !Modifier.isFinal(a.getModifiers()));
    }
}
