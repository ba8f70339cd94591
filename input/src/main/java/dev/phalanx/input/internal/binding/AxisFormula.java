package dev.phalanx.input.internal.binding;

/**
 * An axis or a stick in the levels of {@link CompiledBindings}: x is one level less another, as is y. Level 0 is zero.
 *
 * @param stick whether it has a direction and a length, and not one signed number
 */
public record AxisFormula(int plusX, int minusX, int plusY, int minusY, float scale, boolean stick) {
    private static final float DIAGONAL = (float) Math.sqrt(0.5);

    /** Keeps a scaled sum of mouse movements finite. */
    private static final float GREATEST_SCALE = 1e6f;

    public static void requireScale(boolean nested, float factor) {
        if (!(factor != 0 && Math.abs(factor) <= GREATEST_SCALE)) {
            throw new IllegalArgumentException(
                    "the scale is " + factor + ", but must be from -1000000 to 1000000, and not 0");
        }
        if (nested || factor == 1) {
            throw new IllegalArgumentException("make a scaled binding with scale(factor)");
        }
    }

    AxisFormula scaled(float factor) {
        return new AxisFormula(plusX, minusX, plusY, minusY, factor, stick);
    }

    public float x(float[] levels) {
        return (levels[plusX] - levels[minusX]) * factor(levels);
    }

    public float y(float[] levels) {
        return (levels[plusY] - levels[minusY]) * factor(levels);
    }

    /** What a button compares with its thresholds. */
    public float pressure(float[] levels) {
        float x = x(levels);
        float y = y(levels);
        return stick ? (float) Math.sqrt(x * x + y * y) : x;
    }

    /** A pad's stick has been limited already; one of keys would be longer on its diagonals. */
    private float factor(float[] levels) {
        boolean diagonalKeys = minusY != 0 && levels[plusX] != levels[minusX] && levels[plusY] != levels[minusY];
        return diagonalKeys ? DIAGONAL * scale : scale;
    }
}
