package dev.phalanx.save;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** The header and the checksum around a save's body. They are the same in every version of the format. */
final class Envelope {
    static final int VERSION = 1;

    /** The body is read into one array. */
    static final int LONGEST_BODY = 2_000_000_000;

    private static final byte[] MAGIC = {(byte) 0x89, 'P', 'H', 'X', '\r', '\n', 0x1A, '\n'};
    private static final int HEADER_BYTES = 24;
    private static final int FIRST_READ = 1 << 16;

    private Envelope() {}

    static void write(ByteSink body, OutputStream out) throws IOException {
        byte[] header = new byte[HEADER_BYTES];
        littleEndian(header).put(MAGIC).putInt(VERSION).putLong(body.length()).putInt(crcOfHeader(header));
        CheckedOutputStream checked = new CheckedOutputStream(out, new CRC32C());
        checked.write(header);
        body.writeTo(checked);
        byte[] crc = new byte[Integer.BYTES];
        littleEndian(crc).putInt((int) checked.getChecksum().getValue());
        out.write(crc);
        out.flush();
    }

    /** Reads one save and no byte more, and gives its body once the checksum has been found right. */
    static ByteBuffer read(InputStream in, Spares spares) throws IOException {
        byte[] header = in.readNBytes(HEADER_BYTES);
        int length = bodyLength(header);
        byte[] rest = readRest(in, length + Integer.BYTES, spares);
        CRC32C crc = new CRC32C();
        crc.update(header);
        crc.update(rest, 0, length);
        ByteBuffer body = littleEndian(rest);
        if (body.getInt(length) != (int) crc.getValue()) {
            throw SaveException.altered("its checksum is wrong");
        }
        return body.limit(length);
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * The header has a checksum of its own, so that a changed length or version is not taken for a cut or newer file.
     */
    private static int bodyLength(byte[] header) {
        int compared = Math.min(header.length, MAGIC.length);
        if (!Arrays.equals(header, 0, compared, MAGIC, 0, compared)) {
            throw new SaveException(
                    SaveException.Reason.FOREIGN,
                    "it is a foreign file, not a Phalanx save: it does not begin as one does");
        }
        if (header.length < HEADER_BYTES) {
            throw cut(
                    header.length == 0
                            ? "it is empty"
                            : "it ends within its header, after " + header.length + " bytes");
        }
        ByteBuffer fields = littleEndian(header).position(MAGIC.length);
        int version = fields.getInt();
        long length = fields.getLong();
        if (fields.getInt() != crcOfHeader(header)) {
            throw SaveException.altered("the checksum of its header is wrong");
        }
        if (Integer.compareUnsigned(version, VERSION) > 0) {
            throw new SaveException(
                    SaveException.Reason.NEWER,
                    "it is from a newer release: its format is version " + Integer.toUnsignedString(version)
                            + ", and this one reads up to version " + VERSION);
        }
        if (version == 0 || length < 0 || length > LONGEST_BODY) {
            throw SaveException.altered(
                    "its header gives version " + version + " and a length of " + length + " bytes");
        }
        return (int) length;
    }

    /** The array grows with what really arrives, whatever the header claims. */
    private static byte[] readRest(InputStream in, int length, Spares spares) throws IOException {
        byte[] bytes = (byte[]) spares.take(byte.class, Math.min(length, Math.max(FIRST_READ, available(in))));
        int filled = in.readNBytes(bytes, 0, Math.min(length, bytes.length));
        while (filled < length) {
            int next = filled < bytes.length ? -1 : in.read();
            if (next < 0) {
                throw cut("it has " + (HEADER_BYTES + filled) + " of its " + (HEADER_BYTES + length) + " bytes");
            }
            bytes = Arrays.copyOf(bytes, (int) Math.min(length, 2L * filled));
            bytes[filled++] = (byte) next;
            filled += in.readNBytes(bytes, filled, bytes.length - filled);
        }
        return bytes;
    }

    private static int available(InputStream in) {
        try {
            return in.available();
        } catch (IOException unknown) {
            // A pipe that was opened as a file cannot tell, but can be read.
            return 0;
        }
    }

    private static int crcOfHeader(byte[] header) {
        CRC32C crc = new CRC32C();
        crc.update(header, 0, HEADER_BYTES - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static SaveException cut(String evidence) {
        return new SaveException(SaveException.Reason.CUT, "it has been cut short: " + evidence);
    }
}
