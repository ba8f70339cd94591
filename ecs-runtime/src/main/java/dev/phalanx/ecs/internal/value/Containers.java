package dev.phalanx.ecs.internal.value;

import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.internal.Failures;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the JDK's collections, maps and optionals apart, and makes others like them. A map's parts are its keys and
 * values in turn.
 */
@SuppressWarnings({"unchecked", "JdkObsolete"}) // a copy has the class and the types of its original
final class Containers {
    private static final ClassValue<Boolean> FROZEN = ClassValues.of(type -> type == Optional.class
            || Stream.of("ImmutableCollections$", "Collections$Empty", "Collections$Singleton")
                    .anyMatch(name -> type.getName().startsWith("java.util." + name)));

    private Containers() {}

    /** A blocking queue is left out: its bound and the threads that wait on it cannot be copied. */
    static boolean isContainer(Class<?> type) {
        return type == Optional.class
                || Map.class.isAssignableFrom(type)
                || (Collection.class.isAssignableFrom(type) && !BlockingQueue.class.isAssignableFrom(type));
    }

    /** Whether nothing can change it. An unmodifiable view can still change through what it shows. */
    static boolean isFrozen(Object container) {
        return FROZEN.get(container.getClass());
    }

    static @Nullable Object[] partsOf(Object container) {
        if (container instanceof Collection<?> collection) {
            return collection.toArray();
        }
        if (container instanceof Optional<?> optional) {
            return optional.stream().toArray();
        }
        List<@Nullable Object> parts = new ArrayList<>(2 * ((Map<?, ?>) container).size());
        ((Map<?, ?>) container).forEach((key, value) -> {
            parts.add(key);
            parts.add(value);
        });
        return parts.toArray();
    }

    static Object rebuild(Object container, @Nullable Object[] parts) {
        if (container.getClass() == ArrayList.class) {
            List<@Nullable Object> list = new ArrayList<>(parts.length);
            Collections.addAll(list, parts);
            return list;
        }
        if (container instanceof Optional) {
            return Arrays.stream(parts).findAny();
        }
        Object copy = emptyLike(container);
        if (copy instanceof Collection) {
            ((Collection<@Nullable Object>) copy).addAll(Arrays.asList(parts));
        } else {
            for (int i = 0; i < parts.length; i += 2) {
                ((Map<@Nullable Object, @Nullable Object>) copy).put(parts[i], parts[i + 1]);
            }
        }
        boolean readOnly =
                isFrozen(container) || container.getClass().getSimpleName().startsWith("Unmodifiable");
        return readOnly ? unmodifiable(copy) : copy;
    }

    private static Object emptyLike(Object container) {
        Class<?> type = container.getClass();
        if (container instanceof EnumSet<?> set) {
            return emptied(set.clone());
        }
        if (!Modifier.isPublic(type.getModifiers()) || type.isMemberClass()) {
            return emptyOfSameOrder(container);
        }
        if (container instanceof PriorityQueue<?> queue) {
            return new PriorityQueue<>(queue.comparator());
        }
        if (container instanceof SortedSet
                || container instanceof SortedMap
                || container instanceof EnumMap
                || container instanceof LinkedHashMap) {
            // Only a clone has the same comparator, key type or order of access.
            return emptied(ValueKind.cloneOf(container));
        }
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw Failures.thrownBy(e);
        }
    }

    /** For a view or a wrapper, whose class nobody can name. */
    private static Object emptyOfSameOrder(Object container) {
        if (container instanceof SortedSet<?> set) {
            return new TreeSet<>(set.comparator());
        }
        if (container instanceof SortedMap<?, ?> map) {
            return new TreeMap<>(map.comparator());
        }
        if (container instanceof Map) {
            return new LinkedHashMap<>();
        }
        return container instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
    }

    private static Object emptied(Object container) {
        if (container instanceof Collection<?> collection) {
            collection.clear();
        } else {
            ((Map<?, ?>) container).clear();
        }
        return container;
    }

    private static Object unmodifiable(Object container) {
        if (container instanceof NavigableSet<?> set) {
            return Collections.unmodifiableNavigableSet(set);
        }
        if (container instanceof NavigableMap<?, ?> map) {
            return Collections.unmodifiableNavigableMap(map);
        }
        if (container instanceof Map<?, ?> map) {
            return Collections.unmodifiableMap(map);
        }
        return container instanceof Set<?> set
                ? Collections.unmodifiableSet(set)
                : Collections.unmodifiableList((List<?>) container);
    }
}
