package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassFiles;
import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps objects in local variables for as long as nobody can tell. A record that leaves the body is built at that
 * point, once. Any other object that leaves it is allocated where the code says, in the next attempt.
 */
final class VirtualObjects extends CompilationPart {
    private record StaysVirtual(Object site) {}

    private record ViewOf(IrNode record) {}

    VirtualObjects(Compilation unit) {
        super(unit);
    }

    /** Translates {@code new}. */
    IrValue allocate(Class<?> type, Object site) {
        unit.fields.initialise(type);
        if (!unit.assumptions.holds(new StaysVirtual(site)) || !isPlain(type)) {
            return new IrValue.Unconstructed(site);
        }
        VirtualObject object = new VirtualObject(type);
        object.sites.add(site);
        object.rebuildable = false;
        flow.path.objects.put(object, object.initialSlots());
        return object;
    }

    /** Follows a constructor, and learns whether it could be run again unnoticed. */
    void construct(VirtualObject object, Invocation call, Runnable constructor) {
        if (!object.type.isRecord() || !call.type().equals(canonicalConstructor(object.type))) {
            constructor.run();
            return;
        }
        boolean onOtherPaths = object.rebuildable;
        Object memoryUse = flow.path.memoryUse;
        object.rebuildable = false;
        constructor.run();
        object.rebuildable =
                flow.path.memoryUse.equals(memoryUse) && componentsOf(object).equals(call.afterReceiver());
        // Paths that parted while the arguments were worked out each come here.
        if (object.constructed && object.rebuildable != onOtherPaths) {
            throw giveUp(object);
        }
        object.constructed = true;
    }

    IrValue get(VirtualObject object, Field field) {
        noteUse(field);
        return flow.path.slot(object, object.slotOf(field));
    }

    IrValue get(VirtualObject object, String name, Class<?> type) {
        return get(object, Members.field(object.type, name, type.descriptorString()));
    }

    void set(VirtualObject object, Field field, IrValue value) {
        if (object.aliases != null) {
            throw giveUp(object);
        }
        noteUse(field);
        flow.path.setSlot(object, object.slotOf(field), value);
    }

    /** A node that is zero or null exactly where a reference is null. */
    IrNode presenceOf(IrValue reference) {
        if (reference instanceof VirtualObject object) {
            return (IrNode) flow.path.slot(object, VirtualObject.PRESENT);
        }
        return reference instanceof IrNode node ? node : IrNode.ONE;
    }

    /** Whether two references are to one object, where one is virtual and that can be told; otherwise null. */
    @Nullable
    Boolean decideIdentity(IrValue left, IrValue right) {
        if (left instanceof VirtualObject && left.equals(right)) {
            return true;
        }
        for (IrValue either : List.of(left, right)) {
            if (either instanceof VirtualObject object && isUnshared(object)) {
                object.comparedAsUnshared = true;
                return false;
            }
        }
        return null;
    }

    /** The value as other code must see it. */
    IrNode real(IrValue value) {
        if (value instanceof VirtualObject object) {
            return build(object);
        }
        if (value == Special.ROW) {
            return unit.rows.realRow();
        }
        if (value instanceof IrNode node) {
            return node;
        }
        throw new NotCompilable("it uses an object that is not constructed yet");
    }

    List<IrNode> real(List<IrValue> values) {
        return values.stream().map(this::real).toList();
    }

    /** A real record, or null, as a virtual one, so that a join with virtual ones need not build those. */
    IrValue viewOf(IrNode record) {
        IrValue known = flow.path.terms.get(new ViewOf(record));
        if (known != null) {
            return known;
        }
        IrValue view = unit.joiner.choose(record, () -> viewOfPresent(record), () -> IrNode.NULL);
        flow.path.terms.put(new ViewOf(record), view);
        return view;
    }

    /** Notes that a reference stands for another after a join. {@code shared} says that it is not the only one. */
    void noteSuccessor(VirtualObject successor, VirtualObject original, boolean shared) {
        successor.sites.addAll(original.sites);
        successor.rebuildable &= original.rebuildable;
        if (shared || original.aliases != null) {
            Set<VirtualObject> all = new LinkedHashSet<>(aliasesOf(successor));
            all.addAll(aliasesOf(original));
            all.forEach(alias -> alias.aliases = all);
            requireOneIdentity(successor);
        }
    }

    /** Has the object, and any that it may be, allocated for real in the next attempt. */
    RuntimeException giveUp(VirtualObject object) {
        return unit.assumptions.retract(aliasesOf(object).stream()
                .flatMap(alias -> alias.sites.stream())
                .map(StaysVirtual::new)
                .toArray());
    }

    /** Comes at a jump back in a loop, where what one round has done to an older object may show in the next. */
    void requireSameInEveryRound(VirtualObject older, List<VirtualObject> allOlder) {
        if (older.aliases != null
                && (older.comparedAsUnshared
                        || older.aliases.stream().anyMatch(alias -> alias.escapes && !allOlder.contains(alias)))) {
            throw giveUp(older);
        }
    }

    /** A field that can be assigned would be memory if the object were real. */
    private void noteUse(Field field) {
        if (!Modifier.isFinal(field.getModifiers())) {
            flow.path.memoryUse = new Object();
        }
    }

    /** Whether this is the only reference there is to some object. */
    private boolean isUnshared(VirtualObject object) {
        return object.aliases == null
                && unit.types.isNeverNull(object)
                && flow.path.slot(object, VirtualObject.BUILT).equals(IrNode.ZERO);
    }

    private IrNode build(VirtualObject object) {
        IrNode built = (IrNode) flow.path.slot(object, VirtualObject.BUILT);
        if (!built.equals(IrNode.ONE)) {
            if (!object.rebuildable) {
                throw giveUp(object);
            }
            object.escapes = true;
            requireOneIdentity(object);
            IrValue real = unit.joiner.choose(built, () -> flow.path.slot(object, VirtualObject.REAL), () -> {
                List<IrNode> fields = real(componentsOf(object));
                return linker.construct(
                        object.type, object.type, canonicalConstructor(object.type), Effect.PURE, fields);
            });
            flow.path.setSlot(object, VirtualObject.BUILT, IrNode.ONE);
            flow.path.setSlot(object, VirtualObject.REAL, real);
        }
        return (IrNode) flow.path.slot(object, VirtualObject.REAL);
    }

    /** Two references that may be to one object would each build their own, and {@code ==} could tell. */
    private void requireOneIdentity(VirtualObject object) {
        if (aliasesOf(object).stream().filter(alias -> alias.escapes).count() > 1) {
            throw giveUp(object);
        }
    }

    private VirtualObject viewOfPresent(IrNode record) {
        VirtualObject view = new VirtualObject(record.type);
        IrValue[] slots = view.initialSlots();
        slots[VirtualObject.BUILT] = IrNode.ONE;
        slots[VirtualObject.REAL] = record;
        for (Field field : view.fields) {
            slots[view.slotOf(field)] = linker.getField(field, Effect.PURE, List.of(record));
        }
        flow.path.objects.put(view, slots);
        return view;
    }

    private List<IrValue> componentsOf(VirtualObject record) {
        return Arrays.stream(record.type.getRecordComponents())
                .map(part -> get(record, part.getName(), part.getType()))
                .toList();
    }

    private static Set<VirtualObject> aliasesOf(VirtualObject object) {
        return Objects.requireNonNullElse(object.aliases, Set.of(object));
    }

    private static MethodType canonicalConstructor(Class<?> record) {
        Stream<Class<?>> types = Arrays.stream(record.getRecordComponents()).map(RecordComponent::getType);
        return MethodType.methodType(void.class, types.toList());
    }

    /** Whether all of a class's state is in fields that the compiler can see, and no finaliser waits for it. */
    private boolean isPlain(Class<?> type) {
        Class<?> level = type;
        while (!ClassFiles.isOfJdk(level)) {
            if (unit.files.mayDeclare(level, "finalize")) {
                return false;
            }
            level = level.getSuperclass();
        }
        return level != type && (level == Object.class || level == Record.class);
    }
}
