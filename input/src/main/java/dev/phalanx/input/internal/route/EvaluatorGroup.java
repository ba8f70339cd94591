package dev.phalanx.input.internal.route;

import dev.phalanx.input.Bindings;
import dev.phalanx.input.internal.binding.CompiledBindings;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** The evaluators that have equal bindings. */
public final class EvaluatorGroup extends ListMember {
    final Bindings bindings;
    public final List<ActionEvaluator> evaluators = new ArrayList<>();

    /** By mask of sources, the evaluator that a new receiver may share if it is still blank. */
    final Int2ObjectMap<ActionEvaluator> shareable = new Int2ObjectOpenHashMap<>(1);

    CompiledBindings compiled;

    EvaluatorGroup(Bindings bindings, CompiledBindings compiled) {
        this.bindings = bindings;
        this.compiled = compiled;
    }
}
