package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.SourcePosition;
import dev.phalanx.ecs.internal.codegen.FlowPath;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The start of a loop inside the body, where the way in joins ways back that have not been translated yet. */
final class LoopHeader extends CompilationPart {
    private record StaysClean(SourcePosition header) {}

    private record CarriesVirtualRecords(SourcePosition header) {}

    private final SourcePosition position;
    private final BitSet assigned;

    /** The state at the start of every round. */
    private final FlowPath start;

    private final IrValue[] values;
    private final List<VirtualObject> outerObjects;

    /** Ends the current path, and begins the loop's. {@code assigned} has the variables that the loop changes. */
    LoopHeader(Compilation unit, IrValue[] entering, BitSet assigned) {
        super(unit);
        this.assigned = assigned;
        position = flow.position();
        unit.keepsToItsRow = false;
        values = entering.clone();
        assigned.stream()
                .filter(slot -> values[slot] != Special.NONE && !staysVirtual(values[slot]))
                .forEach(slot -> values[slot] = unit.objects.real(values[slot]));

        start = flow.path.fork();
        start.terms.clear();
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
            start.called = start.called.equals(IrNode.ONE) ? IrNode.ONE : IrNode.phi(int.class);
            start.affectedOthers = start.called;
        }
        enter(entering);
        flow.path = start.fork();
        start.block.jumpTo(flow.path.block, Map.of());
    }

    IrValue[] values() {
        return values.clone();
    }

    /** Ends the current path with a jump to the start of a round. */
    void enter(IrValue[] arriving) {
        if (start.isClean() && !flow.path.isClean()) {
            throw unit.assumptions.retract(new StaysClean(position));
        }
        Map<IrNode, IrNode> moves = new LinkedHashMap<>();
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

    private boolean staysVirtual(IrValue value) {
        return unit.assumptions.holds(new CarriesVirtualRecords(position)) && isRecordOfValues(value);
    }

    private boolean isRecordOfValues(IrValue value) {
        return value instanceof VirtualObject object
                && object.type.isRecord()
                && Arrays.stream(flow.path.slots(object))
                        .allMatch(field -> field instanceof IrNode || isRecordOfValues(field));
    }

    private boolean mayChange(VirtualObject object, int slot) {
        return object.mayChange(slot) && start.slot(object, slot) instanceof IrNode;
    }

    private IrValue variableFor(IrValue entering) {
        if (entering instanceof IrNode node) {
            return IrNode.phi(node.type.isPrimitive() ? node.type : Object.class);
        }
        if (!(entering instanceof VirtualObject original)) {
            return entering;
        }
        VirtualObject carried = new VirtualObject(original.type);
        carried.rebuildable = original.rebuildable;
        start.objects.put(
                carried,
                Arrays.stream(flow.path.slots(original)).map(this::variableFor).toArray(IrValue[]::new));
        return carried;
    }

    private void moveSlots(VirtualObject object, Map<IrNode, IrNode> moves) {
        for (int slot = 0; slot < object.slotCount(); slot++) {
            if (mayChange(object, slot)) {
                move(flow.path.slot(object, slot), start.slot(object, slot), moves);
            } else if (!flow.path.slot(object, slot).equals(start.slot(object, slot))) {
                throw unit.objects.giveUp(object);
            }
        }
    }

    private void move(IrValue arriving, IrValue variable, Map<IrNode, IrNode> moves) {
        if (variable instanceof IrNode phi) {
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
