package dev.phalanx.input;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The devices that a receiver hears: an immutable set. Whatever hears the keyboard hears the virtual gamepad too. */
@Shared
@CodedBy(InputSources.ByKindAndSlot.class)
public final class InputSources {
    /** Every device. */
    public static final InputSources ALL = new InputSources((1 << InputSource.ALL.size()) - 1);

    private final int mask;

    private InputSources(int mask) {
        this.mask = mask;
    }

    /** These devices alone. With none, a receiver hears only {@link Input#trigger} and {@link Input#drive}. */
    public static InputSources of(InputSource... sources) {
        int mask = 0;
        for (InputSource source : sources) {
            mask |= 1 << Objects.requireNonNull(source, "a source is null").index();
        }
        return new InputSources(mask);
    }

    /** Whether the device is in the set. */
    public boolean contains(InputSource source) {
        return (mask & 1 << source.index()) != 0;
    }

    /** The members: keyboard, mouse, virtual gamepad, then gamepads by slot. */
    public List<InputSource> toList() {
        return InputSource.ALL.stream().filter(this::contains).toList();
    }

    /** A bit for the index of each source that is heard. */
    int heard() {
        return (mask & 1 << InputSource.KEYBOARD) == 0 ? mask : mask | 1 << InputSource.VIRTUAL;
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
