package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.LeafField;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * Turns reads by id into loads. All reads of one component of one entity share a look-up. It first tries the table that
 * the loop's targets have mostly been in, whose columns are at hand, then any table, and then the store's full search.
 * Those branches are the loop's own, so HotSpot leaves out the ones that it never takes.
 */
final class IdAccess extends CompilationPart {
    /** Whether the entity has the component, its row, and each column that the row is in. */
    private record Location(List<IrValue> parts) {
        private static final int FIRST_COLUMN = 2;

        /** It is a constant on each way here, which lets HotSpot send each straight past a later test. */
        IrNode found() {
            return (IrNode) parts.get(0);
        }

        IrNode row() {
            return (IrNode) parts.get(1);
        }

        IrNode column(LeafField leaf) {
            return (IrNode) parts.get(FIRST_COLUMN + leaf.index());
        }
    }

    private record PartOfLocation(Component component, IrNode entity, int index) {}

    private final ColumnArrays columns;

    IdAccess(Compilation unit) {
        super(unit);
        columns = unit.columns;
    }

    IrValue isAlive(IrNode entity) {
        IrNode settled = linker.own(PackedPlaces.class, "namesTable", Effect.PURE, tableKey(entity));
        return unit.joiner.choose(settled, () -> IrNode.ONE, () -> {
            Supplier<IrNode> search = () -> linker.support("isAlive", Effect.READ, IrNode.WALK, entity);
            return unit.joiner.choose(needsSearch(entity), search, () -> IrNode.ZERO);
        });
    }

    IrNode has(Component component, IrNode entity) {
        return locate(component, entity).found();
    }

    IrNode get(Component component, LeafField leaf, IrNode entity) {
        return load(leaf, require(component, entity));
    }

    IrValue get(Component component, IrNode entity) {
        return read(component, require(component, entity));
    }

    IrValue find(Component component, IrNode entity) {
        Location location = locate(component, entity);
        return unit.records.orNull(location.found(), () -> read(component, location));
    }

    private IrValue read(Component component, Location location) {
        return unit.records.assemble(component.layout.root(), leaf -> load(leaf, location));
    }

    private IrNode load(LeafField leaf, Location location) {
        return columns.load(location.column(leaf), location.row());
    }

    private Location require(Component component, IrNode entity) {
        Location location = locate(component, entity);
        unit.joiner.require(location.found(), () -> {
            flow.throwTo(flow.catcher, columns.support("missing", Effect.CALL, component, entity));
            return new DeadEnd();
        });
        return location;
    }

    private Location locate(Component component, IrNode entity) {
        int count = Location.FIRST_COLUMN + component.layout.leaves().size();
        List<PartOfLocation> keys = IntStream.range(0, count)
                .mapToObj(index -> new PartOfLocation(component, entity, index))
                .toList();
        if (!flow.path.terms.keySet().containsAll(keys)) {
            IrValue[] parts = flow.path.isClean() ? inLikelyTable(component, entity) : inAnyTable(component, entity);
            keys.forEach(key -> flow.path.terms.put(key, parts[key.index()]));
        }
        return new Location(keys.stream().map(flow.path.terms::get).toList());
    }

    private IrValue[] inLikelyTable(Component component, IrNode entity) {
        IrNode likely = flow.hoist(
                List.of(component, "likely"),
                () -> linker.support("likelyTable", Effect.READ, IrNode.LOOP, firstColumns(component)));
        return unit.joiner.chooseAll(
                linker.support("isSameLong", Effect.PURE, tableKey(entity), likely),
                () -> at(component, indexWord(entity), leaf -> likelyColumn(component, leaf, likely)),
                () -> inAnyTable(component, entity));
    }

    private IrNode likelyColumn(Component component, LeafField leaf, IrNode key) {
        return flow.hoist(List.of(leaf, "likely"), () -> columns.inTable(component, leaf, tableOf(key)));
    }

    private IrValue[] inAnyTable(Component component, IrNode entity) {
        IrNode key = tableKey(entity);
        return unit.joiner.chooseAll(
                linker.support("hasColumn", Effect.READ, firstColumns(component), key),
                () -> {
                    IrNode table = tableOf(key);
                    if (flow.path.isClean()) {
                        linker.walk("noteOtherTable", Effect.STORE, table);
                    }
                    return in(component, table, indexWord(entity));
                },
                () -> unit.joiner.chooseAll(
                        needsSearch(entity), () -> search(component, entity), () -> nowhere(component)));
    }

    private IrValue[] search(Component component, IrNode entity) {
        IrNode place = columns.support("findValue", Effect.READ, component, entity);
        IrNode table = linker.own(PackedPlaces.class, "table", Effect.PURE, place);
        return unit.joiner.chooseAll(table, () -> in(component, table, place), () -> nowhere(component));
    }

    private IrValue[] in(Component component, IrNode table, IrNode place) {
        return at(component, place, leaf -> columns.load(columns.byTable(component, leaf), table));
    }

    private IrValue[] at(Component component, IrNode place, Function<LeafField, IrNode> column) {
        return parts(component, IrNode.ONE, linker.own(PackedPlaces.class, "row", Effect.PURE, place), column);
    }

    private static IrValue[] nowhere(Component component) {
        return parts(component, IrNode.ZERO, IrNode.ZERO, leaf -> IrNode.NULL);
    }

    private static IrValue[] parts(Component component, IrNode found, IrNode row, Function<LeafField, IrNode> column) {
        List<IrValue> parts = new ArrayList<>(List.of(found, row));
        component.layout.leaves().forEach(leaf -> parts.add(column.apply(leaf)));
        return parts.toArray(IrValue[]::new);
    }

    private IrNode firstColumns(Component component) {
        return columns.byTable(component, component.layout.leaves().get(0));
    }

    private IrNode needsSearch(IrNode entity) {
        return linker.support("needsSearch", Effect.PURE, indexWord(entity), entity);
    }

    private IrNode tableKey(IrNode entity) {
        return flow.term(
                List.of(entity, "key"),
                () -> linker.own(PackedPlaces.class, "key", Effect.PURE, indexWord(entity), entity));
    }

    private IrNode tableOf(IrNode key) {
        return flow.instruction(int.class, Effect.PURE, Opcodes.L2I, key);
    }

    private IrNode indexWord(IrNode entity) {
        return flow.term(
                List.of(entity, "word"), () -> linker.support("indexWord", Effect.READ, columns.entityIndex(), entity));
    }
}
