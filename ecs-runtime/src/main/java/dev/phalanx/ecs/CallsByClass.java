package dev.phalanx.ecs;

import static java.lang.invoke.MethodType.methodType;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.ConstantsByClass;
import dev.phalanx.internal.Failures;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * Leads from the class in a call such as {@code world.get(id, Health.class)} to that type's own copy of {@link
 * SpecialisedMapper}, once the type is in heavy use.
 *
 * <p>Where the caller names the class, HotSpot works out the record and its handles while it compiles, and inlines the
 * copy. Elsewhere it can inline nothing behind a handle, so the world's methods stay small enough to be inlined.
 */
record CallsByClass(
        MethodHandle get,
        MethodHandle find,
        MethodHandle has,
        MethodHandle set,
        MethodHandle remove,
        MethodHandle read) {
    private static final ConstantsByClass BY_TYPE = new ConstantsByClass(in(SpecialisedMapper.class));
    private static final MethodHandle LOOK_UP = BY_TYPE.lookUp();

    static CallsByClass of(Class<?> type) {
        try {
            return (CallsByClass) (Object) LOOK_UP.invokeExact(type);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    static void specialise(Class<?> type) {
        if (OpenFastPaths.ENABLED) {
            BY_TYPE.offer(type, key -> in(ComponentAccess.mapperClassOf(key)));
        }
    }

    Object get(Editor editor, long entity, Class<?> type) {
        try {
            return (Object) get.invokeExact(editor, entity, type);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    @Nullable
    Object find(Editor editor, long entity, Class<?> type) {
        try {
            return (Object) find.invokeExact(editor, entity, type);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    boolean has(Editor editor, long entity, Class<?> type) {
        try {
            return (boolean) has.invokeExact(editor, entity, type);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    void set(Editor editor, long entity, Class<?> type, Object value) {
        try {
            set.invokeExact(editor, entity, type, value);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    boolean remove(Editor editor, long entity, Class<?> type) {
        try {
            return (boolean) remove.invokeExact(editor, entity, type);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    Object read(Component component, int row, ColumnBlock block) {
        try {
            return (Object) read.invokeExact(component, row, block);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    private static CallsByClass in(Class<?> mapperClass) {
        return new CallsByClass(
                method(mapperClass, "getByClass", Object.class),
                method(mapperClass, "findByClass", Object.class),
                method(mapperClass, "hasByClass", boolean.class),
                method(mapperClass, "setByClass", void.class, Object.class),
                method(mapperClass, "removeByClass", boolean.class),
                findStatic(
                        mapperClass,
                        "readByClass",
                        methodType(Object.class, Component.class, int.class, ColumnBlock.class)));
    }

    private static MethodHandle method(Class<?> owner, String name, Class<?> result, Class<?>... more) {
        return findStatic(
                owner,
                name,
                methodType(result, Editor.class, long.class, Class.class).appendParameterTypes(more));
    }

    private static MethodHandle findStatic(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.lookup().findStatic(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot find " + name + " in " + owner.getName(), e);
        }
    }
}
