package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.classes.ParameterTypes;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * A system in one statement: a function from an entity's components to the new value of the first.
 *
 * <pre>{@code
 * world.addSystem(Phase.FIXED, "move", Each.update((Transform t, Velocity v, float delta) ->
 *         t.movedBy(v.x() * delta, v.y() * delta)));
 * }</pre>
 *
 * <p>The system visits the entities that have all the components which the parameters name, so a lambda must state its
 * parameters' types. It writes the first type and reads the others. Every result counts as a write for watches, even an
 * unchanged one. An {@code Each} is an immutable value, and may be added to any number of worlds.
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"}) // a lambda here states its types
public final class Each implements Function<SystemContext, EntitySystem> {
    /** Gives the new value of one component, after {@code delta} seconds. */
    @FunctionalInterface
    public interface Update1<A> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a, float delta);
    }

    /** Gives the new value of one component. */
    @FunctionalInterface
    public interface Map1<A> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a);
    }

    /** Gives the new value of the first of two components, after {@code delta} seconds. */
    @FunctionalInterface
    public interface Update2<A, B> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a, B b, float delta);
    }

    /** Gives the new value of the first of two components. */
    @FunctionalInterface
    public interface Map2<A, B> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a, B b);
    }

    /** Gives the new value of the first of three components, after {@code delta} seconds. */
    @FunctionalInterface
    public interface Update3<A, B, C> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a, B b, C c, float delta);
    }

    /** Gives the new value of the first of three components. */
    @FunctionalInterface
    public interface Map3<A, B, C> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a, B b, C c);
    }

    /** Gives the new value of the first of four components, after {@code delta} seconds. */
    @FunctionalInterface
    public interface Update4<A, B, C, D> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a, B b, C c, D d, float delta);
    }

    /** Gives the new value of the first of four components. */
    @FunctionalInterface
    public interface Map4<A, B, C, D> extends Serializable {
        /** Returns the new {@code a}, never null. */
        A apply(A a, B b, C c, D d);
    }

    final Class<?> functionClass;
    final List<Class<?>> types;
    final EachSystem.Bodies bodies;
    final Aspect aspect;
    final boolean parallel;

    private Each(
            Class<?> functionClass, List<Class<?>> types, EachSystem.Bodies bodies, Aspect aspect, boolean parallel) {
        this.functionClass = functionClass;
        this.types = types;
        this.bodies = bodies;
        this.aspect = aspect;
        this.parallel = parallel;
    }

    /** A system over one component and the time. */
    public static <A> Each update(Update1<A> function) {
        return of(function, 1, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            return row -> a.set(row, function.apply(a.get(row), delta));
        });
    }

    /** A system over one component. */
    public static <A> Each update(Map1<A> function) {
        return of(function, 1, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            return row -> a.set(row, function.apply(a.get(row)));
        });
    }

    /** A system over two components and the time. */
    public static <A, B> Each update(Update2<A, B> function) {
        return of(function, 2, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            Mapper<B> b = mappers.get(1);
            return row -> a.set(row, function.apply(a.get(row), b.get(row), delta));
        });
    }

    /** A system over two components. The last must be a record, to distinguish it from a {@code delta}. */
    public static <A, B extends Record> Each update(Map2<A, B> function) {
        return of(function, 2, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            Mapper<B> b = mappers.get(1);
            return row -> a.set(row, function.apply(a.get(row), b.get(row)));
        });
    }

    /** A system over three components and the time. */
    public static <A, B, C> Each update(Update3<A, B, C> function) {
        return of(function, 3, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            Mapper<B> b = mappers.get(1);
            Mapper<C> c = mappers.get(2);
            return row -> a.set(row, function.apply(a.get(row), b.get(row), c.get(row), delta));
        });
    }

    /** A system over three components. The last must be a record, to distinguish it from a {@code delta}. */
    public static <A, B, C extends Record> Each update(Map3<A, B, C> function) {
        return of(function, 3, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            Mapper<B> b = mappers.get(1);
            Mapper<C> c = mappers.get(2);
            return row -> a.set(row, function.apply(a.get(row), b.get(row), c.get(row)));
        });
    }

    /** A system over four components and the time. */
    public static <A, B, C, D> Each update(Update4<A, B, C, D> function) {
        return of(function, 4, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            Mapper<B> b = mappers.get(1);
            Mapper<C> c = mappers.get(2);
            Mapper<D> d = mappers.get(3);
            return row -> a.set(row, function.apply(a.get(row), b.get(row), c.get(row), d.get(row), delta));
        });
    }

    /** A system over four components. The last must be a record, to distinguish it from a {@code delta}. */
    public static <A, B, C, D extends Record> Each update(Map4<A, B, C, D> function) {
        return of(function, 4, (mappers, delta) -> {
            Mapper<A> a = mappers.get(0);
            Mapper<B> b = mappers.get(1);
            Mapper<C> c = mappers.get(2);
            Mapper<D> d = mappers.get(3);
            return row -> a.set(row, function.apply(a.get(row), b.get(row), c.get(row), d.get(row)));
        });
    }

    /** A copy that visits only the entities which also match an aspect. */
    public Each where(Aspect condition) {
        Aspect both = aspect.intersect(Objects.requireNonNull(condition, "the aspect is null"));
        return new Each(functionClass, types, bodies, both, parallel);
    }

    /** A copy that splits its rows over the world's threads, by the rules of {@link Query#forEachParallel}. */
    public Each parallel() {
        return new Each(functionClass, types, bodies, aspect, true);
    }

    /** Builds the system. {@link World#addSystem} calls this. */
    @Override
    public EntitySystem apply(SystemContext context) {
        return new EachSystem(this, context);
    }

    private static Each of(Serializable function, int count, EachSystem.Bodies bodies) {
        List<Class<?>> types = ParameterTypes.of(Objects.requireNonNull(function, "the function is null"), count);
        return new Each(function.getClass(), types, bodies, Aspect.all(types.toArray(Class<?>[]::new)), false);
    }
}
