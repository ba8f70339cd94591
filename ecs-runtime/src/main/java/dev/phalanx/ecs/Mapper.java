package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.type.AccessorResolver;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes entire components of one type, and makes handles for their fields.
 *
 * <p>A field is named by a method reference such as {@code Transform::x}, or by a path such as {@code "size.x"}, which
 * also reaches into nested records and vectors. A wrong name or type fails when the handle is made.
 *
 * @param <T> the component type
 */
public abstract class Mapper<T> {

    final ComponentAccess owner;

    /** Whether it may add and remove. */
    boolean editsStructure;

    private final Class<T> type;

    Mapper(ComponentAccess owner, Class<T> type) {
        this.owner = owner;
        this.type = type;
    }

    /** The component type. */
    public final Class<T> type() {
        return type;
    }

    /** The row's component; throws if it has none. */
    public abstract T get(Row row);

    /** The entity's component; throws if it has none. */
    public abstract T get(long entity);

    /** The component that the row's entity has now, or null. */
    public abstract @Nullable T find(Row row);

    /** The entity's component, or null. */
    public abstract @Nullable T find(long entity);

    /** Whether the row's entity has the component now. */
    public abstract boolean has(Row row);

    /** Whether the entity is alive and has the component. */
    public abstract boolean has(long entity);

    /** Whether the chunk has columns for the component, which is then so for all of its rows. Markers have none. */
    public final boolean hasColumns(Chunk chunk) {
        return owner.component.findBlock(chunk.tableFor(owner.editor.store, owner).id) != null;
    }

    /** Adds or replaces the row's component. In parallel work it only replaces. */
    public abstract void set(Row row, T value);

    /** Adds or replaces the entity's component. In parallel work it only replaces. */
    public abstract void set(long entity, T value);

    /** Removes the row's component, and returns whether it had one. */
    public abstract boolean remove(Row row);

    /** Removes the entity's component, and returns whether it had one. */
    public abstract boolean remove(long entity);

    /** The handle of a {@code boolean} field, by its path. */
    public final BooleanField booleanField(String path) {
        return (BooleanField) owner.handle(path, boolean.class, BooleanField::new);
    }

    /** The handle of a {@code boolean} field, by a method reference to its accessor. */
    public final BooleanField booleanField(BooleanField.Getter<T> accessor) {
        return booleanField(nameOf(accessor));
    }

    /** The handle of a {@code byte} field, by its path. */
    public final ByteField byteField(String path) {
        return (ByteField) owner.handle(path, byte.class, ByteField::new);
    }

    /** The handle of a {@code byte} field, by a method reference to its accessor. */
    public final ByteField byteField(ByteField.Getter<T> accessor) {
        return byteField(nameOf(accessor));
    }

    /** The handle of a {@code short} field, by its path. */
    public final ShortField shortField(String path) {
        return (ShortField) owner.handle(path, short.class, ShortField::new);
    }

    /** The handle of a {@code short} field, by a method reference to its accessor. */
    public final ShortField shortField(ShortField.Getter<T> accessor) {
        return shortField(nameOf(accessor));
    }

    /** The handle of a {@code char} field, by its path. */
    public final CharField charField(String path) {
        return (CharField) owner.handle(path, char.class, CharField::new);
    }

    /** The handle of a {@code char} field, by a method reference to its accessor. */
    public final CharField charField(CharField.Getter<T> accessor) {
        return charField(nameOf(accessor));
    }

    /** The handle of an {@code int} field, by its path. */
    public final IntField intField(String path) {
        return (IntField) owner.handle(path, int.class, IntField::new);
    }

    /** The handle of an {@code int} field, by a method reference to its accessor. */
    public final IntField intField(IntField.Getter<T> accessor) {
        return intField(nameOf(accessor));
    }

    /** The handle of a {@code long} field, by its path. */
    public final LongField longField(String path) {
        return (LongField) owner.handle(path, long.class, LongField::new);
    }

    /** The handle of a {@code long} field, by a method reference to its accessor. */
    public final LongField longField(LongField.Getter<T> accessor) {
        return longField(nameOf(accessor));
    }

    /** The handle of a {@code float} field, by its path. */
    public final FloatField floatField(String path) {
        return (FloatField) owner.handle(path, float.class, FloatField::new);
    }

    /** The handle of a {@code float} field, by a method reference to its accessor. */
    public final FloatField floatField(FloatField.Getter<T> accessor) {
        return floatField(nameOf(accessor));
    }

    /** The handle of a {@code double} field, by its path. */
    public final DoubleField doubleField(String path) {
        return (DoubleField) owner.handle(path, double.class, DoubleField::new);
    }

    /** The handle of a {@code double} field, by a method reference to its accessor. */
    public final DoubleField doubleField(DoubleField.Getter<T> accessor) {
        return doubleField(nameOf(accessor));
    }

    /** The handle of any other field, by its path and its declared class. */
    @SuppressWarnings("unchecked") // the field's class is checked
    public final <V> RefField<V> refField(String path, Class<V> fieldType) {
        if (fieldType.isPrimitive()) {
            throw new IllegalArgumentException(type.getSimpleName() + "." + path + " cannot have a RefField of "
                    + fieldType + "; use " + fieldType + "Field");
        }
        return (RefField<V>) owner.handle(path, fieldType, RefField::new);
    }

    /** The handle of any other field, by a method reference to its accessor. */
    @SuppressWarnings("unchecked") // the accessor gives a V
    public final <V> RefField<V> refField(RefField.Getter<T, V> accessor) {
        String path = nameOf(accessor);
        return (RefField<V>) refField(path, owner.component.layout.leaf(path).type());
    }

    @Override
    public final String toString() {
        return "Mapper[" + owner.component.name() + "]";
    }

    /** Comes when its system has taken the world. */
    abstract void reviewAccess();

    private String nameOf(Serializable accessor) {
        return AccessorResolver.fieldName(
                owner.component.layout, Objects.requireNonNull(accessor, "the accessor is null"));
    }
}
