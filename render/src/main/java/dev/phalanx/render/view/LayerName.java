package dev.phalanx.render.view;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The name of a layer, interned: equal names give the same object, and a frame finds it by number. */
@Shared
@CodedBy(LayerNameCodec.class)
public final class LayerName {
    private static final Map<String, LayerName> INTERNED = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();

    /** The layer of views that name none. */
    public static final LayerName DEFAULT = of("default");

    private final String name;
    private final int number = COUNT.getAndIncrement();

    private LayerName(String name) {
        this.name = name;
    }

    /** The interned name. */
    public static LayerName of(String name) {
        if (Objects.requireNonNull(name, "a layer's name is null").isBlank()) {
            throw new IllegalArgumentException("a layer's name is blank");
        }
        return INTERNED.computeIfAbsent(name, LayerName::new);
    }

    /** The name as text. */
    public String name() {
        return name;
    }

    /** A small number for indexing arrays. It differs from run to run, so it must not be stored. */
    public int number() {
        return number;
    }

    @Override
    public String toString() {
        return name;
    }
}
