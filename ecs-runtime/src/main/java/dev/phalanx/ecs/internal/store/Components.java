package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.type.Kind;
import dev.phalanx.ecs.internal.type.Layout;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The component types of one world, numbered by first use. No result depends on the numbers. */
public final class Components {
    public static final int LIMIT = 16_384;

    /** The bit of entities that have a parent. No type gets this number. */
    public static final int HAS_PARENT = 0;

    private final IdentityHashMap<Class<?>, Component> byClass = new IdentityHashMap<>();
    private final List<Component> byNumber = new ArrayList<>();

    private final Map<Kind, Integer> handleCounts = new EnumMap<>(Kind.class);

    private int markCount;

    Components() {}

    public @Nullable Component find(Class<?> type) {
        return byClass.get(Objects.requireNonNull(type, "the component type is null"));
    }

    public Component of(Class<?> type) {
        Component component = find(type);
        return component != null ? component : register(type);
    }

    public Component numbered(int number) {
        return byNumber.get(number - 1);
    }

    int nextMarkNumber() {
        return ++markCount;
    }

    int nextHandleNumber(Kind kind) {
        return handleCounts.merge(kind, 1, Integer::sum) - 1;
    }

    private Component register(Class<?> type) {
        if (type == Class.class) {
            throw new IllegalArgumentException("a Class is no component; pass an instance, such as new Frozen()");
        }
        if (byNumber.size() == LIMIT) {
            throw new IllegalStateException(
                    "cannot use " + type.getName() + ": a world has at most " + LIMIT + " component types");
        }
        Component component = new Component(this, byNumber.size() + 1, Layout.of(type));
        byClass.put(type, component);
        byNumber.add(component);
        return component;
    }
}
