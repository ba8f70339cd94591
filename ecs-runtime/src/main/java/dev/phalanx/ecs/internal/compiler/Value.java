package dev.phalanx.ecs.internal.compiler;

/** What the compiler knows of a local variable or an operand. */
sealed interface Value extends org.objectweb.asm.tree.analysis.Value
        permits Node, VirtualObject, Value.Special, Value.Unconstructed {
    @Override
    default int getSize() {
        return 1;
    }

    enum Special implements Value {
        /** The result of a void method, or a variable that is never read again. */
        NONE,
        /** The row that is being visited. */
        ROW
    }

    /** A real object between its {@code new} and its constructor. */
    record Unconstructed(Object site) implements Value {}
}
