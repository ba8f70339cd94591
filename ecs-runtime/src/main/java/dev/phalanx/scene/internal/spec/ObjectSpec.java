package dev.phalanx.scene.internal.spec;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a builder has been given for one object and its children. A child's spec is a copy that never changes. */
public final class ObjectSpec {
    public final Map<Class<?>, ValueSource> components = new LinkedHashMap<>();
    public final Set<String> tags = new LinkedHashSet<>();
    public final Set<Integer> flags = new LinkedHashSet<>();
    public final Map<Attribute<?>, ValueSource> attributes = new LinkedHashMap<>();
    public final List<Supplier<? extends Behaviour>> behaviours = new ArrayList<>();
    public final List<ObjectSpec> children = new ArrayList<>();
    public TransformSpec transform = new TransformSpec();

    public @Nullable String name;

    public @Nullable Integer state;

    public @Nullable GameObject parent;

    public ObjectSpec copy() {
        ObjectSpec copy = new ObjectSpec();
        copy.components.putAll(components);
        copy.tags.addAll(tags);
        copy.flags.addAll(flags);
        copy.attributes.putAll(attributes);
        copy.behaviours.addAll(behaviours);
        copy.children.addAll(children);
        copy.transform = transform.copy();
        copy.name = name;
        copy.state = state;
        copy.parent = parent;
        return copy;
    }

    /** A component or an attribute's value. The first build gets the object itself, and each later one a copy. */
    public static final class ValueSource {
        public boolean used;

        private final Object value;

        /** A copy from before the first object could change it, or null if it has none. */
        private @Nullable Object spare;

        public ValueSource(Object value) {
            this.value = value;
        }

        /** Returns the object itself. */
        public Object keepSpare(TypeRules rules) {
            spare = rules.findCopy(value);
            return value;
        }

        /** Where there is no spare, the attempt to copy tells why. */
        public Object copy(TypeRules rules) {
            return rules.copyOf(Objects.requireNonNullElse(spare, value));
        }
    }

    /** A behaviour that was given as an instance. */
    public static final class SingleBehaviour implements Supplier<Behaviour> {
        public boolean used;

        private final Behaviour behaviour;

        public SingleBehaviour(Behaviour behaviour) {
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
