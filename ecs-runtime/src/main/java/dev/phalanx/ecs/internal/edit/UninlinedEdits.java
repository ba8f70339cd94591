package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.internal.Failures;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Calls the {@link Editor}'s general path in a way that HotSpot cannot inline. A method of a mapper or handle that had
 * taken in all of that path would be too large to be inlined itself, and every record passed to it would be allocated.
 */
public final class UninlinedEdits {
    /** The elements of an array are no constants to HotSpot. */
    private static final MethodHandle[] METHODS = {
        find("beginSet", long.class),
        find("endSet", void.class),
        find("remove", boolean.class),
        find("placeToWrite", long.class, int.class),
        find("written", void.class)
    };

    private UninlinedEdits() {}

    public static long beginSet(Editor editor, long entity, Component component) {
        try {
            return (long) METHODS[0].invokeExact(editor, entity, component);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    public static void endSet(Editor editor, long entity, Component component) {
        try {
            METHODS[1].invokeExact(editor, entity, component);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    public static boolean remove(Editor editor, long entity, Component component) {
        try {
            return (boolean) METHODS[2].invokeExact(editor, entity, component);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    public static long placeToWrite(Editor editor, long entity, Component component, int leaf) {
        try {
            return (long) METHODS[3].invokeExact(editor, entity, component, leaf);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    public static void written(Editor editor, long entity, Component component) {
        try {
            METHODS[4].invokeExact(editor, entity, component);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    private static MethodHandle find(String name, Class<?> result, Class<?>... more) {
        try {
            return MethodHandles.lookup()
                    .findVirtual(
                            Editor.class,
                            name,
                            MethodType.methodType(result, long.class, Component.class)
                                    .appendParameterTypes(more));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot find Editor." + name, e);
        }
    }
}
