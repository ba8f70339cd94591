package dev.phalanx.ecs.internal.type;

import dev.phalanx.internal.Failures;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * The pattern of which each component class gets a hidden copy. In a static final field a method handle is a constant
 * to the JIT, which then compiles it like hand-written code and can drop the record's allocation.
 */
final class ConstantCodec extends RowCodec {
    private static final MethodHandle READER = classData(0);
    private static final MethodHandle WRITER = classData(1);

    private static final boolean COPY = ClassCopy.constant(MethodHandles.lookup(), 2, Boolean.class, false);

    // For the original, which serves where classes cannot be copied.
    private final MethodHandle reader;
    private final MethodHandle writer;

    ConstantCodec(MethodHandle reader, MethodHandle writer) {
        this.reader = reader;
        this.writer = writer;
    }

    private static MethodHandle classData(int index) {
        return ClassCopy.constant(MethodHandles.lookup(), index, MethodHandle.class, MethodHandles.zero(void.class));
    }

    @Override
    public Object read(ColumnBlock block, int row) {
        try {
            return (Object) (COPY ? READER : reader).invokeExact(block, row);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    @Override
    public void write(ColumnBlock block, int row, Object value) {
        try {
            (COPY ? WRITER : writer).invokeExact(block, row, value);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }
}
