package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.spawn.ResolvedTemplate;
import dev.phalanx.ecs.internal.spawn.SpawnLayout;
import dev.phalanx.ecs.internal.spawn.TemplateSpawner;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.value.TypePolicy;
import dev.phalanx.ecs.internal.value.ValueCopier;
import dev.phalanx.ecs.internal.value.ValueLinks;
import dev.phalanx.ecs.internal.value.ValueTypes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A ready-made entity: components, tags, flags, a state and child templates. It is immutable and belongs to no
 * world. Spawning from one is the fastest way to make entities. Each entity gets its own copy of the arrays,
 * collections and other mutable objects in its records; without any, a spawn allocates nothing.
 *
 * <pre>{@code
 * Template orc = Template.of(new Health(10), new Velocity(0, 0)).with(Body.class, physics::newBody);
 * }</pre>
 */
public final class Template {
    /** How many descendants its text shows. */
    private static final int MOST_DESCRIBED = 100;

    private static final ValueTypes TYPES = new ValueTypes(new TypePolicy() {
        @Override
        public boolean isShared(Class<?> type) {
            return TypeRules.isMarkedShared(type);
        }
    });

    private static final Template EMPTY = new Template(Map.of(), Set.of(), null);

    /** By type, a record or a supplier. */
    private final Map<Class<?>, Object> components;

    private final Set<BitLabel> labels;
    private final @Nullable Children children;

    /** The last child and those before it, so that adding one copies none. */
    private static final class Children {
        final @Nullable Children elder;
        final Template last;

        Children(@Nullable Children elder, Template last) {
            this.elder = elder;
            this.last = last;
        }
    }

    private Template(Map<Class<?>, Object> components, Set<BitLabel> labels, @Nullable Children children) {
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
                throw SpawnLayout.twoOfAType(component.getClass().getSimpleName());
            }
            template = longer;
        }
        return template;
    }

    /** A copy with this record added, or in place of the one of its type. */
    public Template with(Object component) {
        Class<?> type = TemplateSpawner.classOf(component);
        ComponentLayout layout = ComponentLayout.of(type);
        if (!type.isRecord() && !type.isEnum()) {
            throw new IllegalArgumentException(
                    layout.name() + " is no record, so all entities of a template would share one instance;"
                            + " pass a supplier: template.with(type, supplier)");
        }
        Object copy = copyOf(component);
        new ValueLinks(TYPES, true, link -> {
                    if (link < 0) {
                        throw new IllegalArgumentException(
                                "a template cannot hold the link " + link + " in its " + layout.name()
                                        + ": that is no entity id; give a placeholder to commands().set, and"
                                        + " use Entity.NONE for no entity");
                    }
                    return link;
                })
                .inValue(copy);
        return put(type, copy);
    }

    /** A copy that asks the supplier for this component at each spawn. */
    public <T> Template with(Class<T> type, Supplier<? extends T> supplier) {
        return put(type, new ResolvedTemplate.Supplied(type, Objects.requireNonNull(supplier, "the supplier is null")));
    }

    /** A copy whose entities have this tag. */
    public Template withTag(String tag) {
        return put(BitLabel.tag(tag));
    }

    /** A copy whose entities have this flag, from 1 to 128. */
    public Template withFlag(int flag) {
        return put(BitLabel.flag(flag));
    }

    /** A copy whose entities start in this state. */
    public Template withState(int state) {
        return put(BitLabel.state(state));
    }

    /** A copy that also spawns this child, after the earlier ones. */
    public Template withChild(Template child) {
        return new Template(
                components, labels, new Children(children, Objects.requireNonNull(child, "the child is null")));
    }

    /** Its own records, in a new list. Components that come from suppliers are left out. */
    public List<Object> records() {
        return components.values().stream()
                .filter(component -> !(component instanceof ResolvedTemplate.Supplied))
                .map(Template::copyOf)
                .toList();
    }

    /** The templates of its children. */
    public List<Template> children() {
        List<Template> all = new ArrayList<>();
        for (Children at = children; at != null; at = at.elder) {
            all.add(at.last);
        }
        Collections.reverse(all);
        return Collections.unmodifiableList(all);
    }

    /** Resolves the children before their parents, each once, and with no recursion. */
    ResolvedTemplate resolve(ResolvedTemplate.Maker maker) {
        if (children == null) {
            return maker.make(components, labels, List.of());
        }
        Map<Template, ResolvedTemplate> resolved = new HashMap<>();
        Deque<Template> open = new ArrayDeque<>(List.of(this));
        while (!open.isEmpty()) {
            Template next = open.pop();
            List<Template> below = next.children();
            if (below.stream().allMatch(resolved::containsKey)) {
                List<ResolvedTemplate> done = below.stream().map(resolved::get).toList();
                resolved.computeIfAbsent(next, key -> maker.make(key.components, key.labels, done));
            } else {
                open.push(next);
                below.stream().filter(child -> !resolved.containsKey(child)).forEach(open::push);
            }
        }
        return Objects.requireNonNull(resolved.get(this));
    }

    /** What only a world can copy, with its copiers and codecs, is kept as it is until a spawn. */
    private static Object copyOf(Object component) {
        ComponentLayout layout = ComponentLayout.of(TemplateSpawner.classOf(component));
        Object copy = layout.copyOf(component);
        return TYPES.holdsOnlyValues(layout)
                ? copy
                : new ValueCopier(TYPES, ValueCopier.Uncopyable.KEPT, "make a template of").copy(copy, "");
    }

    private Template put(BitLabel label) {
        Set<BitLabel> more = new LinkedHashSet<>(labels);
        more.removeIf(old -> old.sort() == BitLabel.Sort.STATE && label.sort() == BitLabel.Sort.STATE);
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
        return describe(new int[] {MOST_DESCRIBED});
    }

    private String describe(int[] room) {
        StringJoiner shown = new StringJoiner(", ", " with children [", "]").setEmptyValue("");
        for (Template child : children()) {
            if (room[0]-- <= 0) {
                shown.add("...");
                break;
            }
            shown.add(child.describe(room));
        }
        return "Template" + components.values() + (labels.isEmpty() ? "" : " with " + labels) + shown;
    }
}
