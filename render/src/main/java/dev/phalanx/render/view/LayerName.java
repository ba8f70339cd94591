package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.render.support.Interner;
import java.util.Objects;

/** The name of a layer, interned: equal names give the same object, and a frame finds it by number. */
@Shared
@CodedBy(LayerName.NameCodec.class)
public final class LayerName {
    private static final Interner<String, LayerName> INTERNED = new Interner<>(LayerName::new);

    /** The layer of views that name none. */
    public static final LayerName DEFAULT = of("default");

    private final String name;
    private final int number;

    private LayerName(String name, int number) {
        this.name = name;
        this.number = number;
    }

    /** The interned name. */
    public static LayerName of(String name) {
        if (Objects.requireNonNull(name, "a layer's name is null").isBlank()) {
            throw new IllegalArgumentException("a layer's name is blank");
        }
        return INTERNED.intern(name);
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

    /** Saves and checksums know a layer by its name, since its number differs from run to run. */
    static final class NameCodec implements Codec<LayerName, String> {
        @Override
        public Class<String> storedType() {
            return String.class;
        }

        @Override
        public String encode(LayerName layer) {
            return layer.name();
        }

        @Override
        public LayerName decode(String name) {
            return LayerName.of(name);
        }
    }
}
