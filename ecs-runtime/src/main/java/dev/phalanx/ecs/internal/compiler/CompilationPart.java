package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.FlowBuilder;
import dev.phalanx.ecs.internal.codegen.Linker;

/** One of the translators of a {@link Compilation}, which all add to the same flow. */
abstract class CompilationPart {
    final Compilation unit;
    final FlowBuilder flow;
    final Linker linker;

    CompilationPart(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
        linker = unit.linker;
    }
}
