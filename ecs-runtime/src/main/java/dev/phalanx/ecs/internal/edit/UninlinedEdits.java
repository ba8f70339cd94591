package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EditFastPath;

/**
 * Calls the longer parts of an edit in a way that HotSpot does not inline. A method of a mapper or handle that had
 * taken them in would be too large to be inlined itself, and every record passed to it would be allocated.
 */
public final class UninlinedEdits {
    private UninlinedEdits() {}

    public static long beginSet(Editor editor, long entity, Component component) {
        return Barrier.beginSet(editor, entity, component);
    }

    public static void endSet(Editor editor, long entity, Component component) {
        Barrier.endSet(editor, entity, component);
    }

    public static void add(EditFastPath fastPath, int row, long entity) {
        Barrier.add(fastPath, row, entity);
    }

    public static boolean remove(Editor editor, long entity, Component component) {
        return Barrier.remove(editor, entity, component);
    }

    public static long placeToWrite(Editor editor, long entity, Component component, int leaf) {
        return Barrier.placeToWrite(editor, entity, component, leaf);
    }

    public static void written(Editor editor, long entity, Component component) {
        Barrier.written(editor, entity, component);
    }

    /**
     * It is never thrown. HotSpot inlines a method of an exception only into its direct caller, and those are the
     * methods above. Unlike a call through a method handle, this adds only one instruction to the code that makes it.
     */
    private static final class Barrier extends Exception {
        private static final long serialVersionUID = 1;

        static long beginSet(Editor editor, long entity, Component component) {
            return editor.beginSet(entity, component);
        }

        static void endSet(Editor editor, long entity, Component component) {
            editor.endSet(entity, component);
        }

        static void add(EditFastPath fastPath, int row, long entity) {
            fastPath.add(row, entity);
        }

        static boolean remove(Editor editor, long entity, Component component) {
            return editor.remove(entity, component);
        }

        static long placeToWrite(Editor editor, long entity, Component component, int leaf) {
            return editor.placeToWrite(entity, component, leaf);
        }

        static void written(Editor editor, long entity, Component component) {
            editor.written(entity, component);
        }
    }
}
