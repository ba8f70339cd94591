package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.FilterTerms;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an entity must have, may have and must lack. An immutable value that belongs to no world. No aspect matches a
 * detached entity.
 *
 * <pre>{@code
 * Aspect.all(Transform.class, Velocity.class).one(Sprite.class, Shape.class).exclude(Frozen.class).tag("enemy")
 * }</pre>
 */
public final class Aspect {
    // Each member is a Class or a Label.
    private final Set<Object> all;
    private final Set<Set<Object>> ones;
    private final Set<Object> none;
    private final int hash;

    private Aspect(Set<Object> all, Set<Set<Object>> ones, Set<Object> none) {
        this.all = all;
        this.ones = ones;
        this.none = none;
        hash = Objects.hash(all, ones, none);
        for (Object term : none) {
            if (all.contains(term)) {
                throw new IllegalArgumentException("an aspect cannot both require and exclude " + name(term));
            }
        }
    }

    /** Matches entities that have all of these components. With none given, it matches every attached entity. */
    public static Aspect all(Class<?>... types) {
        return new Aspect(union(Set.of(), types), Set.of(), Set.of());
    }

    /** Also requires all of these. */
    public Aspect and(Class<?>... types) {
        return requiring(types);
    }

    /** Also requires at least one of these. Each call adds a condition of its own. */
    public Aspect one(Class<?>... types) {
        return requiringOne("one() needs at least one component type", types);
    }

    /** Also requires that all of these are absent. */
    public Aspect exclude(Class<?>... types) {
        return excluding(types);
    }

    /** Also requires all of these tags. */
    public Aspect tag(String... tags) {
        return requiring(tags(tags));
    }

    /** Also requires at least one of these tags. */
    public Aspect anyTag(String... tags) {
        return requiringOne("anyTag() needs at least one tag", tags(tags));
    }

    /** Also requires that all of these tags are absent. */
    public Aspect withoutTag(String... tags) {
        return excluding(tags(tags));
    }

    /** Also requires all of these flags. */
    public Aspect flag(int... flags) {
        return requiring(labels(flags, BitLabel::flag));
    }

    /** Also requires at least one of these flags. */
    public Aspect anyFlag(int... flags) {
        return requiringOne("anyFlag() needs at least one flag", labels(flags, BitLabel::flag));
    }

    /** Also requires that all of these flags are clear. */
    public Aspect withoutFlag(int... flags) {
        return excluding(labels(flags, BitLabel::flag));
    }

    /** Also requires this state. */
    public Aspect state(int state) {
        for (Object term : all) {
            if (term instanceof BitLabel other && other.sort() == BitLabel.Sort.STATE && other.value() != state) {
                throw new IllegalArgumentException("an entity has one state, so an aspect cannot require both " + other
                        + " and state " + state + "; use anyState");
            }
        }
        return requiring(new Object[] {BitLabel.state(state)});
    }

    /** Also requires one of these states. */
    public Aspect anyState(int... states) {
        return requiringOne("anyState() needs at least one state", labels(states, BitLabel::state));
    }

    /** Also requires a state that is none of these. */
    public Aspect withoutState(int... states) {
        return excluding(labels(states, BitLabel::state));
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

    /** Matches what both match. */
    Aspect intersect(Aspect other) {
        Set<Set<Object>> groups = new LinkedHashSet<>(ones);
        groups.addAll(other.ones);
        return new Aspect(union(all, other.all.toArray()), groups, union(none, other.none.toArray()));
    }

    AspectFilter compile(Store store) {
        List<FilterTerms> groups = new ArrayList<>();
        FilterTerms required = terms(store, all);
        for (Set<Object> group : ones) {
            groups.add(terms(store, group));
        }
        return new AspectFilter(store, required, groups, terms(store, none));
    }

    private Aspect requiring(Object[] terms) {
        return new Aspect(union(all, terms), ones, none);
    }

    private Aspect requiringOne(String ifEmpty, Object[] terms) {
        if (terms.length == 0) {
            throw new IllegalArgumentException(ifEmpty);
        }
        Set<Set<Object>> groups = new LinkedHashSet<>(ones);
        groups.add(union(Set.of(), terms));
        return new Aspect(all, groups, none);
    }

    private Aspect excluding(Object[] terms) {
        return new Aspect(all, ones, union(none, terms));
    }

    private static Object[] tags(String[] tags) {
        return Arrays.stream(tags).map(BitLabel::tag).toArray();
    }

    private static Object[] labels(int[] values, IntFunction<BitLabel> sort) {
        return Arrays.stream(values).mapToObj(sort).toArray();
    }

    private static Set<Object> union(Set<Object> first, Object[] more) {
        Set<Object> terms = new LinkedHashSet<>(first);
        for (Object term : more) {
            terms.add(Objects.requireNonNull(term, "a component type is null"));
        }
        return terms;
    }

    private static FilterTerms terms(Store store, Set<Object> terms) {
        List<Class<?>> classes = new ArrayList<>();
        List<BitLabel> labels = new ArrayList<>();
        for (Object term : terms) {
            if (term instanceof BitLabel label) {
                labels.add(label);
            } else {
                classes.add((Class<?>) term);
            }
        }
        return new FilterTerms(store, classes, labels);
    }

    private static String names(Set<Object> terms) {
        return terms.stream().map(Aspect::name).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String name(Object term) {
        return term instanceof Class<?> type ? type.getSimpleName() : term.toString();
    }
}
