package dev.phalanx.ecs.internal.type;

import dev.phalanx.internal.Failures;
import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** How a record or a JOML vector is taken apart and put together. */
public record Composition(Class<?> type, List<Method> accessors, Constructor<?> constructor) {
    private static final Object[] NO_ARGUMENTS = {};

    private static final ClassValue<Optional<Composition>> KNOWN =
            ClassValues.of(type -> Optional.ofNullable(workOut(type)));

    /** Null for any other class. */
    public static @Nullable Composition of(Class<?> type) {
        return KNOWN.get(type).orElse(null);
    }

    public static Composition ofRecord(Class<?> record) {
        return KNOWN.get(record).orElseThrow();
    }

    /** The fields that a class itself declares for its instances. */
    public static List<Field> instanceFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
    }

    /** A value's fields, in a new array. */
    public @Nullable Object[] takeApart(Object value) {
        @Nullable Object[] parts = new Object[accessors.size()];
        for (int index = 0; index < parts.length; index++) {
            parts[index] = fieldOf(value, index);
        }
        return parts;
    }

    public @Nullable Object fieldOf(Object value, int index) {
        try {
            return accessors.get(index).invoke(value, NO_ARGUMENTS);
        } catch (ReflectiveOperationException e) {
            throw Failures.thrownBy(e);
        }
    }

    public Object build(@Nullable Object[] parts) {
        try {
            return constructor.newInstance(parts);
        } catch (ReflectiveOperationException e) {
            throw Failures.thrownBy(e);
        }
    }

    private static @Nullable Composition workOut(Class<?> type) {
        KeepRules.requireIntact(type);
        try {
            List<Method> accessors = new ArrayList<>();
            Class<?> built = vectorClassOf(type);
            if (built != null) {
                int size = built == Vector2f.class ? 2 : built == Vector3f.class ? 3 : 4;
                for (String axis : List.of("x", "y", "z", "w").subList(0, size)) {
                    accessors.add(type.getMethod(axis));
                }
            } else if (type.isRecord()) {
                built = type;
                for (RecordComponent component : type.getRecordComponents()) {
                    accessors.add(component.getAccessor());
                }
            } else {
                return null;
            }
            Class<?>[] parameters = new Class<?>[accessors.size()];
            for (int i = 0; i < parameters.length; i++) {
                parameters[i] = opened(accessors.get(i), type).getReturnType();
            }
            return new Composition(type, accessors, opened(built.getDeclaredConstructor(parameters), type));
        } catch (NoSuchMethodException e) {
            throw KeepRules.lacks(type, "the member " + e.getMessage());
        }
    }

    /** Whether a field is marked as an entity id. */
    public boolean isLink(int index) {
        Method accessor = accessors.get(index);
        boolean marked = type.isRecord()
                && (hasLinkMark(type.getRecordComponents()[index].getAnnotations())
                        || hasLinkMark(constructor.getParameterAnnotations()[index]));
        if (marked && accessor.getReturnType() != long.class) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + "." + accessor.getName() + " is marked @EntityId, so it must be a long, not "
                            + accessor.getReturnType().getSimpleName());
        }
        return marked;
    }

    /** Refuses a class whose marks would have no effect, as those of a Kotlin data class that is no record. */
    static void requireNoLinks(Class<?> plainClass) {
        boolean marked;
        try {
            marked = Arrays.stream(plainClass.getDeclaredConstructors())
                    .flatMap(constructor -> Arrays.stream(constructor.getParameterAnnotations()))
                    .anyMatch(Composition::hasLinkMark);
        } catch (NoClassDefFoundError inAConstructorThatIsNotUsed) {
            return;
        }
        if (marked) {
            throw new IllegalArgumentException(plainClass.getName() + " uses @EntityId, which works only in a record;"
                    + " in Kotlin, mark the data class @JvmRecord");
        }
    }

    // It goes by name, because the annotation is in the package above.
    private static boolean hasLinkMark(Annotation[] annotations) {
        for (Annotation annotation : annotations) {
            if (annotation.annotationType().getName().equals("dev.phalanx.ecs.EntityId")) {
                return true;
            }
        }
        return false;
    }

    /** Makes a member of a user's class callable, or tells which line their module lacks. */
    public static <T extends AccessibleObject> T opened(T member, Class<?> type) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException("cannot reach the " + (type.isRecord() ? "record " : "class ")
                    + type.getName() + "; " + adviceToOpen(type));
        }
        return member;
    }

    /** Which line the module of a user's class lacks. */
    public static String adviceToOpen(Class<?> type) {
        Module ours = Composition.class.getModule();
        return "add this line to the module-info.java of " + type.getModule().getName() + ": opens "
                + type.getPackageName() + (ours.isNamed() ? " to " + ours.getName() : "") + ";";
    }

    private static @Nullable Class<?> vectorClassOf(Class<?> type) {
        // JOML's classes are large, and naming one loads it.
        if (type.isPrimitive() || type.isRecord()) {
            return null;
        }
        if (type == Vector2f.class || type == Vector2fc.class) {
            return Vector2f.class;
        }
        if (type == Vector3f.class || type == Vector3fc.class) {
            return Vector3f.class;
        }
        return type == Quaternionf.class || type == Quaternionfc.class ? Quaternionf.class : null;
    }
}
