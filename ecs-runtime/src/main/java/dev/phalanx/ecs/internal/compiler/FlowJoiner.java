package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
import dev.phalanx.ecs.internal.compiler.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.compiler.FlowPath.Arrival;
import dev.phalanx.ecs.internal.compiler.Value.Special;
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
final class FlowJoiner {
    private final Compilation unit;
    private final FlowBuilder flow;

    FlowJoiner(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
    }

    /** Generates {@code test != 0 ? then : otherwise}, or only the side that is known to run. */
    Value choose(Node test, Supplier<? extends Value> then, Supplier<? extends Value> otherwise) {
        return chooseAll(test, () -> new Value[] {then.get()}, () -> new Value[] {otherwise.get()})[0];
    }

    Value[] chooseAll(Node test, Supplier<Value[]> then, Supplier<Value[]> otherwise) {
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

    /** Generates a fast form for rows that have made no call into the unknown, and a careful one for the others. */
    Value chooseByCalls(Supplier<? extends Value> clean, Supplier<? extends Value> careful) {
        return choose(flow.path.called, careful, () -> {
            flow.path.called = Node.ZERO;
            return clean.get();
        });
    }

    /** Makes the joined path the current one, and returns its values. */
    Value[] join(List<Arrival> arrivals) {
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
            Value[] values = new Value[arrivals.get(0).values().length];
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

    private void follow(Supplier<Value[]> code, List<Arrival> arrivals) {
        try {
            Value[] values = code.get();
            arrivals.add(new Arrival(flow.path, values));
        } catch (DeadEnd ended) {
            return;
        }
    }

    /** One try at a join. {@link Special#NONE} stands for the fields of an object on a path where it is null. */
    private final class Join {
        private final List<FlowPath> paths;
        private final FlowPath joined = new FlowPath();
        private final Map<List<Value>, Value> results = new HashMap<>();
        private final Map<Node, List<Node>> phis = new LinkedHashMap<>();
        private final Map<VirtualObject, List<VirtualObject>> sources = new LinkedHashMap<>();

        Join(List<FlowPath> paths) {
            this.paths = paths;
        }

        Value of(IntFunction<Value> byPath) {
            List<Value> values =
                    IntStream.range(0, paths.size()).mapToObj(byPath).toList();
            if (values.stream().distinct().count() == 1) {
                return values.get(0);
            }
            List<Value> given = values.stream()
                    .filter(value -> value != Special.NONE)
                    .distinct()
                    .toList();
            if (given.size() == 1 && given.get(0) instanceof Node node && node.effect == Node.Effect.INLINE) {
                return node;
            }
            Value known = results.get(values);
            if (known != null) {
                return known;
            }
            Class<?> virtualType = virtualTypeOf(given);
            Value result = virtualType == null ? phiOf(values) : objectOf(virtualType, values);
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
            joined.called = (Node) of(way -> paths.get(way).called);
            joined.facts.putAll(first.facts);
            joined.truths.addAll(first.truths);
            for (FlowPath path : paths) {
                joined.facts.entrySet().retainAll(path.facts.entrySet());
                joined.truths.retainAll(path.truths);
            }
            for (Accumulator sum : unit.assumptions.carried()) {
                if (paths.stream().anyMatch(path -> path.facts.containsKey(sum))) {
                    joined.facts.put(sum, of(way -> on(way, () -> unit.sums.get(sum))));
                }
            }
            if (paths.stream().allMatch(path -> path.memoryUse.equals(first.memoryUse))) {
                joined.memoryUse = first.memoryUse;
            }
        }

        void commit() {
            for (int way = 0; way < paths.size(); way++) {
                Map<Node, Node> moves = new LinkedHashMap<>();
                for (Map.Entry<Node, List<Node>> phi : phis.entrySet()) {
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
        private @Nullable Class<?> virtualTypeOf(List<Value> values) {
            Class<?> type = values.stream()
                    .filter(VirtualObject.class::isInstance)
                    .<Class<?>>map(value -> ((VirtualObject) value).type)
                    .findFirst()
                    .orElse(null);
            boolean fits = type != null
                    && values.stream()
                            .allMatch(value -> value instanceof VirtualObject object
                                    ? object.type == type
                                    : value instanceof Node node
                                            && (node.isZero() || (node.type == type && type.isRecord())));
            return fits ? type : null;
        }

        private VirtualObject objectOf(Class<?> type, List<Value> values) {
            VirtualObject object = new VirtualObject(type);
            results.put(values, object);
            List<Value> virtual = new ArrayList<>();
            for (int way = 0; way < paths.size(); way++) {
                Value value = values.get(way);
                virtual.add(
                        value instanceof Node node && !node.isZero()
                                ? on(way, () -> unit.objects.viewOf(node))
                                : value);
            }
            sources.put(
                    object,
                    virtual.stream()
                            .filter(VirtualObject.class::isInstance)
                            .map(VirtualObject.class::cast)
                            .distinct()
                            .toList());
            joinSlots(object, virtual::get);
            return object;
        }

        private void joinSlots(VirtualObject object, IntFunction<Value> byPath) {
            Value[] slots = new Value[object.slotCount()];
            for (int i = 0; i < slots.length; i++) {
                int slot = i;
                slots[i] = of(way -> {
                    Value source = byPath.apply(way);
                    if (source instanceof VirtualObject virtual) {
                        return paths.get(way).slot(virtual, slot);
                    }
                    return source == Special.NONE ? Special.NONE : VirtualObject.slotOfNull(slot);
                });
            }
            joined.objects.put(object, slots);
        }

        private Node phiOf(List<Value> values) {
            List<@Nullable Node> real = new ArrayList<>();
            Class<?> type = null;
            for (int way = 0; way < paths.size(); way++) {
                Value value = values.get(way);
                if (value instanceof Value.Unconstructed) {
                    throw new NotCompilable("it chooses between objects that are not constructed yet");
                }
                Node node = value == Special.NONE ? null : on(way, () -> unit.objects.real(value));
                real.add(node);
                if (node != null && !node.equals(Node.NULL)) {
                    type = type == null || type == node.type ? node.type : Object.class;
                }
            }
            Node phi = Node.phi(type == null ? Object.class : type);
            phis.put(
                    phi,
                    real.stream()
                            .map(node -> node == null ? Node.zeroOf(phi.type) : node)
                            .toList());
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
