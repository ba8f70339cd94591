package dev.phalanx.samples.duel.net;

import org.jspecify.annotations.Nullable;

/** One end of a connection that, like UDP, may delay, drop, repeat and reorder packets. Neither call blocks. */
public interface Link {
    /** Sends a packet, which the caller does not change afterwards. */
    void send(byte[] packet);

    /** The next packet that has arrived, or null. */
    byte @Nullable [] receive();
}
