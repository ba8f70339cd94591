package dev.phalanx.save.internal.file;

import dev.phalanx.save.SaveException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/** The header and the checksum around a save's body. They are the same in every version of the format. */
public final class SaveEnvelope {
    public static final int VERSION = 2;

    /** The body may have to be read into one array. */
    static final int LONGEST_BODY = 2_000_000_000;

    private static final byte[] MAGIC = {(byte) 0x89, 'P', 'H', 'X', '\r', '\n', 0x1A, '\n'};
    private static final int HEADER_BYTES = 24;

    private SaveEnvelope() {}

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

    /**
     * Reads one save and no byte more. The body is taken apart as it arrives, so that it passes through memory once. A
     * wrong checksum is reported before anything else that is wrong with it.
     */
    static SaveContents read(InputStream stream) throws IOException {
        byte[] header = stream.readNBytes(HEADER_BYTES);
        int length = bodyLength(header);
        int rest = length + Integer.BYTES;
        InputStream in = available(stream) >= rest ? stream : new ByteArrayInputStream(readRest(stream, rest));
        CheckedInputStream checked = new CheckedInputStream(in, new CRC32C());
        checked.getChecksum().update(header);
        ByteSource body = new ByteSource(checked, length);
        try {
            SaveContents file;
            try {
                file = new BodyReader(body, littleEndian(header).getInt(MAGIC.length)).read();
            } catch (SaveFailure malformed) {
                body.skipRest();
                requireChecksum(checked);
                throw malformed;
            }
            requireChecksum(checked);
            return file;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static SaveFailure endedEarly() {
        return cut("it ended while it was being read");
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
            throw new SaveFailure(
                    SaveException.Reason.FOREIGN,
                    "it is a foreign file, not a Phalanx save: it does not begin as one does",
                    null);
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
            throw SaveFailure.altered("the checksum of its header is wrong");
        }
        if (Integer.compareUnsigned(version, VERSION) > 0) {
            throw new SaveFailure(
                    SaveException.Reason.NEWER,
                    "it is from a newer release: its format is version " + Integer.toUnsignedString(version)
                            + ", and this one reads up to version " + VERSION,
                    null);
        }
        if (version == 0 || length < 0 || length > LONGEST_BODY) {
            throw SaveFailure.altered("its header gives version " + version + " and a length of " + length + " bytes");
        }
        return (int) length;
    }

    private static void requireChecksum(CheckedInputStream in) throws IOException {
        int expected = (int) in.getChecksum().getValue();
        byte[] stored = in.readNBytes(Integer.BYTES);
        if (stored.length < Integer.BYTES) {
            throw endedEarly();
        }
        if (littleEndian(stored).getInt() != expected) {
            throw SaveFailure.altered("its checksum is wrong");
        }
    }

    /** For a stream that cannot vouch for the length. The array grows with what arrives, whatever the header claims. */
    private static byte[] readRest(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw cut("it has " + (HEADER_BYTES + bytes.length) + " of its " + (HEADER_BYTES + length) + " bytes");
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

    private static SaveFailure cut(String evidence) {
        return new SaveFailure(SaveException.Reason.CUT, "it has been cut short: " + evidence, null);
    }
}
