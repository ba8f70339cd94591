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

    final BitSet writes = new BitSet();
    public final Set<Class<?>> resourceReads = new HashSet<>();
    public final Set<Class<?>> resourceWrites = new HashSet<>();
    public final Set<Class<?>> inboxes = new HashSet<>();
    public final Set<Class<?>> outboxes = new HashSet<>();
    Component[] written = {};
    boolean random;
    /** The first 64 of {@link #writes}. */
    private long firstWrites;

    private boolean commands;
    private boolean wholeWorld;

    public void takeWrite(Component component) {
        if (!writes.get(component.number)) {
            writes.set(component.number);
            firstWrites |= component.number < Long.SIZE ? 1L << component.number : 0;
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
        for (int number = writes.nextSetBit(0); number >= 0; number = writes.nextSetBit(number + 1)) {
            mask |= 1L << number;
        }
        return mask;
    }

    boolean mayWrite(Component component) {
        // The general path asks this for each write, and a BitSet is slow until HotSpot has optimised it.
        return wholeWorld
                || (component.number < Long.SIZE
                        ? (firstWrites >>> component.number & 1) != 0
                        : writes.get(component.number));
    }

    /** Whether a later system could tell if it ran at the same time as this one. */
    public boolean conflictsWith(DeclaredAccess later) {
        return wholeWorld
                || later.wholeWorld
                || commands
                || (random && later.random)
                || writes.intersects(later.writes)
                || writes.intersects(later.reads)
                || reads.intersects(later.writes)
                || !Collections.disjoint(resourceWrites, later.resourceWrites)
                || !Collections.disjoint(resourceWrites, later.resourceReads)
                || !Collections.disjoint(resourceReads, later.resourceWrites)
                || outboxes.stream().anyMatch(later::mayReceive);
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
