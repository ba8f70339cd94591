package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.classes.ClassFiles;
import dev.phalanx.ecs.internal.type.Composition;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A reference to an object that has not been allocated. Each {@link FlowPath} holds the values of its slots. */
public final class VirtualObject implements IrValue {
    /** Zero where the reference is null. */
    public static final int PRESENT = 0;

    /** Whether the real object has been built, and is in {@link #REAL}. */
    public static final int BUILT = 1;

    public static final int REAL = 2;
    private static final int FIRST_FIELD = 3;

    public final Class<?> type;
    public final List<Field> fields = new ArrayList<>();

    /** The places that make it, or that make any object which it stands for after a join. */
    public final Set<Object> sites = new LinkedHashSet<>();

    /** Whether it is a record whose constructor can be run again, later, with nobody able to tell. */
    public boolean rebuildable;

    public boolean constructed;

    /** Whether {@code ==} has been decided on the ground that no other reference is to this object. */
    public boolean comparedAsUnshared;

    /** Whether a path builds it for real. */
    public boolean escapes;

    /** The references that may be to the same object as this one, itself included; null if there is no other. */
    public @Nullable Set<VirtualObject> aliases;

    public VirtualObject(Class<?> type) {
        this.type = type;
        rebuildable = type.isRecord();
        for (Class<?> level = type; !ClassFiles.isOfJdk(level); level = level.getSuperclass()) {
            fields.addAll(Composition.instanceFields(level));
        }
    }

    /** What a slot holds on a path where the reference is null. Null counts as built already. */
    public static IrValue slotOfNull(int slot) {
        return switch (slot) {
            case PRESENT -> IrNode.ZERO;
            case BUILT -> IrNode.ONE;
            case REAL -> IrNode.NULL;
            default -> Special.NONE;
        };
    }

    public int slotCount() {
        return FIRST_FIELD + fields.size();
    }

    public int slotOf(Field field) {
        return FIRST_FIELD + fields.indexOf(field);
    }

    /** Whether a slot can get another value once the object is constructed. */
    public boolean mayChange(int slot) {
        return slot < FIRST_FIELD
                ? slot != PRESENT && rebuildable
                : !Modifier.isFinal(fields.get(slot - FIRST_FIELD).getModifiers());
    }

    public IrValue[] initialSlots() {
        List<IrValue> slots = new ArrayList<>(List.of(IrNode.ONE, IrNode.ZERO, IrNode.NULL));
        fields.forEach(field -> slots.add(IrNode.zeroOf(field.getType())));
        return slots.toArray(IrValue[]::new);
    }
}
