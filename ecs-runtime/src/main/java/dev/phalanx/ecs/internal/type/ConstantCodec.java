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

    private static MethodHandle classData(int index) {
        return ClassCopy.constant(MethodHandles.lookup(), index, MethodHandle.class, MethodHandles.zero(void.class));
    }

    @Override
    public Object read(Block block, int row) {
        try {
            return (Object) READER.invokeExact(block, row);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    @Override
    public void write(Block block, int row, Object value) {
        try {
            WRITER.invokeExact(block, row, value);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }
}
