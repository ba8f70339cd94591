package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.KnownCalls.Reach;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.compiled.LoopRequest;
import dev.phalanx.ecs.internal.compiled.PublicTypes.Target;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.LeafField;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the calls on handles, mappers and worlds that can become accesses to columns, and guards them. */
final class HandleCalls extends CompilationPart {
    private static final Set<String> READS = Set.of("get", "find", "has");
    private static final Set<String> WRITES = Set.of("set", "add", "setIfChanged", "remove");

    private final LoopRequest request;

    HandleCalls(Compilation unit) {
        super(unit);
        request = unit.request;
    }

    boolean understands(Invocation call, Method method) {
        String owner = unit.known.libraryClass(method);
        boolean read = READS.contains(call.name());
        if (owner.equals("Entities")) {
            return call.name().equals("isAlive")
                    || (read && namesRecord(call.arguments().get(2)));
        }
        if (owner.equals("World")) {
            return editedType(call) != null
                    && unit.rows.standsForRow(call.arguments().get(1));
        }
        if (!(owner.equals("Mapper") || unit.known.isOfHandle(method)) || !(read || WRITES.contains(call.name()))) {
            return false;
        }
        return unit.rows.standsForRow(call.arguments().get(1))
                || (read && call.type().parameterType(0) == long.class)
                || (read
                        && unit.known.isOfHandle(method)
                        && unit.rows.isOuterRow(call.arguments().get(1)));
    }

    IrValue translate(Invocation call, Method method, Symbol symbol) {
        if (Set.of("Entities", "World").contains(unit.known.libraryClass(method))) {
            return onWorld(call, method, symbol);
        }
        Target target = request.api().targetOf(symbol.sample);
        if (target != null && !unit.members.mayKeep(target.component().layout.type())) {
            unit.noteCall(call, "a handle's " + call.name(), "its component is of a class loader that may be unloaded");
            return unit.calls.leave(call, unit.known.reachOf(method));
        }
        target = target != null && target.store() == request.store() ? target : null;
        Object kind = target == null ? null : target.kind();
        unit.guards.requireSame(List.of(symbol, "target"), kind, () -> ask("kindOf", symbol));
        boolean reading = READS.contains(call.name());
        if (target == null || !(reading ? mayRead(call, target.component()) : mayWrite(symbol, target))) {
            // It throws, if it is ever reached.
            return unit.calls.leave(call, unit.known.reachOf(method));
        }
        ((IrNode) call.receiver()).neverNull = true;
        unit.accessesColumns = true;
        Component component = target.component();
        LeafField leaf = target.leaf();
        if (leaf != null && unit.rows.isOuterRow(call.arguments().get(1))) {
            return unit.rows.readOuterRow(call, component, leaf);
        }
        if (call.arguments().get(1) instanceof IrNode entity && !unit.rows.standsForRow(entity)) {
            if (leaf == null) {
                return readById(call, component, entity);
            }
            unit.races.noteReadById(component, leaf.index(), entity);
            return unit.ids.get(component, leaf, entity);
        }
        return leaf == null
                ? unit.rows.invokeOnMapper(call, component)
                : unit.rows.invokeOnHandle(call, component, leaf);
    }

    private static boolean namesRecord(IrValue type) {
        return type instanceof IrNode node && node.constant instanceof Class<?> named && named.isRecord();
    }

    /** The record type that a call of a world adds, replaces or removes, if that is known. */
    private static @Nullable Class<?> editedType(Invocation call) {
        if (call.arguments().size() != 3) {
            return null;
        }
        IrValue last = call.arguments().get(2);
        if (call.name().equals("remove")) {
            return namesRecord(last) ? (Class<?>) ((IrNode) last).constant : null;
        }
        return call.name().equals("set") && last instanceof VirtualObject object && object.type.isRecord()
                ? object.type
                : null;
    }

    private boolean mayRead(Invocation call, Component component) {
        return call.name().equals("has") || unit.races.mayRead(component);
    }

    private boolean mayWrite(Symbol symbol, Target target) {
        boolean allowed = target.writable() && unit.races.mayWrite(target.component());
        unit.guards.require(List.of(symbol, "writable"), allowed, () -> ask("mayWrite", symbol));
        return allowed;
    }

    private boolean mayWrite(Component component) {
        return unit.columns.require(component, "mayWriteRows", unit.races.mayWrite(component));
    }

    private IrValue onWorld(Invocation call, Method method, Symbol symbol) {
        Editor editor = request.api().editorOf(symbol.sample);
        boolean ours = editor != null && editor.store == request.store();
        unit.guards.require(List.of(symbol, "world"), ours, () -> ask("isThisWorld", symbol));
        if (!ours) {
            return unit.calls.leave(call, unit.known.reachOf(method));
        }
        IrNode world = (IrNode) call.receiver();
        world.neverNull = true;
        if (call.name().equals("isAlive")) {
            return unit.ids.isAlive((IrNode) call.arguments().get(1));
        }
        boolean reading = READS.contains(call.name());
        Class<?> named = (Class<?>)
                Objects.requireNonNull(reading ? ((IrNode) call.arguments().get(2)).constant : editedType(call));
        IrNode type = IrNode.object(named, Class.class);
        Component component = request.store().components.find(named);
        unit.guards.require(
                named, component != null, () -> linker.support("knowsType", Effect.READ, IrNode.WALK, type));
        if (component == null || !(reading ? mayRead(call, component) : mayWrite(component))) {
            return unit.calls.leave(call, unit.known.reachOf(method));
        }
        unit.accessesColumns = true;
        IrNode entity = (IrNode) call.arguments().get(1);
        return unit.rows.standsForRow(entity)
                ? unit.rows.invokeOnMapper(call, component)
                : readById(call, component, entity);
    }

    private IrValue readById(Invocation call, Component component, IrNode entity) {
        boolean test = call.name().equals("has");
        if (component.marker) {
            return unit.calls.leave(call, test ? Reach.OWN_STATE : Reach.ANYTHING);
        }
        if (test) {
            return unit.ids.has(component, entity);
        }
        unit.races.noteReadById(component, AccessChecks.ALL_LEAVES, entity);
        return call.name().equals("get") ? unit.ids.get(component, entity) : unit.ids.find(component, entity);
    }

    private IrNode ask(String question, Symbol symbol) {
        return linker.support(question, Effect.READ, unit.api, unit.guards.inGuard(symbol), IrNode.WALK);
    }
}
