package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Recipe;
import dev.phalanx.ecs.internal.store.Label;
import dev.phalanx.ecs.internal.type.Layout;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A ready-made entity: components, tags, flags, a state and child templates. It is immutable and belongs to no
 * world. Spawning from one is the fastest way to make entities, and allocates nothing.
 *
 * <pre>{@code
 * Template orc = Template.of(new Health(10), new Velocity(0, 0)).with(Body.class, physics::newBody);
 * }</pre>
 */
public final class Template {
    private static final Template EMPTY = new Template(Map.of(), Set.of(), List.of());

    /** By type, a record or a supplier. */
    final Map<Class<?>, Object> components;

    final Set<Label> labels;
    final List<Template> children;

    private Template(Map<Class<?>, Object> components, Set<Label> labels, List<Template> children) {
        this.labels = labels;
        this.components = components;
        this.children = children;
    }

    /** A template of records, at most one of each type. */
    public static Template of(Object... components) {
        Template template = EMPTY;
        for (Object component : components) {
            Template longer = template.with(component);
            if (longer.components.size() == template.components.size()) {
                throw Recipe.twoOfAType(component.getClass().getSimpleName());
            }
            template = longer;
        }
        return template;
    }

    /** A copy with this record added, or in place of the one of its type. */
    public Template with(Object component) {
        Class<?> type = Spawning.classOf(component);
        Layout layout = Layout.of(type);
        if (!type.isRecord() && !type.isEnum()) {
            throw new IllegalArgumentException(
                    layout.name() + " is no record, so all entities of a template would share one instance;"
                            + " pass a supplier: template.with(type, supplier)");
        }
        return put(type, layout.withLinks(layout.copyOf(component), link -> {
            if (link < 0) {
                throw new IllegalArgumentException(
                        "a template cannot hold the link " + link + " in its " + layout.name()
                                + ": that is no entity id; give a placeholder to commands().set,"
                                + " and use Entity.NONE for no entity");
            }
            return link;
        }));
    }

    /** A copy that asks the supplier for this component at each spawn. */
    public <T> Template with(Class<T> type, Supplier<? extends T> supplier) {
        return put(type, new Supplied(type, Objects.requireNonNull(supplier, "the supplier is null")));
    }

    /** A copy whose entities have this tag. */
    public Template withTag(String tag) {
        return put(Label.tag(tag));
    }

    /** A copy whose entities have this flag, from 1 to 128. */
    public Template withFlag(int flag) {
        return put(Label.flag(flag));
    }

    /** A copy whose entities start in this state. */
    public Template withState(int state) {
        return put(Label.state(state));
    }

    /** A copy that also spawns this child, after the earlier ones. */
    public Template withChild(Template child) {
        return new Template(
                components,
                labels,
                Stream.concat(children.stream(), Stream.of(Objects.requireNonNull(child, "the child is null")))
                        .toList());
    }

    /** Its own records, in a new list. Components that come from suppliers are left out. */
    public List<Object> records() {
        return components.values().stream()
                .filter(component -> !(component instanceof Supplied))
                .map(component -> Layout.of(Spawning.classOf(component)).copyOf(component))
                .toList();
    }

    /** The templates of its children. */
    public List<Template> children() {
        return children;
    }

    private Template put(Label label) {
        Set<Label> more = new LinkedHashSet<>(labels);
        more.removeIf(old -> old.sort() == Label.Sort.STATE && label.sort() == Label.Sort.STATE);
        if (!label.isDefaultState()) {
            more.add(label);
        }
        return new Template(components, more, children);
    }

    private Template put(Class<?> type, Object value) {
        Map<Class<?>, Object> more = new LinkedHashMap<>(components);
        more.put(type, value);
        return new Template(more, labels, children);
    }

    @Override
    public String toString() {
        return "Template" + components.values() + (labels.isEmpty() ? "" : " with " + labels)
                + (children.isEmpty() ? "" : " with children " + children);
    }

    /** Stands for a component that is made anew for each entity. */
    record Supplied(Class<?> type, Supplier<?> supplier) {
        Object get() {
            Object value = supplier.get();
            if (!type.isInstance(value)) {
                throw new IllegalArgumentException(
                        "a template's supplier of " + type.getSimpleName() + " gave " + value);
            }
            return value;
        }
    }
}
