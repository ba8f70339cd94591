package dev.phalanx.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a builder has been told of one object and its children. A child's design is a copy that never changes. */
final class Design {
    final Map<Class<?>, Object> components = new LinkedHashMap<>();
    final Set<String> tags = new LinkedHashSet<>();
    final Set<Integer> flags = new LinkedHashSet<>();
    final Map<Attribute<?>, Object> attributes = new LinkedHashMap<>();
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
