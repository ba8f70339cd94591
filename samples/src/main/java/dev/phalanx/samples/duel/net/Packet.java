package dev.phalanx.samples.duel.net;

import dev.phalanx.input.Bindings;
import dev.phalanx.input.StepInput;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one peer has to tell the other. Each packet makes those before it needless, so any may be lost.
 *
 * @param wanted the first step for which the sender lacks the receiver's input
 * @param confirmed the sender's last final step
 * @param checksum that of the sender's world after that step
 * @param first the step of the first input
 * @param inputs the sender's inputs that the receiver is not known to have
 */
record Packet(long wanted, long confirmed, long checksum, long first, List<StepInput> inputs) {
    private static final int HEADER = 4 * Long.BYTES;

    /** Gives null for bytes that are no packet. */
    static @Nullable Packet fromBytes(byte[] bytes, Bindings actions) {
        if (bytes.length < HEADER) {
            return null;
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Packet packet = new Packet(in.getLong(), in.getLong(), in.getLong(), in.getLong(), new ArrayList<>());
        try {
            while (in.hasRemaining()) {
                packet.inputs.add(StepInput.readFrom(actions, in));
            }
            return packet;
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(
                HEADER + inputs.stream().mapToInt(StepInput::byteCount).sum());
        out.putLong(wanted).putLong(confirmed).putLong(checksum).putLong(first);
        inputs.forEach(input -> input.writeTo(out));
        return out.array();
    }

    /** The step after that of the last input. */
    long end() {
        return first + inputs.size();
    }
}
