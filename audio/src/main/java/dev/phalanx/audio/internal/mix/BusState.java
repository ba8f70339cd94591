package dev.phalanx.audio.internal.mix;

import org.jspecify.annotations.Nullable;

/** The volume of a group of voices, and whether they are paused. */
public final class BusState {
    public final String name;
    public final Fade volume = new Fade();
    public boolean paused;

    /** Null for the master. */
    private final @Nullable BusState master;

    BusState(String name, @Nullable BusState master) {
        this.name = name;
        this.master = master;
    }

    float level() {
        return volume.level() * (master == null ? 1 : master.level());
    }

    float peak() {
        return volume.peak() * (master == null ? 1 : master.peak());
    }

    boolean isHalted() {
        return paused || (master != null && master.paused);
    }

    public boolean feeds(BusState bus) {
        return bus == this || bus == master;
    }
}
