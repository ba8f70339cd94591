package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which components an entity must have, may have and must lack. An immutable value that belongs to no world.
 *
 * <pre>{@code
 * Aspect.all(Transform.class, Velocity.class).one(Sprite.class, Shape.class).exclude(Frozen.class)
 * }</pre>
 */
public final class Aspect {
    private final Set<Class<?>> all;
    private final Set<Set<Class<?>>> ones;
    private final Set<Class<?>> none;
    private final int hash;

    private Aspect(Set<Class<?>> all, Set<Set<Class<?>>> ones, Set<Class<?>> none) {
        this.all = all;
        this.ones = ones;
        this.none = none;
        hash = Objects.hash(all, ones, none);
        for (Class<?> type : none) {
            if (all.contains(type)) {
                throw new IllegalArgumentException("an aspect cannot both require and exclude " + type.getSimpleName());
            }
        }
    }

    /** Matches entities that have all of these components. With none given, it matches every entity. */
    public static Aspect all(Class<?>... types) {
        return new Aspect(union(Set.of(), types), Set.of(), Set.of());
    }

    /** Also requires all of these. */
    public Aspect and(Class<?>... types) {
        return new Aspect(union(all, types), ones, none);
    }

    /** Also requires at least one of these. Each call adds a condition of its own. */
    public Aspect one(Class<?>... types) {
        if (types.length == 0) {
            throw new IllegalArgumentException("one() needs at least one component type");
        }
        Set<Set<Class<?>>> groups = new LinkedHashSet<>(ones);
        groups.add(union(Set.of(), types));
        return new Aspect(all, groups, none);
    }

    /** Also requires that all of these are absent. */
    public Aspect exclude(Class<?>... types) {
        return new Aspect(all, ones, union(none, types));
    }

    Filter compile(Store store) {
        Function<Set<Class<?>>, List<Component>> resolve =
                types -> types.stream().map(store.components::of).toList();
        return new Filter(store, resolve.apply(all), ones.stream().map(resolve).toList(), resolve.apply(none));
    }

    private static Set<Class<?>> union(Set<Class<?>> first, Class<?>[] more) {
        Set<Class<?>> types = new LinkedHashSet<>(first);
        for (Class<?> type : more) {
            types.add(Objects.requireNonNull(type, "a component type is null"));
        }
        return types;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Aspect aspect
                && all.equals(aspect.all)
                && ones.equals(aspect.ones)
                && none.equals(aspect.none);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        String optional = ones.stream().map(group -> ".one" + names(group)).collect(Collectors.joining());
        return "all" + names(all) + optional + (none.isEmpty() ? "" : ".exclude" + names(none));
    }

    private static String names(Set<Class<?>> types) {
        return types.stream().map(Class::getSimpleName).collect(Collectors.joining(", ", "(", ")"));
    }
}
