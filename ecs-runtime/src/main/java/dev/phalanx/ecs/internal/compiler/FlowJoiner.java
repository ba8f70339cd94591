package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.codegen.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.codegen.FlowPath;
import dev.phalanx.ecs.internal.codegen.FlowPath.Arrival;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
import dev.phalanx.ecs.internal.compiler.RowAccess.ColumnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings paths together, with a phi for each value that differs between them. */
final class FlowJoiner extends CompilationPart {

    FlowJoiner(Compilation unit) {
        super(unit);
    }

    /** Generates {@code test != 0 ? then : otherwise}, or only the side that is known to run. */
    IrValue choose(IrNode test, Supplier<? extends IrValue> then, Supplier<? extends IrValue> otherwise) {
        return chooseAll(test, () -> new IrValue[] {then.get()}, () -> new IrValue[] {otherwise.get()})[0];
    }

    IrValue[] chooseAll(IrNode test, Supplier<IrValue[]> then, Supplier<IrValue[]> otherwise) {
        Boolean known = flow.decide(test);
        if (known != null) {
            return (known ? then : otherwise).get();
        }
        FlowPath zero = flow.branchIfZero(test);
        List<Arrival> arrivals = new ArrayList<>();
        follow(then, arrivals);
        flow.path = zero;
        follow(otherwise, arrivals);
        return join(arrivals);
    }

    /** Goes on only where a test is not zero. {@code failure} generates the throw that ends the other path. */
    void require(IrNode test, Supplier<RuntimeException> failure) {
        choose(test, () -> Special.NONE, () -> {
            throw failure.get();
        });
    }

    /** Generates a fast form for rows that have made no call into the unknown, and a careful one for the others. */
    IrValue chooseByCalls(Supplier<? extends IrValue> clean, Supplier<? extends IrValue> careful) {
        return choose(flow.path.called, careful, () -> {
            flow.path.called = IrNode.ZERO;
            return clean.get();
        });
    }

    /** Makes the joined path the current one, and returns its values. */
    IrValue[] join(List<Arrival> arrivals) {
        if (arrivals.isEmpty()) {
            throw new DeadEnd();
        }
        if (arrivals.size() == 1) {
            flow.path = arrivals.get(0).path();
            return arrivals.get(0).values();
        }
        List<FlowPath> paths =
                new ArrayList<>(arrivals.stream().map(Arrival::path).toList());
        // Making a value real changes a path, and with it what has been joined so far.
        while (true) {
            int before = flow.size();
            Join join = new Join(paths);
            IrValue[] values = new IrValue[arrivals.get(0).values().length];
            for (int i = 0; i < values.length; i++) {
                int slot = i;
                values[i] = join.of(way -> arrivals.get(way).values()[slot]);
            }
            join.joinKnowledge();
            if (flow.size() == before) {
                join.commit();
                return values;
            }
        }
    }

    private void follow(Supplier<IrValue[]> code, List<Arrival> arrivals) {
        try {
            IrValue[] values = code.get();
            arrivals.add(new Arrival(flow.path, values));
        } catch (DeadEnd ended) {
            return;
        }
    }

    private static List<VirtualObject> virtualAmong(List<IrValue> values) {
        return values.stream()
                .filter(VirtualObject.class::isInstance)
                .map(VirtualObject.class::cast)
                .distinct()
                .toList();
    }

    private static boolean canBeSeenAs(Class<?> type, IrValue value) {
        return value instanceof VirtualObject object
                ? object.type == type
                : value instanceof IrNode node && (node.isZero() || (node.type == type && type.isRecord()));
    }

    /** One try at a join. {@link Special#NONE} stands for the fields of an object on a path where it is null. */
    private final class Join {
        private final List<FlowPath> paths;
        private final FlowPath joined = new FlowPath();
        private final Map<List<IrValue>, IrValue> results = new HashMap<>();
        private final Map<IrNode, List<IrNode>> phis = new LinkedHashMap<>();
        private final Map<VirtualObject, List<VirtualObject>> sources = new LinkedHashMap<>();

        Join(List<FlowPath> paths) {
            this.paths = paths;
        }

        IrValue of(IntFunction<IrValue> byPath) {
            List<IrValue> values =
                    IntStream.range(0, paths.size()).mapToObj(byPath).toList();
            if (values.stream().distinct().count() == 1) {
                return values.get(0);
            }
            List<IrValue> given = values.stream()
                    .filter(value -> value != Special.NONE)
                    .distinct()
                    .toList();
            if (given.size() == 1 && given.get(0) instanceof IrNode node && node.effect == IrNode.Effect.INLINE) {
                return node;
            }
            IrValue known = results.get(values);
            if (known != null) {
                return known;
            }
            Class<?> virtualType = virtualTypeOf(given);
            IrValue result = virtualType == null ? phiOf(values) : objectOf(virtualType, values);
            results.put(values, result);
            return result;
        }

        void joinKnowledge() {
            FlowPath first = paths.get(0);
            for (VirtualObject object : List.copyOf(first.objects.keySet())) {
                if (isOnAllPaths(object)) {
                    joinSlots(object, way -> object);
                }
            }
            joined.called = (IrNode) of(way -> paths.get(way).called);
            joined.affectedOthers = (IrNode) of(way -> paths.get(way).affectedOthers);
            joined.terms.putAll(first.terms);
            joined.truths.addAll(first.truths);
            for (FlowPath path : paths) {
                joined.terms.entrySet().retainAll(path.terms.entrySet());
                joined.truths.retainAll(path.truths);
            }
            for (Accumulator sum : unit.assumptions.carried()) {
                if (paths.stream().anyMatch(path -> path.terms.containsKey(sum))) {
                    joined.terms.put(sum, of(way -> on(way, () -> unit.sums.get(sum))));
                }
            }
            joinStoredValues();
            if (paths.stream().allMatch(path -> path.memoryUse.equals(first.memoryUse))) {
                joined.memoryUse = first.memoryUse;
            }
        }

        /** A field that is read again then need not be loaded, and a store that is made again can be dropped. */
        private void joinStoredValues() {
            if (!paths.stream().allMatch(FlowPath::isClean)) {
                return;
            }
            for (ColumnValue field : unit.rows.stored) {
                if (paths.stream().anyMatch(path -> path.terms.containsKey(field))) {
                    joined.terms.put(field, of(way -> on(way, () -> unit.rows.peek(field))));
                }
            }
        }

        void commit() {
            for (int way = 0; way < paths.size(); way++) {
                Map<IrNode, IrNode> moves = new LinkedHashMap<>();
                for (Map.Entry<IrNode, List<IrNode>> phi : phis.entrySet()) {
                    moves.put(phi.getKey(), phi.getValue().get(way));
                }
                paths.get(way).block.jumpTo(joined.block, moves);
            }
            sources.forEach((object, originals) -> originals.forEach(original -> {
                long successors = sources.values().stream()
                        .filter(others -> others.contains(original))
                        .count();
                unit.objects.noteSuccessor(object, original, successors > 1 || isOnAllPaths(original));
            }));
            flow.path = joined;
        }

        private boolean isOnAllPaths(VirtualObject object) {
            return paths.stream().allMatch(path -> path.objects.containsKey(object));
        }

        /** The class of the virtual objects among some values, if all the others can be seen as such objects too. */
        private @Nullable Class<?> virtualTypeOf(List<IrValue> values) {
            List<VirtualObject> objects = virtualAmong(values);
            Class<?> type = objects.isEmpty() ? null : objects.get(0).type;
            return type != null && values.stream().allMatch(value -> canBeSeenAs(type, value)) ? type : null;
        }

        private VirtualObject objectOf(Class<?> type, List<IrValue> values) {
            VirtualObject object = new VirtualObject(type);
            results.put(values, object);
            List<IrValue> virtual = new ArrayList<>(values);
            for (int way = 0; way < paths.size(); way++) {
                if (values.get(way) instanceof IrNode node && !node.isZero()) {
                    virtual.set(way, on(way, () -> unit.objects.viewOf(node)));
                }
            }
            sources.put(object, virtualAmong(virtual));
            joinSlots(object, virtual::get);
            return object;
        }

        private void joinSlots(VirtualObject object, IntFunction<IrValue> byPath) {
            IrValue[] slots = new IrValue[object.slotCount()];
            for (int i = 0; i < slots.length; i++) {
                int slot = i;
                slots[i] = of(way -> {
                    IrValue source = byPath.apply(way);
                    if (source instanceof VirtualObject virtual) {
                        return paths.get(way).slot(virtual, slot);
                    }
                    return source == Special.NONE ? Special.NONE : VirtualObject.slotOfNull(slot);
                });
            }
            joined.objects.put(object, slots);
        }

        private IrNode phiOf(List<IrValue> values) {
            List<IrNode> real = new ArrayList<>();
            Class<?> type = null;
            for (int way = 0; way < paths.size(); way++) {
                IrValue value = values.get(way);
                if (value instanceof IrValue.Unconstructed) {
                    throw new NotCompilable("it chooses between objects that are not constructed yet");
                }
                IrNode node = value == Special.NONE ? IrNode.NULL : on(way, () -> unit.objects.real(value));
                real.add(node);
                if (!node.equals(IrNode.NULL)) {
                    type = type == null || type == node.type ? node.type : Object.class;
                }
            }
            IrNode phi = IrNode.phi(type == null ? Object.class : type);
            real.replaceAll(node -> node.equals(IrNode.NULL) ? IrNode.zeroOf(phi.type) : node);
            phis.put(phi, real);
            return phi;
        }

        private <T> T on(int way, Supplier<T> code) {
            flow.path = paths.get(way);
            T result = code.get();
            paths.set(way, flow.path);
            return result;
        }
    }
}
