package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.compiler.Value.Special;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The start of a loop inside the body, where the way in joins ways back that have not been translated yet. */
final class LoopHeader {
    private record StaysClean(SourcePosition header) {}

    private record CarriesVirtualRecords(SourcePosition header) {}

    private final Compilation unit;
    private final FlowBuilder flow;
    private final SourcePosition position;
    private final BitSet assigned;

    /** The state at the start of every round. */
    private final FlowPath start;

    private final Value[] values;
    private final List<VirtualObject> outerObjects;

    /** Ends the current path, and begins the loop's. {@code assigned} has the variables that the loop changes. */
    LoopHeader(Compilation unit, Value[] entering, BitSet assigned) {
        this.unit = unit;
        this.assigned = assigned;
        flow = unit.flow;
        position = flow.position();
        unit.keepsToItsRow = false;
        values = entering.clone();
        assigned.stream()
                .filter(slot -> values[slot] != Special.NONE && !staysVirtual(values[slot]))
                .forEach(slot -> values[slot] = unit.objects.real(values[slot]));

        start = flow.path.fork();
        start.facts.clear();
        start.memoryUse = this;
        outerObjects = List.copyOf(start.objects.keySet());
        for (VirtualObject object : outerObjects) {
            for (int slot = 0; slot < object.slotCount(); slot++) {
                if (mayChange(object, slot)) {
                    start.setSlot(object, slot, variableFor(start.slot(object, slot)));
                }
            }
        }
        assigned.stream().forEach(slot -> values[slot] = variableFor(values[slot]));
        if (!start.isClean() || !unit.assumptions.holds(new StaysClean(position))) {
            start.called = start.called.equals(Node.ONE) ? Node.ONE : Node.phi(int.class);
        }
        enter(entering);
        flow.path = start.fork();
        start.block.jumpTo(flow.path.block, Map.of());
    }

    Value[] values() {
        return values.clone();
    }

    /** Ends the current path with a jump to the start of a round. */
    void enter(Value[] arriving) {
        if (start.isClean() && !flow.path.isClean()) {
            throw unit.assumptions.retract(new StaysClean(position));
        }
        Map<Node, Node> moves = new LinkedHashMap<>();
        int before;
        // Making a value real changes the slots of objects.
        do {
            before = flow.size();
            assigned.stream().forEach(slot -> move(arriving[slot], values[slot], moves));
            for (VirtualObject object : outerObjects) {
                moveSlots(object, moves);
            }
        } while (flow.size() != before);
        outerObjects.forEach(object -> unit.objects.requireSameInEveryRound(object, outerObjects));
        if (start.called.constant == null) {
            moves.put(start.called, flow.path.called);
        }
        flow.path.block.jumpTo(start.block, moves);
    }

    private boolean staysVirtual(Value value) {
        return unit.assumptions.holds(new CarriesVirtualRecords(position)) && isRecordOfValues(value);
    }

    private boolean isRecordOfValues(Value value) {
        return value instanceof VirtualObject object
                && object.type.isRecord()
                && Arrays.stream(flow.path.slots(object))
                        .allMatch(field -> field instanceof Node || isRecordOfValues(field));
    }

    private boolean mayChange(VirtualObject object, int slot) {
        return object.mayChange(slot) && start.slot(object, slot) instanceof Node;
    }

    private Value variableFor(Value entering) {
        if (entering instanceof Node node) {
            return Node.phi(node.type.isPrimitive() ? node.type : Object.class);
        }
        if (!(entering instanceof VirtualObject original)) {
            return entering;
        }
        VirtualObject carried = new VirtualObject(original.type);
        carried.rebuildable = original.rebuildable;
        start.objects.put(
                carried,
                Arrays.stream(flow.path.slots(original)).map(this::variableFor).toArray(Value[]::new));
        return carried;
    }

    private void moveSlots(VirtualObject object, Map<Node, Node> moves) {
        for (int slot = 0; slot < object.slotCount(); slot++) {
            if (mayChange(object, slot)) {
                move(flow.path.slot(object, slot), start.slot(object, slot), moves);
            } else if (!flow.path.slot(object, slot).equals(start.slot(object, slot))) {
                throw unit.objects.giveUp(object);
            }
        }
    }

    private void move(Value arriving, Value variable, Map<Node, Node> moves) {
        if (variable instanceof Node phi) {
            moves.put(phi, unit.objects.real(arriving));
        } else if (variable instanceof VirtualObject carried) {
            if (!(arriving instanceof VirtualObject original)
                    || original.type != carried.type
                    || (carried.rebuildable && !original.rebuildable)) {
                throw unit.assumptions.retract(new CarriesVirtualRecords(position));
            }
            unit.objects.noteSuccessor(carried, original, true);
            for (int slot = 0; slot < carried.slotCount(); slot++) {
                move(flow.path.slot(original, slot), start.slot(carried, slot), moves);
            }
        }
    }
}
