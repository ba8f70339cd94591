package dev.phalanx.ecs.state;

import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.ecs.internal.type.Composition;
import dev.phalanx.ecs.internal.value.ValueKind;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields of a record or a JOML vector that is held as one object: in a list, as a resource or as an event. */
public final class Form {
    private static final ClassValue<Optional<Form>> FORMS =
            ClassValues.of(type -> Optional.ofNullable(Composition.of(type)).map(Form::new));

    private final Composition composition;
    private final List<Field> fields;

    private Form(Composition composition) {
        this.composition = composition;
        fields = IntStream.range(0, composition.accessors().size())
                .mapToObj(index -> {
                    Method accessor = composition.accessors().get(index);
                    return new Field(
                            accessor.getName(),
                            accessor.getReturnType(),
                            accessor.getGenericReturnType(),
                            composition.isLink(index));
                })
                .toList();
    }

    /** How deep values may lie inside each other. A value that holds itself meets this limit. */
    public static int maxDepth() {
        return ValueKind.MAX_DEPTH;
    }

    /** The form of a class, or null if it is neither a record nor a vector. */
    public static @Nullable Form of(Class<?> type) {
        return FORMS.get(type).orElse(null);
    }

    /** The class of what {@link #build} makes. */
    public Class<?> builtType() {
        return composition.constructor().getDeclaringClass();
    }

    /** The fields, in order. */
    public List<Field> fields() {
        return fields;
    }

    /** A value's fields, in a new array. */
    public @Nullable Object[] takeApart(Object value) {
        return composition.takeApart(value);
    }

    /** Calls the constructor. */
    public Object build(@Nullable Object[] parts) {
        return composition.build(parts);
    }

    /**
     * One field.
     *
     * @param declared its type with any type arguments
     * @param isLink whether it is marked as an entity id
     */
    public record Field(String name, Class<?> type, Type declared, boolean isLink) {}
}
