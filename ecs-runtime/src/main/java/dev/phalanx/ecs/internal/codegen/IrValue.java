package dev.phalanx.ecs.internal.codegen;

/** What the compiler knows of a local variable or an operand. */
public sealed interface IrValue extends org.objectweb.asm.tree.analysis.Value
        permits IrNode, VirtualObject, IrValue.Special, IrValue.Unconstructed {
    @Override
    default int getSize() {
        return 1;
    }

    enum Special implements IrValue {
        /** The result of a void method, or a variable that is never read again. */
        NONE,
        /** The row that is being visited. */
        ROW
    }

    /** A real object between its {@code new} and its constructor. */
    record Unconstructed(Object site) implements IrValue {}
}
