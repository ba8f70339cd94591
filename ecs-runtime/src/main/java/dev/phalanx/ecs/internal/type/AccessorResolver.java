package dev.phalanx.ecs.internal.type;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Finds the field that a method reference such as {@code Transform::x} names. */
public final class AccessorResolver {
    private AccessorResolver() {}

    public static String fieldName(ComponentLayout layout, Serializable getter) {
        SerializedLambda lambda = describe(getter);
        if (lambda != null && layout.type().isRecord()) {
            String called = isMethodOf(layout.type(), lambda.getImplClass(), lambda.getImplMethodSignature())
                    ? lambda.getImplMethodName()
                    : KotlinReferences.accessorName(getter.getClass(), lambda, layout.type());
            for (RecordComponent component : layout.type().getRecordComponents()) {
                if (component.getName().equals(called)) {
                    return component.getName();
                }
            }
        }
        throw new IllegalArgumentException("this getter is no accessor of " + layout.name()
                + ": pass a method reference to a field, or a path such as \"size.x\"; " + layout.listFields());
    }

    /** Whether a method, given by its class and descriptor as in bytecode, is the record's and takes nothing. */
    static boolean isMethodOf(Class<?> record, String owner, String descriptor) {
        return owner.replace('/', '.').equals(record.getName()) && descriptor.startsWith("()");
    }

    /** What a lambda says of itself, or null. */
    public static @Nullable SerializedLambda describe(Serializable getter) {
        if (getter.getClass().isHidden()) {
            try {
                Method replace = getter.getClass().getDeclaredMethod("writeReplace");
                if (replace.trySetAccessible() && replace.invoke(getter) instanceof SerializedLambda lambda) {
                    return lambda;
                }
            } catch (ReflectiveOperationException notOfTheJdk) {
                return askThroughStream(getter);
            }
        }
        return askThroughStream(getter);
    }

    /** This needs no reflective access of ours, but takes a millisecond for each lambda. */
    private static @Nullable SerializedLambda askThroughStream(Serializable getter) {
        try (Catcher catcher = new Catcher()) {
            catcher.writeObject(getter);
            return catcher.caught;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Catcher extends ObjectOutputStream {
        private @Nullable SerializedLambda caught;

        Catcher() throws IOException {
            super(OutputStream.nullOutputStream());
            enableReplaceObject(true);
        }

        @Override
        protected @Nullable Object replaceObject(Object object) {
            if (object instanceof SerializedLambda lambda) {
                caught = lambda;
            }
            return null;
        }
    }
}
