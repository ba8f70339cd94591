package dev.phalanx.ecs;

import java.util.Objects;
import java.util.function.Function;

/**
 * Converts an object to and from a plainer value, for checksums, diffs and saves. The value may be a string, a number,
 * an enum, an array, a record of such values and lists, or another type with a codec. Equal objects must give equal
 * values, on every machine. It may be called from the thread that writes a snapshot. A record that is a component, or a
 * field of one, is stored field by field and does not use its codec.
 *
 * <pre>{@code
 * World.builder().codec(UUID.class, Codec.of(String.class, UUID::toString, UUID::fromString))
 * }</pre>
 *
 * @param <T> the object's type
 * @param <S> the stored type
 */
public interface Codec<T, S> {
    /** The class of what {@link #encode} gives. */
    Class<S> storedType();

    /** The value to store, which is never null. */
    S encode(T value);

    /** The object for a stored value. It may throw if that makes no sense. */
    T decode(S stored);

    /** A codec from two functions. */
    static <T, S> Codec<T, S> of(
            Class<S> storedType, Function<? super T, ? extends S> encode, Function<? super S, ? extends T> decode) {
        Objects.requireNonNull(storedType, "the stored type is null");
        Objects.requireNonNull(encode, "encode is null");
        Objects.requireNonNull(decode, "decode is null");
        return new Codec<>() {
            @Override
            public Class<S> storedType() {
                return storedType;
            }

            @Override
            public S encode(T value) {
                return encode.apply(value);
            }

            @Override
            public T decode(S stored) {
                return decode.apply(stored);
            }
        };
    }
}
