package dev.phalanx.render.asset.internal.image;

import dev.phalanx.render.asset.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Where a file's first row and first column belong in the upright picture. The order is that of EXIF's 1 to 8. */
enum ImageOrientation {
    TOP_LEFT,
    TOP_RIGHT,
    BOTTOM_RIGHT,
    BOTTOM_LEFT,
    LEFT_TOP,
    RIGHT_TOP,
    RIGHT_BOTTOM,
    LEFT_BOTTOM;

    private static final int EXIF_TAG = 0x112;
    private static final int EXIF_LONG = 4;
    private static final int ENTRY_BYTES = 12;

    /** Reads the first directory of EXIF data. As in viewers, data that name no orientation leave the picture alone. */
    static ImageOrientation ofExif(ByteBuffer exif) {
        if (exif.limit() < 8) {
            return TOP_LEFT;
        }
        exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = exif.getInt(4);
        if (directory < 0 || directory > exif.limit() - 2) {
            return TOP_LEFT;
        }
        int entries = Math.min(exif.getChar(directory), (exif.limit() - directory - 2) / ENTRY_BYTES);
        for (int i = 0; i < entries; i++) {
            int at = directory + 2 + i * ENTRY_BYTES;
            if (exif.getChar(at) == EXIF_TAG) {
                int value = exif.getChar(at + 2) == EXIF_LONG ? exif.getInt(at + 8) : exif.getChar(at + 8);
                return value >= 1 && value <= 8 ? values()[value - 1] : TOP_LEFT;
            }
        }
        return TOP_LEFT;
    }

    /** The upright picture of one that is stored with this size. */
    Pixels upright(int width, int height, Pixels.Painter stored) {
        int right = width - 1;
        int bottom = height - 1;
        return switch (this) {
            case TOP_LEFT -> Pixels.paint(width, height, stored);
            case TOP_RIGHT -> Pixels.paint(width, height, (x, y) -> stored.rgba(right - x, y));
            case BOTTOM_RIGHT -> Pixels.paint(width, height, (x, y) -> stored.rgba(right - x, bottom - y));
            case BOTTOM_LEFT -> Pixels.paint(width, height, (x, y) -> stored.rgba(x, bottom - y));
            case LEFT_TOP -> Pixels.paint(height, width, (x, y) -> stored.rgba(y, x));
            case RIGHT_TOP -> Pixels.paint(height, width, (x, y) -> stored.rgba(y, bottom - x));
            case RIGHT_BOTTOM -> Pixels.paint(height, width, (x, y) -> stored.rgba(right - y, bottom - x));
            case LEFT_BOTTOM -> Pixels.paint(height, width, (x, y) -> stored.rgba(right - y, x));
        };
    }
}
