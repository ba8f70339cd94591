package dev.phalanx.scene;

import dev.phalanx.ecs.TypeRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a builder has been told of one object and its children. A child's design is a copy that never changes. */
final class Design {
    final Map<Class<?>, Given> components = new LinkedHashMap<>();
    final Set<String> tags = new LinkedHashSet<>();
    final Set<Integer> flags = new LinkedHashSet<>();
    final Map<Attribute<?>, Given> attributes = new LinkedHashMap<>();
    final List<Supplier<? extends Behaviour>> behaviours = new ArrayList<>();
    final List<Design> children = new ArrayList<>();
    Placement placement = new Placement();

    @Nullable
    String name;

    @Nullable
    Integer state;

    @Nullable
    GameObject parent;

    Design copy() {
        Design copy = new Design();
        copy.components.putAll(components);
        copy.tags.addAll(tags);
        copy.flags.addAll(flags);
        copy.attributes.putAll(attributes);
        copy.behaviours.addAll(behaviours);
        copy.children.addAll(children);
        copy.placement = placement.copy();
        copy.name = name;
        copy.state = state;
        copy.parent = parent;
        return copy;
    }

    /** A component or an attribute's value. The first build gets the object itself, and each later one a copy. */
    static final class Given {
        boolean used;

        private final Object value;

        /** A copy from before the first object could change it, or null if it has none. */
        private @Nullable Object spare;

        Given(Object value) {
            this.value = value;
        }

        /** Returns the object itself. */
        Object keepSpare(TypeRules rules) {
            spare = rules.findCopy(value);
            return value;
        }

        /** Where there is no spare, the attempt to copy tells why. */
        Object copy(TypeRules rules) {
            return rules.copyOf(Objects.requireNonNullElse(spare, value));
        }
    }

    /** A behaviour that was given as an instance. */
    static final class Single implements Supplier<Behaviour> {
        boolean used;

        private final Behaviour behaviour;

        Single(Behaviour behaviour) {
            this.behaviour = behaviour;
        }

        @Override
        public Behaviour get() {
            if (used) {
                throw new IllegalStateException("behaviour " + behaviour.name()
                        + " was given as an instance, which is good for one build; give withBehaviour a supplier");
            }
            return behaviour;
        }
    }
}
