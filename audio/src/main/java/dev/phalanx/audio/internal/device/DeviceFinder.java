package dev.phalanx.audio.internal.device;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine's sound devices. One thread makes all the calls. */
public interface DeviceFinder extends AutoCloseable {
    /** Null if there is no default device, or it cannot be opened. */
    @Nullable
    OpenAlOutput openDefault();

    /** Rises whenever the system makes another device the default. */
    int defaultChanges();

    List<String> names();

    @Override
    default void close() {}
}
