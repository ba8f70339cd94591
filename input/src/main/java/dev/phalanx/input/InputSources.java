package dev.phalanx.input;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.input.internal.binding.SourceNumbers;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The devices that a receiver reads: an immutable set. The keyboard includes the virtual gamepad. */
@Shared
@CodedBy(InputSources.ByKindAndSlot.class)
public final class InputSources {
    /** Every device. */
    public static final InputSources ALL = new InputSources((1 << SourceNumbers.ALL.size()) - 1);

    private final int mask;

    private InputSources(int mask) {
        this.mask = mask;
    }

    /** These devices alone. With none, a receiver gets only {@link Input#trigger} and {@link Input#drive}. */
    public static InputSources of(InputSource... sources) {
        int mask = 0;
        for (InputSource source : sources) {
            mask |= 1 << SourceNumbers.of(Objects.requireNonNull(source, "a source is null"));
        }
        return new InputSources(mask);
    }

    /** Whether the device is in the set. */
    public boolean contains(InputSource source) {
        return (mask & 1 << SourceNumbers.of(source)) != 0;
    }

    /** The members: keyboard, mouse, virtual gamepad, then gamepads by slot. */
    public List<InputSource> toList() {
        return SourceNumbers.ALL.stream().filter(this::contains).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InputSources sources && mask == sources.mask;
    }

    @Override
    public int hashCode() {
        return mask;
    }

    @Override
    public String toString() {
        return equals(ALL) ? "all" : toList().toString();
    }

    record Stored(boolean all, List<InputSource> only) {}

    /** "All" is stored as such, so that it takes in the kinds of device that later versions add. */
    static final class ByKindAndSlot implements Codec<InputSources, Stored> {
        @Override
        public Class<Stored> storedType() {
            return Stored.class;
        }

        @Override
        public Stored encode(InputSources sources) {
            return sources.equals(ALL) ? new Stored(true, List.of()) : new Stored(false, sources.toList());
        }

        @Override
        public InputSources decode(Stored stored) {
            return stored.all() ? ALL : of(stored.only().toArray(InputSource[]::new));
        }
    }
}
