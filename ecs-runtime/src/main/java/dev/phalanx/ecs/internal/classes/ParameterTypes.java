package dev.phalanx.ecs.internal.classes;

import dev.phalanx.ecs.Each;
import dev.phalanx.ecs.internal.type.AccessorResolver;
import dev.phalanx.internal.ClassNames;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/** Finds the component types that the function of an {@link Each} takes. */
public final class ParameterTypes {
    private ParameterTypes() {}

    /** The first so many. */
    public static List<Class<?>> of(Serializable function, int count) {
        List<Class<?>> types = List.copyOf(declaredBy(function).subList(0, count));
        for (Class<?> type : types) {
            if (type == Object.class || type == Record.class) {
                throw new IllegalArgumentException("parameter " + (types.indexOf(type) + 1)
                        + " of this function names no component type; state each type, as in"
                        + " (Transform t, Velocity v, float delta) -> ...");
            }
            if (types.indexOf(type) != types.lastIndexOf(type)) {
                throw new IllegalArgumentException(
                        "this function takes " + ClassNames.of(type) + " twice, but an entity has one of each type");
            }
        }
        return types;
    }

    private static List<Class<?>> declaredBy(Serializable function) {
        SerializedLambda lambda = AccessorResolver.describe(function);
        if (lambda != null) {
            return Members.methodType(lambda.getInstantiatedMethodType(), function.getClass())
                    .parameterList();
        }
        List<Method> methods = Arrays.stream(function.getClass().getMethods())
                .filter(method -> method.getName().equals("apply") && !method.isBridge())
                .toList();
        if (methods.size() != 1) {
            throw new IllegalArgumentException(ClassNames.of(function.getClass())
                    + " has several methods named apply; pass a method reference to the one that is meant");
        }
        return List.of(methods.get(0).getParameterTypes());
    }
}
