package dev.phalanx.audio.internal.format;

import java.nio.ByteBuffer;

/** How a WAV file stores one sample. */
public enum PcmEncoding {
    UNSIGNED_8(1),
    SIGNED_16(2),
    SIGNED_24(3),
    SIGNED_32(4),
    FLOAT_32(4),
    FLOAT_64(8),
    A_LAW(1),
    MU_LAW(1);

    public static final float FULL_SCALE = 32768;

    final int bytes;

    PcmEncoding(int bytes) {
        this.bytes = bytes;
    }

    /** Rounds a sample whose full scale is 1, and clips it. */
    public static short toShort(double sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.rint(sample * FULL_SCALE)));
    }

    short decode(ByteBuffer in, int at) {
        return switch (this) {
            case UNSIGNED_8 -> (short) ((Byte.toUnsignedInt(in.get(at)) - 128) << 8);
            case SIGNED_16 -> in.getShort(at);
            case SIGNED_24 -> toShort((in.getShort(at + 1) << 8 | Byte.toUnsignedInt(in.get(at))) * 0x1p-23);
            case SIGNED_32 -> toShort(in.getInt(at) * 0x1p-31);
            case FLOAT_32 -> toShort(in.getFloat(at));
            case FLOAT_64 -> toShort(in.getDouble(at));
            case A_LAW -> fromALaw(in.get(at) ^ 0x55);
            case MU_LAW -> fromMuLaw(~in.get(at));
        };
    }

    /** Both laws of G.711 have a sign, three bits of exponent and four of mantissa. */
    private static short fromALaw(int code) {
        int exponent = (code >> 4) & 7;
        int step = ((code & 15) << 4) + 8;
        int size = exponent == 0 ? step : (step + 256) << (exponent - 1);
        return (short) ((code & 0x80) != 0 ? size : -size);
    }

    private static short fromMuLaw(int code) {
        int size = ((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132;
        return (short) ((code & 0x80) != 0 ? -size : size);
    }
}
