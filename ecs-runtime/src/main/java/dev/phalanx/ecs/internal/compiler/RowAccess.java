package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.FlowPath;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.KnownCalls.Reach;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.compiled.GapCrossing.Written;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.LeafField;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Turns what handles and mappers do with the visited row into loads and stores at its index. */
final class RowAccess extends CompilationPart {
    private enum Known {
        SHOWN,
        REAL_ROW,
        ENTITY
    }

    /** A field of the visited row. */
    record ColumnValue(Component component, LeafField leaf) {}

    private record Marked(Component component) {}

    /** The index of the visited row. */
    final IrNode index = IrNode.phi(int.class);

    final Set<Written> written = new LinkedHashSet<>();

    /** The numbers that the body has stored so far and that every row has, which are worth keeping across a join. */
    final Set<ColumnValue> stored = new LinkedHashSet<>();

    private final Set<IrValue> ownIds = new HashSet<>();
    private final Map<IrNode, IrNode> outerIndexes = new LinkedHashMap<>();
    private final ColumnArrays columns;

    RowAccess(Compilation unit) {
        super(unit);
        columns = unit.columns;
    }

    IrNode realRow() {
        return flow.term(Known.REAL_ROW, () -> {
            flow.path.truths.add(Known.SHOWN);
            IrNode row = linker.walk("rowAt", Effect.STORE, index, unit.api);
            IrNode typed = linker.as(row, unit.request.api().rowType());
            typed.neverNull = true;
            return typed;
        });
    }

    /** Comes before code that may ask where the loop is: a kept row, or the check of a parallel loop's writes. */
    void showRow() {
        if (flow.path.truths.add(Known.SHOWN)) {
            linker.walk("show", Effect.STORE, index);
        }
    }

    IrValue invokeOnRow(Invocation call) {
        return switch (call.name()) {
            case "entity" -> entity();
            case "stillMatches" ->
                unit.joiner.chooseByCalls(() -> IrNode.ONE, () -> unit.calls.leave(call, Reach.READS_ROWS));
            default -> unit.calls.leave(call, Reach.ANYTHING);
        };
    }

    IrValue invokeOnHandle(Invocation call, Component component, LeafField leaf) {
        if (call.name().equals("setIfChanged") && !leaf.type().isPrimitive()) {
            return unit.calls.leave(call, Reach.ANYTHING);
        }
        boolean reading = call.name().equals("get");
        if (!reading && !leaf.isPlain() && (isHooked(component) || !flow.path.isClean())) {
            return unit.calls.leave(call, Reach.ANYTHING);
        }
        if (reading) {
            unit.races.noteReadOfRow(component, leaf.index(), this::entity);
        }
        unit.joiner.require(columns.isInTable(component), () -> unit.calls.failWith(call));
        if (reading) {
            return load(component, leaf);
        }
        IrNode value = unit.objects.real(call.arguments().get(2));
        return switch (call.name()) {
            case "set" -> write(component, leaf, value);
            case "add" -> write(component, leaf, sum(leaf.type(), load(component, leaf), value));
            default ->
                unit.joiner.choose(isSame(load(component, leaf), value), () -> IrNode.ZERO, () -> {
                    write(component, leaf, value);
                    return IrNode.ONE;
                });
        };
    }

    IrValue invokeOnMapper(Invocation call, Component component) {
        if (call.name().equals("remove")) {
            return unit.edits.remove(call, component);
        }
        if (component.marker && !call.name().equals("set")) {
            return call.name().equals("has")
                    ? unit.joiner.chooseByCalls(
                            () -> hasMarker(component), () -> unit.calls.leave(call, Reach.READS_ROWS))
                    : unit.calls.leave(call, Reach.ANYTHING);
        }
        if (call.name().equals("get") || call.name().equals("find")) {
            unit.races.noteReadOfRow(component, AccessChecks.ALL_LEAVES, this::entity);
        }
        // While the path is clean, the entity has exactly the components of its table.
        return switch (call.name()) {
            case "has" ->
                unit.joiner.chooseByCalls(() -> columns.isInTable(component), () -> unit.ids.has(component, entity()));
            case "find" -> unit.joiner.chooseByCalls(() -> find(component), () -> unit.ids.find(component, entity()));
            case "get" ->
                unit.joiner.choose(columns.isInTable(component), () -> read(component), () -> {
                    if (flow.path.isClean()) {
                        throw unit.calls.failWith(call);
                    }
                    return unit.ids.get(component, entity());
                });

            default -> set(call, component);
        };
    }

    IrNode entity() {
        IrNode entity = flow.term(Known.ENTITY, () -> columns.load(columns.entities(), index));
        ownIds.add(entity);
        return entity;
    }

    /** Whether a call that is given this value may be treated like one that is given the row. */
    boolean standsForRow(IrValue value) {
        return value == Special.ROW || (flow.path.isClean() && ownIds.contains(value));
    }

    /** Whether it is a row that the body has captured, and which no call can have moved since the run began. */
    boolean isOuterRow(IrValue value) {
        return value instanceof IrNode node
                && node.isStable()
                && node.type == unit.request.api().rowType()
                && flow.path.isClean()
                && !unit.request.callsOften();
    }

    /** Finds the column and the index once. The value is loaded each time, since the body may write it. */
    IrValue readOuterRow(Invocation call, Component component, LeafField leaf) {
        Symbol symbol = Objects.requireNonNull(((IrNode) call.arguments().get(1)).symbol);
        IrNode row = unit.guards.atStart(symbol);
        IrNode at = flow.hoist(List.of(symbol, "index"), () -> outerIndex(row));
        outerIndexes.put(row, at);
        IrNode column = flow.hoist(
                List.of(symbol, leaf),
                () -> columns.inTable(
                        component, leaf, columns.support("outerTable", Effect.READ, component, unit.api, row)));
        return unit.joiner.choose(
                column, () -> columns.load(column, at), () -> unit.calls.leave(call, Reach.READS_ROWS));
    }

    /** Returns the paths on which a call has moved an outer row on, as a chunk's iterator does. */
    List<FlowPath> branchIfOuterRowMoved() {
        return outerIndexes.entrySet().stream()
                .map(known -> flow.branch(Opcodes.IF_ICMPNE, outerIndex(known.getKey()), known.getValue()))
                .toList();
    }

    private IrNode outerIndex(IrNode row) {
        return linker.support("outerIndex", Effect.READ, unit.api, row);
    }

    private IrNode hasMarker(Component marker) {
        IrNode words = columns.perRun("markerWords", marker, Effect.READ);
        return linker.support("hasBit", Effect.READ, words, index);
    }

    private IrValue read(Component component) {
        return unit.records.assemble(component.layout.root(), leaf -> load(component, leaf));
    }

    private IrValue find(Component component) {
        return unit.records.orNull(columns.isInTable(component), () -> read(component));
    }

    private IrValue set(Invocation call, Component component) {
        Class<?> type = component.layout.type();
        boolean plain = type.isRecord() && component.layout.isPlain();
        if (!plain && (isHooked(component) || (!type.isRecord() && !flow.path.isClean()))) {
            return unit.calls.leave(call, Reach.ANYTHING);
        }
        IrValue value = call.arguments().get(2);
        unit.joiner.require(unit.types.instanceOf(value, type), () -> {
            boolean isNull = value instanceof VirtualObject object && type.isAssignableFrom(object.type);
            return unit.calls.failWith(isNull ? call.withArgument(2, IrNode.NULL) : call);
        });
        flow.path.truths.add(unit.objects.presenceOf(value));
        if (component.marker) {
            return unit.edits.add(call, component);
        }
        IrNode inPlace = columns.isInTable(component);
        if (!flow.path.isClean()) {
            inPlace = linker.support(
                    "isWrittenInPlace", Effect.READ, IrNode.WALK, index, inPlace, columns.component(component));
        }
        return unit.joiner.choose(inPlace, () -> writeAll(component, value), () -> unit.edits.add(call, component));
    }

    private boolean isHooked(Component component) {
        return columns.require(component, "swapsAreHooked", component.swapsAreHooked);
    }

    private IrValue writeAll(Component component, IrValue value) {
        unit.races.noteWriteOfRow(component, AccessChecks.ALL_LEAVES);
        List<IrNode> fields = unit.records.takeApart(component.layout, value);
        for (LeafField leaf : component.layout.leaves()) {
            store(component, leaf, fields.get(leaf.index()));
        }
        return mark(component);
    }

    /** A field's value, for a path that may never use it. */
    IrNode peek(ColumnValue field) {
        Object memoryUse = flow.path.memoryUse;
        IrNode value = load(field.component(), field.leaf());
        flow.path.memoryUse = memoryUse;
        return value;
    }

    private IrNode load(Component component, LeafField leaf) {
        return flow.term(new ColumnValue(component, leaf), () -> {
            IrNode value = columns.load(columns.inRun(component, leaf), index);
            value.columnOfRow = new Written(component.layout, leaf);
            if (unit.request.shape().rows() == RowPlan.WORD) {
                // With a mask the index comes late, and a load after a store would wait for the store's address.
                flow.loadEarly(value);
            }
            return value;
        });
    }

    private IrValue write(Component component, LeafField leaf, IrNode value) {
        unit.races.noteWriteOfRow(component, leaf.index());
        store(component, leaf, value);
        return mark(component);
    }

    /** A wither passes most fields through, and those need no store. */
    private void store(Component component, LeafField leaf, IrNode value) {
        if (!Objects.equals(flow.path.terms.get(new ColumnValue(component, leaf)), value)) {
            storeInRow(columns.inRun(component, leaf), value, new Written(component.layout, leaf));
            flow.path.terms.put(new ColumnValue(component, leaf), value);
            if (leaf.type().isPrimitive() && unit.request.inAllTables().contains(component)) {
                stored.add(new ColumnValue(component, leaf));
            }
        }
    }

    private IrValue mark(Component component) {
        if (flow.path.terms.put(new Marked(component), IrNode.ONE) != null) {
            return Special.NONE;
        }
        boolean watched = unit.request.watched().contains(component);
        if (!flow.path.isClean()) {
            columns.support("mark", Effect.STORE, component, index);
        } else if (columns.require(component, "isWatched", watched)) {
            IrNode marks = columns.perRun("marksToWrite", component, Effect.STORE);
            storeInRow(marks, IrNode.ONE, new Written(component.layout, null));
        }
        return Special.NONE;
    }

    private void storeInRow(IrNode column, IrNode value, Written which) {
        boolean hadEffects = flow.hasEffects;
        columns.store(column, index, value).columnOfRow = value.type.isPrimitive() ? which : null;
        flow.hasEffects = hadEffects || !value.type.isPrimitive();
        written.add(which);
    }

    private IrNode sum(Class<?> type, IrNode left, IrNode right) {
        IrNode sum = flow.instruction(type, Effect.PURE, Type.getType(type).getOpcode(Opcodes.IADD), left, right);
        int narrowing = type == byte.class ? Opcodes.I2B : type == short.class ? Opcodes.I2S : Opcodes.I2C;
        return sum.type == type ? sum : flow.instruction(type, Effect.PURE, narrowing, sum);
    }

    IrNode isSame(IrNode left, IrNode right) {
        String type = left.type.getName();
        String question = "isSame" + Character.toUpperCase(type.charAt(0)) + type.substring(1);
        return linker.support(question, Effect.PURE, left, right);
    }
}
