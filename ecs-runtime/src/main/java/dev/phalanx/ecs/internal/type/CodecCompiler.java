package dev.phalanx.ecs.internal.type;

import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Composes the method handles that read and write one component class. */
public final class CodecCompiler {
    private static final MethodType WRITE = methodType(void.class, ColumnBlock.class, int.class, Object.class);

    private CodecCompiler() {}

    static RowCodec compile(Class<?> type, FieldTree root) {
        try {
            MethodHandle reader = reader(root).asType(methodType(Object.class, ColumnBlock.class, int.class));
            // The identity of Object is shared, and would remember this type and keep it from being unloaded.
            MethodHandle value = MethodHandles.identity(type).asType(methodType(type, Object.class));
            MethodHandle writer = writer(type, root, value, MethodHandles.empty(WRITE));
            return (RowCodec) ClassCopy.of(MethodHandles.lookup(), ConstantCodec.class, List.of(reader, writer, true))
                    .newInstance(reader, writer);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot compile a codec for " + type.getName(), e);
        }
    }

    /** Makes {@code (block, row) -> value}. */
    private static MethodHandle reader(FieldTree part) throws ReflectiveOperationException {
        if (part instanceof FieldTree.Composite composite) {
            int count = composite.parts().size();
            MethodHandle reader = dropArguments(composite.constructor(), count, ColumnBlock.class, int.class);
            for (int i = count - 1; i >= 0; i--) {
                reader = foldArguments(reader, i, reader(composite.parts().get(i)));
            }
            return reader;
        }
        LeafField leaf = ((FieldTree.Column) part).leaf();
        MethodHandle element =
                MethodHandles.arrayElementGetter(leaf.kind().element().arrayType());
        return filterArguments(element, 0, column(leaf)).asType(methodType(leaf.type(), ColumnBlock.class, int.class));
    }

    /**
     * Wraps {@code rest} so that it also writes this part. Each layer takes its value out before calling inwards and
     * stores it afterwards, so a null or a throwing accessor is met before any column has changed.
     */
    private static MethodHandle writer(Class<?> type, FieldTree part, MethodHandle value, MethodHandle rest)
            throws ReflectiveOperationException {
        if (part instanceof FieldTree.Composite composite) {
            MethodHandle present = composite.path().isEmpty() ? value : refusingNull(value, type, composite.path());
            MethodHandle writer = rest;
            for (int i = 0; i < composite.parts().size(); i++) {
                MethodHandle inner =
                        filterReturnValue(present, composite.accessors().get(i));
                writer = writer(type, composite.parts().get(i), inner, writer);
            }
            return writer;
        }
        LeafField leaf = ((FieldTree.Column) part).leaf();
        Class<?> element = leaf.kind().element();
        MethodHandle store = filterArguments(MethodHandles.arrayElementSetter(element.arrayType()), 0, column(leaf));
        MethodHandle restThenStore =
                foldArguments(dropArguments(store, 3, Object.class), dropArguments(rest, 2, element));
        return foldArguments(restThenStore, 2, value.asType(methodType(element, Object.class)));
    }

    /**
     * Makes {@code block -> column}. It calls a method, because the JIT would not hoist a field getter's load from a
     * loop.
     */
    private static MethodHandle column(LeafField leaf) throws ReflectiveOperationException {
        String method = leaf.kind().name().toLowerCase(Locale.ROOT) + "s";
        MethodType type = methodType(leaf.kind().element().arrayType(), int.class);
        return insertArguments(
                MethodHandles.lookup().findVirtual(ColumnBlock.class, method, type), 1, leaf.indexInKind());
    }

    private static MethodHandle refusingNull(MethodHandle value, Class<?> type, String path)
            throws ReflectiveOperationException {
        Class<?> nested = value.type().returnType();
        MethodHandle check = MethodHandles.lookup()
                .findStatic(CodecCompiler.class, "present", methodType(Object.class, Object.class, String.class));
        MethodHandle named = insertArguments(check, 1, type.getSimpleName() + "." + path);
        return filterReturnValue(value, named.asType(methodType(nested, nested)));
    }

    public static Object present(@Nullable Object value, String field) {
        if (value == null) {
            throw new IllegalArgumentException(
                    field + " is null, but a nested record or vector is stored field by field and must have a value");
        }
        return value;
    }
}
