package dev.phalanx.ecs.internal.codegen;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The open end of one way through the generated code, and what is known there. */
public final class FlowPath {
    public BasicBlock block = new BasicBlock();

    /** What memory is known to hold, such as this row's value in a column. A call into the unknown ends all of it. */
    public final Map<Object, IrValue> terms = new HashMap<>();

    /** What stays true once it is. A node in here is neither zero nor null. */
    public final Set<Object> truths = new HashSet<>();

    /** The slots of each virtual object. The arrays are shared between paths, and so never changed. */
    public final Map<VirtualObject, IrValue[]> objects = new LinkedHashMap<>();

    /** Whether this row has made a call into the unknown: zero, one, or a phi. */
    public IrNode called = IrNode.ZERO;

    /** The same, but an edit of the row itself by a fast path does not count, since other rows cannot tell. */
    public IrNode affectedOthers = IrNode.ZERO;

    /** Replaced by each node that uses memory, so that a stretch of code without one can be told. */
    public Object memoryUse = new Object();

    /** A path with the same knowledge and a new block. */
    public FlowPath fork() {
        FlowPath copy = new FlowPath();
        copy.terms.putAll(terms);
        copy.truths.addAll(truths);
        copy.objects.putAll(objects);
        copy.called = called;
        copy.affectedOthers = affectedOthers;
        copy.memoryUse = memoryUse;
        return copy;
    }

    public boolean isClean() {
        return called.isZero();
    }

    public void noteUnknownCall() {
        noteEditOfRow();
        affectedOthers = IrNode.ONE;
    }

    public void noteEditOfRow() {
        called = IrNode.ONE;
        terms.clear();
    }

    public void forget(Predicate<Object> term) {
        terms.keySet().removeIf(term);
    }

    public boolean isNonZero(IrNode node) {
        return node.neverNull || (node.constant != null && !node.isZero()) || truths.contains(node);
    }

    public IrValue slot(VirtualObject object, int index) {
        return slots(object)[index];
    }

    public IrValue[] slots(VirtualObject object) {
        return Objects.requireNonNull(objects.get(object));
    }

    public void setSlot(VirtualObject object, int index, IrValue value) {
        IrValue[] changed = slots(object).clone();
        changed[index] = value;
        objects.put(object, changed);
    }

    /** A path on its way into a block, with the variables and operands that it brings. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Arrival(FlowPath path, IrValue... values) {}
}
