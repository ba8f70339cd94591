package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.type.CodecCompiler;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.FieldTree;
import dev.phalanx.ecs.internal.type.LeafField;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;

/**
 * Puts components together and takes them apart. It calls the constructors and accessors that {@link CodecCompiler}'s
 * code calls, in the same order, and these are then inlined like any others.
 */
final class RecordAccess extends CompilationPart {

    RecordAccess(Compilation unit) {
        super(unit);
    }

    IrValue assemble(FieldTree part, Function<LeafField, IrNode> column) {
        if (!(part instanceof FieldTree.Composite composite)) {
            return column.apply(((FieldTree.Column) part).leaf());
        }
        Constructor<?> constructor = composite.composition().constructor();
        Class<?> type = constructor.getDeclaringClass();
        List<IrValue> arguments = new ArrayList<>();
        composite.parts().forEach(inner -> arguments.add(assemble(inner, column)));
        Object site = List.of(flow.position == null ? "" : flow.position, type, composite.path());
        arguments.add(0, unit.objects.allocate(type, site));
        return unit.calls.construct(new Invocation(
                type, Opcodes.INVOKESPECIAL, type, Invocation.CONSTRUCTOR, typeOf(constructor), arguments));
    }

    /** A component where a test is not zero, and else null. */
    IrValue orNull(IrNode test, Supplier<IrValue> component) {
        IrValue found = unit.joiner.choose(test, component, () -> IrNode.NULL);
        if (found instanceof VirtualObject object && flow.decide(test) == null) {
            // Then a null check of the result also tells about the test.
            flow.path.setSlot(object, VirtualObject.PRESENT, test);
        }
        return found;
    }

    /** The value of each column, by the leaf's index, for a component that is not null. */
    List<IrNode> takeApart(ComponentLayout layout, IrValue component) {
        List<IrNode> lastFirst = new ArrayList<>();
        takeApart(layout, layout.root(), () -> component, lastFirst);
        Collections.reverse(lastFirst);
        return lastFirst;
    }

    /** A real component for a call that only copies its fields, so that the virtual one can stay so. */
    IrValue copy(FieldTree part, IrValue value) {
        if (!(value instanceof VirtualObject object
                && part instanceof FieldTree.Composite composite
                && object.type == composite.composition().constructor().getDeclaringClass()
                && (object.rebuildable || !object.type.isRecord()))) {
            return unit.objects.real(value);
        }
        return unit.joiner.choose(
                unit.objects.presenceOf(object), () -> copyPresent(composite, object), () -> IrNode.NULL);
    }

    private void takeApart(ComponentLayout layout, FieldTree part, Supplier<IrValue> value, List<IrNode> lastFirst) {
        if (!(part instanceof FieldTree.Composite composite)) {
            lastFirst.add(unit.objects.real(value.get()));
            return;
        }
        for (int i = composite.parts().size() - 1; i >= 0; i--) {
            Method accessor = composite.composition().accessors().get(i);
            Supplier<IrValue> field = () -> {
                IrValue holder = present(value.get(), layout, composite.path());
                return unit.calls.invoke(Invocation.of(accessor, holder), Object.class);
            };
            takeApart(layout, composite.parts().get(i), field, lastFirst);
        }
    }

    private IrValue present(IrValue nested, ComponentLayout layout, String path) {
        unit.joiner.require(unit.objects.presenceOf(nested), () -> {
            IrNode field = IrNode.text(layout.type().getSimpleName() + "." + path);
            linker.own(CodecCompiler.class, "present", Effect.CHECK, IrNode.NULL, field);
            return flow.unreachable();
        });
        return nested;
    }

    /** A record's fields, and a vector's, are named like their accessors. */
    private IrNode copyPresent(FieldTree.Composite composite, VirtualObject object) {
        List<IrValue> fields = new ArrayList<>();
        for (int i = 0; i < composite.parts().size(); i++) {
            Method accessor = composite.composition().accessors().get(i);
            IrValue field = unit.objects.get(object, accessor.getName(), accessor.getReturnType());
            fields.add(copy(composite.parts().get(i), field));
        }
        MethodType constructor = typeOf(composite.composition().constructor());
        return linker.construct(object.type, object.type, constructor, Effect.PURE, unit.objects.real(fields));
    }

    private static MethodType typeOf(Constructor<?> constructor) {
        return MethodType.methodType(void.class, constructor.getParameterTypes());
    }
}
