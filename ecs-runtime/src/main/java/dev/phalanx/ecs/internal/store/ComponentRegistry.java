package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.type.ArrayKind;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The component types of one world, numbered by first use. No result depends on the numbers. */
public final class ComponentRegistry {
    public static final int LIMIT = 16_384;

    final Store store;

    // Parallel work may name a type for the first time.
    private final Map<Class<?>, Component> byClass = new ConcurrentHashMap<>();
    private final List<Component> byNumber = new ArrayList<>();

    /** Its last element is always null. */
    private Component[] bySerial = new Component[1];

    private final Map<ArrayKind, Integer> handleCounts = new EnumMap<>(ArrayKind.class);

    private int revision;
    private int markCount;
    private int mapperCount;
    private int fieldCount;

    ComponentRegistry(Store store) {
        this.store = store;
    }

    /** It changes whenever a column is replaced, or a type begins or ceases to be watched or hooked. */
    public int revision() {
        return revision;
    }

    void noteRevision() {
        revision++;
    }

    public @Nullable Component find(Class<?> type) {
        return byClass.get(Objects.requireNonNull(type, "the component type is null"));
    }

    /** The component with this {@link ComponentLayout#serial}, which must have been registered. */
    public Component ofLayout(int serial) {
        return bySerial[serial];
    }

    /** The same, or null if it has not. */
    public @Nullable Component findByLayout(int serial) {
        Component[] known = bySerial;
        // After a test of the length, JDK 25 would not move this load out of a caller's loop.
        return known[Math.min(serial, known.length - 1)];
    }

    public Component of(Class<?> type) {
        Component component = find(type);
        return component != null ? component : register(type);
    }

    public Component numbered(int number) {
        return byNumber.get(number);
    }

    public List<Component> all() {
        return byNumber;
    }

    /** The types that pass a test. Any thread may ask. */
    public Set<Component> matching(Predicate<Component> test) {
        return byClass.values().stream().filter(test).collect(Collectors.toSet());
    }

    /** Numbers so many more fields, and returns the first number. */
    int numberFields(int count) {
        fieldCount += count;
        return fieldCount - count;
    }

    int nextMapperNumber() {
        return mapperCount++;
    }

    int nextMarkNumber() {
        return ++markCount;
    }

    int nextHandleNumber(ArrayKind kind) {
        return handleCounts.merge(kind, 1, Integer::sum) - 1;
    }

    private synchronized Component register(Class<?> type) {
        Component known = byClass.get(type);
        if (known != null) {
            return known;
        }
        if (byNumber.size() == LIMIT) {
            throw new IllegalStateException(
                    "cannot use " + type.getName() + ": a world has at most " + LIMIT + " component types");
        }
        ComponentLayout layout = ComponentLayout.of(type);
        Component component = new Component(
                this, byNumber.size(), layout, layout.isMarker() ? store.bits.newMarker(type).number : Bits.NEVER);
        Component[] grown =
                layout.serial < bySerial.length - 1 ? bySerial : Arrays.copyOf(bySerial, 2 * layout.serial + 2);
        grown[layout.serial] = component;
        VarHandle.releaseFence();
        bySerial = grown;
        byClass.put(type, component);
        byNumber.add(component);
        return component;
    }
}
