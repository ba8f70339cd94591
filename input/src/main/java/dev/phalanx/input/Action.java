package dev.phalanx.input;

import java.util.LinkedHashSet;
import java.util.List;

/**
 * A name and what works it.
 *
 * @param set the name of the set that declared it, which it keeps when it is offered to a receiver of another
 */
record Action(String set, String name, ActionKind kind, List<Binding> bindings) {
    static final int MOST_BINDINGS = 64;

    Action {
        Bindings.requireName(set);
        Bindings.requireName(name);
        bindings = List.copyOf(new LinkedHashSet<>(bindings));
        if (bindings.size() > MOST_BINDINGS) {
            throw new IllegalArgumentException(
                    set + "." + name + " has " + bindings.size() + " bindings, but the limit is " + MOST_BINDINGS);
        }
        for (Binding binding : bindings) {
            if (!kind.takes(binding)) {
                throw new IllegalArgumentException(set + "." + name + " is " + kind.noun + ", so it cannot be bound to "
                        + binding.text()
                        + (kind == ActionKind.VECTOR ? "; give it a stick or keys(up, down, left, right)" : ""));
            }
        }
    }

    /** What names it in a bindings file, where spaces and letter case do not matter. */
    String key() {
        return BindingText.fold(set + "." + name);
    }

    Action boundTo(List<Binding> others) {
        return new Action(set, name, kind, others);
    }

    @Override
    public String toString() {
        return name + " = " + BindingText.format(bindings);
    }
}
