package dev.phalanx.audio.internal.mix;

import dev.phalanx.audio.internal.device.DeviceFinder;
import dev.phalanx.audio.internal.device.OpenAlOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a mixer on the system's default device. A change closes one output and opens another, and does not use
 * ALC_SOFT_reopen_device, which could neither begin with no device nor end with none.
 */
final class DeviceFollower implements AutoCloseable {
    private static final double SECONDS_BETWEEN_SEARCHES = 1;

    /** A device may be listed before it can be opened. But ALSA prints each failure, so the tries must end. */
    private static final int TRIES_AFTER_A_CHANGE = 5;

    private final Mixer mixer;
    private final DeviceFinder finder;
    private @Nullable OpenAlOutput output;
    private int defaultChanges;
    private @Nullable List<String> names;
    private int triesLeft = 1;
    private double untilSearch;
    private boolean warned;

    DeviceFollower(Mixer mixer, DeviceFinder finder) {
        this.mixer = mixer;
        this.finder = finder;
        defaultChanges = finder.defaultChanges();
    }

    /** It may take long, and holds the mixer only for a moment. Returns whether the mixer has got a new output. */
    boolean follow(double seconds) {
        untilSearch -= seconds;
        int changes = finder.defaultChanges();
        if (changes != defaultChanges || (output != null && !output.isConnected())) {
            defaultChanges = changes;
            triesLeft = TRIES_AFTER_A_CHANGE;
            closeOutput();
        }
        if (output != null || untilSearch > 0) {
            return false;
        }
        untilSearch = SECONDS_BETWEEN_SEARCHES;
        search();
        return output != null;
    }

    @Override
    public void close() {
        try (finder) {
            closeOutput();
        }
    }

    private void search() {
        List<String> present = finder.names();
        if (names != null && !names.equals(present)) {
            triesLeft = TRIES_AFTER_A_CHANGE;
        }
        names = present;
        if (triesLeft > 0) {
            triesLeft--;
            output = finder.openDefault();
            mixer.setOutput(output);
            if (output == null && !warned) {
                MixDriver.warn("there is no sound device, so the game is silent until one appears");
            }
            warned = output == null;
        }
    }

    private void closeOutput() {
        OpenAlOutput old = output;
        output = null;
        if (old != null) {
            try (old) {
                mixer.setOutput(null);
            }
        }
    }
}
