package dev.phalanx.render.asset.internal.image;

import dev.phalanx.render.asset.internal.file.BadFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/** The segments of a JPEG file: each begins with 0xFF and a marker, and most go on with their length. */
final class JpegFile {
    private static final int START = 0xD8;
    private static final int END = 0xD9;
    private static final int APP1 = 0xE1;
    private static final byte[] EXIF = "Exif\0\0".getBytes(StandardCharsets.US_ASCII);

    private JpegFile() {}

    static boolean recognises(byte[] file) {
        return file.length >= 2 && markerAt(file, 0) == START;
    }

    /** stb makes up the missing part of a JPEG without a word. Segments are skipped, as a thumbnail has an end too. */
    static ImageOrientation check(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        ImageOrientation orientation = null;
        for (int at = 2; at + 1 < file.length; ) {
            int marker = markerAt(file, at);
            if (marker == END) {
                return Objects.requireNonNullElse(orientation, ImageOrientation.TOP_LEFT);
            }
            boolean hasLength = marker >= 0xC0 && marker < 0xFF && (marker < 0xD0 || marker > START);
            int data = at + 4;
            int next = hasLength && data <= file.length ? at + 2 + in.getChar(at + 2) : at + 1;
            int exif = data + EXIF.length;
            if (marker == APP1
                    && orientation == null
                    && exif <= next
                    && next <= file.length
                    && Arrays.equals(file, data, exif, EXIF, 0, EXIF.length)) {
                orientation = ImageOrientation.ofExif(in.slice(exif, next - exif));
            }
            at = next;
        }
        throw new BadFile("it is cut short");
    }

    private static int markerAt(byte[] file, int at) {
        return file[at] == (byte) 0xFF ? file[at + 1] & 0xFF : 0;
    }
}
