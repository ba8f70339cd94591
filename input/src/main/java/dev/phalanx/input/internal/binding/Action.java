package dev.phalanx.input.internal.binding;

import dev.phalanx.input.Binding;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A name and what works it.
 *
 * @param set the name of the set that declared it, which it keeps when it is offered to a receiver of another
 */
public record Action(String set, String name, ActionType kind, List<Binding> bindings) {
    private static final int MOST_BINDINGS = 64;
    private static final int LONGEST_NAME = 200;
    private static final Pattern FORBIDDEN = Pattern.compile("[=#\\p{Cc}\\p{Cs}\\v]");

    public Action {
        requireName(set);
        requireName(name);
        bindings = List.copyOf(new LinkedHashSet<>(bindings));
        if (bindings.size() > MOST_BINDINGS) {
            throw new IllegalArgumentException(
                    set + "." + name + " has " + bindings.size() + " bindings, but the limit is " + MOST_BINDINGS);
        }
        for (Binding binding : bindings) {
            if (!kind.takes(binding)) {
                throw new IllegalArgumentException(set + "." + name + " is " + kind.noun + ", so it cannot be bound to "
                        + binding.text()
                        + (kind == ActionType.VECTOR ? "; give it a stick or keys(up, down, left, right)" : ""));
            }
        }
    }

    public static String requireName(String name) {
        Objects.requireNonNull(name, "the name is null");
        if (name.length() > LONGEST_NAME
                || BindingText.fold(name).isEmpty()
                || FORBIDDEN.matcher(name).find()) {
            throw new IllegalArgumentException(BindingText.quote(name) + " cannot name bindings or an action: a name is"
                    + " not blank, has at most " + LONGEST_NAME + " characters, and has no =, # or line break");
        }
        return name;
    }

    /** What names it in a bindings file, where spaces and letter case do not matter. */
    public String key() {
        return BindingText.fold(set + "." + name);
    }

    public Action boundTo(List<Binding> others) {
        return new Action(set, name, kind, others);
    }

    @Override
    public String toString() {
        return name + " = " + BindingText.format(bindings);
    }
}
