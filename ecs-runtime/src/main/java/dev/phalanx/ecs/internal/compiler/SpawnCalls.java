package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.codegen.BasicBlock;
import dev.phalanx.ecs.internal.codegen.FlowBuilder;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.KnownCalls;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.compiled.DirectSpawner;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.FieldTree;
import dev.phalanx.ecs.internal.type.LeafField;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Turns {@code world.spawn(new A(..), new B(..))} into stores to the new row, so that neither the records nor their
 * array are allocated. Where that cannot be done, the array is real in the next attempt, and the call stays a call.
 */
final class SpawnCalls extends CompilationPart {
    private static final int MOST_COMPONENTS = 8;
    private static final Set<String> SPAWNS = Set.of("spawn", "spawnLocal");

    /** What stands for the array as a virtual object. It is never instantiated. */
    @SuppressWarnings("UnusedVariable")
    private static final class Arguments {
        int length;

        @Nullable
        Object at0;

        @Nullable
        Object at1;

        @Nullable
        Object at2;

        @Nullable
        Object at3;

        @Nullable
        Object at4;

        @Nullable
        Object at5;

        @Nullable
        Object at6;

        @Nullable
        Object at7;
    }

    SpawnCalls(Compilation unit) {
        super(unit);
    }

    static boolean isArguments(IrValue value) {
        return value instanceof VirtualObject object && object.type == Arguments.class;
    }

    /** The virtual array that an instruction makes, or null unless it is only filled and passed to a spawn. */
    @Nullable
    IrValue newArguments(AbstractInsnNode newArray, IrValue length) {
        MethodInsnNode call = flow.position().method().callThatTakes(newArray);
        if (call == null
                || !isSpawn(call)
                || !(((IrNode) length).constant instanceof Integer count && count <= MOST_COMPONENTS)
                || !(unit.objects.allocate(Arguments.class, flow.position()) instanceof VirtualObject array)) {
            return null;
        }
        unit.objects.set(array, Members.field(Arguments.class, "length", "I"), length);
        return array;
    }

    void store(VirtualObject array, IrValue index, IrValue value) {
        if (!(((IrNode) index).constant instanceof Integer at && at >= 0 && at < lengthOf(array))) {
            throw unit.objects.giveUp(array);
        }
        unit.objects.set(array, element(at), value);
    }

    IrValue translate(Invocation call, VirtualObject array) {
        if (!unit.types.isNeverNull(array)) {
            throw unit.objects.giveUp(array);
        }
        List<ComponentLayout> layouts = new ArrayList<>();
        List<List<IrNode>> fields = new ArrayList<>();
        for (int i = 0; i < lengthOf(array); i++) {
            IrValue component = unit.objects.get(array, element(i));
            layouts.add(layoutOf(component, array));
            fields.add(takeApartUnnoticed(layouts.get(i), component, array));
        }
        unit.types.checkNotNull(call.receiver());
        unit.calls.beforeUnknownCode();
        IrNode spawner = linker.support("spawnerOf", Effect.READ, unit.api, (IrNode) call.receiver());
        IrNode types =
                IrNode.object(layouts.stream().map(ComponentLayout::type).toArray(Class<?>[]::new), Class[].class);
        IrNode local = call.name().equals("spawn") ? IrNode.ZERO : IrNode.ONE;
        IrNode row = linker.own(DirectSpawner.class, "begin", Effect.CALL, spawner, types, local);
        for (int i = 0; i < layouts.size(); i++) {
            if (!layouts.get(i).isMarker()) {
                IrNode block = linker.own(DirectSpawner.class, "block", Effect.CALL, spawner, IrNode.number(i));
                storeFields(layouts.get(i), fields.get(i), block, row);
            }
        }
        return linker.own(DirectSpawner.class, "end", Effect.CALL, spawner);
    }

    private void storeFields(ComponentLayout layout, List<IrNode> fields, IrNode block, IrNode row) {
        for (LeafField leaf : layout.leaves()) {
            IrNode column = linker.own(ColumnBlock.class, "column", Effect.READ, block, IrNode.number(leaf.index()));
            unit.columns.store(linker.as(column, unit.columns.columnType(leaf)), row, fields.get(leaf.index()));
        }
    }

    private boolean isSpawn(MethodInsnNode call) {
        String world = unit.request.api().rowType().getPackageName().replace('.', '/') + "/World";
        return call.owner.equals(world) && SPAWNS.contains(call.name) && call.desc.equals("([Ljava/lang/Object;)J");
    }

    private ComponentLayout layoutOf(IrValue component, VirtualObject array) {
        Class<?> type = component instanceof VirtualObject object
                ? object.type
                : component instanceof IrNode node ? node.type : Object.class;
        if (!type.isRecord() || !unit.types.isNeverNull(component) || !unit.members.mayKeep(type)) {
            throw unit.objects.giveUp(array);
        }
        try {
            return ComponentLayout.of(type);
        } catch (IllegalArgumentException noComponent) {
            throw unit.objects.giveUp(array);
        }
    }

    /** The general path calls the accessors after its checks, so here they must neither do nor throw anything. */
    private List<IrNode> takeApartUnnoticed(ComponentLayout layout, IrValue component, VirtualObject array) {
        if (!hasPlainAccessors(layout.root())) {
            throw unit.objects.giveUp(array);
        }
        BasicBlock block = flow.path.block;
        boolean hadEffects = flow.hasEffects;
        flow.hasEffects = false;
        List<IrNode> fields;
        try {
            fields = unit.records.takeApart(layout, component);
        } catch (FlowBuilder.DeadEnd nestedNull) {
            throw unit.objects.giveUp(array);
        }
        if (flow.hasEffects || !block.equals(flow.path.block)) {
            throw unit.objects.giveUp(array);
        }
        flow.hasEffects = hadEffects;
        return fields;
    }

    /** A vector's accessors are JOML's own. A record's may be overridden, and change what no effect accounts for. */
    private boolean hasPlainAccessors(FieldTree part) {
        if (!(part instanceof FieldTree.Composite composite
                && composite.composition().type().isRecord())) {
            return true;
        }
        return composite.composition().accessors().stream()
                        .allMatch(accessor -> KnownCalls.onlyReturnsField(accessor, unit.files))
                && composite.parts().stream().allMatch(this::hasPlainAccessors);
    }

    private int lengthOf(VirtualObject array) {
        return ((IrNode) unit.objects.get(array, "length", int.class)).constant instanceof Integer length ? length : 0;
    }

    private static Field element(int index) {
        return Members.field(Arguments.class, "at" + index, Type.getDescriptor(Object.class));
    }
}
