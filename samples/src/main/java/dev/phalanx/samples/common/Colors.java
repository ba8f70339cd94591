package dev.phalanx.samples.common;

/** Arithmetic on {@code 0xRRGGBBAA} colours. */
public final class Colors {
    private Colors() {}

    /** The colour between two, from the first at 0 or below to the second at 1 or above. */
    public static int mix(int from, int to, double share) {
        double kept = Math.max(0, Math.min(1, share));
        int color = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            color |= (int) Math.round((from >>> shift & 0xFF) * (1 - kept) + (to >>> shift & 0xFF) * kept) << shift;
        }
        return color;
    }
}
