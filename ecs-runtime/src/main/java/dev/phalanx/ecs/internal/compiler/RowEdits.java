package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.KnownCalls.Reach;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EditFastPath;
import dev.phalanx.ecs.internal.type.RowCodec;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Adds a component to the visited row, or removes one, through its table's {@link EditFastPath}. Where that is closed,
 * the game's own call is made, which may open it. Either way the rest of the row is no longer clean.
 */
final class RowEdits extends CompilationPart {
    RowEdits(Compilation unit) {
        super(unit);
    }

    /** The call's last argument is the value, which is of the component's type. */
    IrValue add(Invocation call, Component component) {
        IrValue value = call.arguments().get(2);
        Supplier<IrValue> copy = () -> unit.records.copy(component.layout.root(), value);
        Supplier<IrValue> called = () -> unit.calls.leave(call.withArgument(2, copy.get()), Reach.ANYTHING);
        if (component.marker) {
            return edit(call, component, "canRemove", called, path -> {
                change("markInLoop", path, IrNode.ONE);
                return Special.NONE;
            });
        }
        return edit(call, component, "canAdd", called, path -> {
            IrNode codec = IrNode.object(component.codec, RowCodec.class);
            IrNode block = linker.own(EditFastPath.class, "stagingBlock", Effect.READ, path);
            IrNode row = linker.own(EditFastPath.class, "stagedRow", Effect.READ, path);
            linker.own(RowCodec.class, "write", Effect.CALL, codec, block, row, (IrNode) copy.get());
            change("add", path, unit.rows.entity());
            return Special.NONE;
        });
    }

    IrValue remove(Invocation call, Component component) {
        return edit(call, component, "canRemove", () -> unit.calls.leave(call, Reach.ANYTHING), path -> {
            if (component.marker) {
                return change("markInLoop", path, IrNode.ZERO);
            }
            change("send", path, unit.rows.entity());
            return IrNode.ONE;
        });
    }

    private IrValue edit(
            Invocation call,
            Component component,
            String test,
            Supplier<IrValue> called,
            Function<IrNode, IrValue> direct) {
        if (!flow.path.isClean() || unit.request.shape().growing()) {
            return called.get();
        }
        IrNode accessor = (IrNode) call.receiver();
        IrNode path = flow.hoist(
                List.of(component, Objects.requireNonNull(accessor.symbol)),
                () -> unit.columns.support("editPath", Effect.READ, component, unit.api, accessor));
        IrNode open = linker.own(EditFastPath.class, test, Effect.READ, path, unit.rows.index);
        return unit.joiner.choose(open, () -> direct.apply(path), called);
    }

    private IrNode change(String method, IrNode path, IrNode argument) {
        IrNode result = linker.own(EditFastPath.class, method, Effect.STORE, path, unit.rows.index, argument);
        flow.path.noteEditOfRow();
        return result;
    }
}
