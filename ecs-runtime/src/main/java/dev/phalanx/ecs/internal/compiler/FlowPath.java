package dev.phalanx.ecs.internal.compiler;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The open end of one way through the generated code, and what is known there. */
final class FlowPath {
    BasicBlock block = new BasicBlock();

    /** What memory is known to hold, such as this row's value in a column. A call into the unknown ends all of it. */
    final Map<Object, Value> facts = new HashMap<>();

    /** What stays true once it is. A node in here is neither zero nor null. */
    final Set<Object> truths = new HashSet<>();

    /** The slots of each virtual object. The arrays are shared between paths, and so never changed. */
    final Map<VirtualObject, Value[]> objects = new LinkedHashMap<>();

    /** Whether this row has made a call into the unknown: zero, one, or a phi. */
    Node called = Node.ZERO;

    /** Replaced by each node that uses memory, so that a stretch of code without one can be told. */
    Object memoryUse = new Object();

    /** A path with the same knowledge and a new block. */
    FlowPath fork() {
        FlowPath copy = new FlowPath();
        copy.facts.putAll(facts);
        copy.truths.addAll(truths);
        copy.objects.putAll(objects);
        copy.called = called;
        copy.memoryUse = memoryUse;
        return copy;
    }

    boolean isClean() {
        return called.isZero();
    }

    void noteUnknownCall() {
        called = Node.ONE;
        facts.clear();
    }

    void forget(Predicate<Object> fact) {
        facts.keySet().removeIf(fact);
    }

    boolean isNonZero(Node node) {
        return node.neverNull || (node.constant != null && !node.isZero()) || truths.contains(node);
    }

    Value slot(VirtualObject object, int index) {
        return slots(object)[index];
    }

    Value[] slots(VirtualObject object) {
        return Objects.requireNonNull(objects.get(object));
    }

    void setSlot(VirtualObject object, int index, Value value) {
        Value[] changed = slots(object).clone();
        changed[index] = value;
        objects.put(object, changed);
    }

    /** A path on its way into a block, with the variables and operands that it brings. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Arrival(FlowPath path, Value... values) {}
}
