package dev.phalanx.render.view.internal.particle;

/**
 * Up to a few thousand particles, oldest first, as they were at one time, the <em>epoch</em>. All that a frame shows
 * follows from that. The dead stay in their rows, with no size or colour, until there are enough of them to be worth a
 * copy.
 */
final class ParticleBlock {
    /** Each block costs a frame a few misses of the cache, and larger ones would be culled more coarsely. */
    static final int LARGEST = 2048;

    static final int VARIANT_BITS = 16;
    static final int VARIANTS = 1 << VARIANT_BITS;

    // The values of a row.
    static final int X = 0;
    static final int Y = 1;
    static final int VELOCITY_X = 2;
    static final int VELOCITY_Y = 3;
    static final int SIZE = 4;

    /** From {@link AgingTables#paceOf}. */
    static final int PACE = 5;

    /** In turns. */
    static final int ANGLE = 6;

    /** In turns a second. */
    static final int SPIN = 7;

    static final int STRIDE = 8;

    final float[] values;

    /** The bits of positive floats, which compare as ints do. So the JIT vectorises the counting of the living. */
    private final int[] deaths;

    /** The number of its tint in the high half, and a random number that picks a frame in the low half. */
    final int[] variants;

    final AxisMotion x = new AxisMotion();
    final AxisMotion y = new AxisMotion();

    int rows;
    int alive;

    /** A recent time, so that floats are exact enough however long the game has run. */
    private double epoch;

    /** None dies before this. */
    private float firstDeath;

    ParticleBlock(int capacity) {
        values = new float[capacity * STRIDE];
        deaths = new int[capacity];
        variants = new int[capacity];
    }

    int capacity() {
        return deaths.length;
    }

    void clear(double now) {
        rows = 0;
        alive = 0;
        beginEpoch(now);
        measure();
    }

    float sinceEpoch(double now) {
        return (float) (now - epoch);
    }

    /** In seconds after the epoch. */
    float death(int row) {
        return Float.intBitsToFloat(deaths[row]);
    }

    /** The present x of the row that begins at this index. */
    float xAt(int at) {
        return x.position(values[at + X], values[at + VELOCITY_X]);
    }

    float yAt(int at) {
        return y.position(values[at + Y], values[at + VELOCITY_Y]);
    }

    /** Comes before births, which are stored as if they had been there at the epoch. */
    void keepEpochNear(double now) {
        if (now - epoch > 1 || !x.isReversible()) {
            closeUp(now);
            measure();
        }
    }

    /** Counts the row after the last, whose other values have been written, and gives it this present motion. */
    void addRow(float death, float atX, float atY, float velocityX, float velocityY) {
        if (rows == 0 || death < firstDeath) {
            firstDeath = death;
        }
        deaths[rows] = Float.floatToRawIntBits(death);
        int at = rows * STRIDE;
        x.store(atX, velocityX, values, at + X, at + VELOCITY_X);
        y.store(atY, velocityY, values, at + Y, at + VELOCITY_Y);
        rows++;
        alive++;
    }

    void countAlive(double now) {
        float time = sinceEpoch(now);
        if (time >= firstDeath) {
            int count = 0;
            for (int i = 0; i < rows; i++) {
                count += oneIfAlive(i, time);
            }
            alive = count;
        }
    }

    /** Drops the dead, and makes now the epoch. */
    void closeUp(double now) {
        if (now != epoch) {
            float time = sinceEpoch(now);
            rows = copyAlive(this, 0, time);
            alive = rows;
            firstDeath -= time;
            beginEpoch(now);
        }
    }

    /** Takes the living particles of another block, after its own. */
    void absorb(ParticleBlock other, double now) {
        closeUp(now);
        rows = other.copyAlive(this, rows, other.sinceEpoch(now));
        alive = rows;
        firstDeath = 0;
        measure();
    }

    /** Becomes a copy of some rows of another block, which is good only for painting. */
    void select(ParticleBlock source, int[] chosen, int count) {
        for (int i = 0; i < count; i++) {
            System.arraycopy(source.values, chosen[i] * STRIDE, values, i * STRIDE, STRIDE);
            deaths[i] = source.deaths[chosen[i]];
            variants[i] = source.variants[chosen[i]];
        }
        x.takeMotionOf(source.x);
        y.takeMotionOf(source.y);
        rows = count;
    }

    /** Makes the bounds as small as they can be. Otherwise they only grow. */
    void measure() {
        x.clearBounds();
        y.clearBounds();
        for (int at = 0; at < rows * STRIDE; at += STRIDE) {
            x.include(xAt(at), x.velocity(values[at + VELOCITY_X]));
            y.include(yAt(at), y.velocity(values[at + VELOCITY_Y]));
        }
    }

    private void beginEpoch(double now) {
        epoch = now;
        x.settle();
        y.settle();
    }

    /** Returns the row after the last copy. A dead one is copied too and then overwritten, which needs no branch. */
    private int copyAlive(ParticleBlock target, int first, float time) {
        float[] from = values;
        float[] to = target.values;
        int next = first;
        for (int row = 0; row < rows && next < target.deaths.length; row++) {
            int in = row * STRIDE;
            int out = next * STRIDE;
            int isAlive = oneIfAlive(row, time);
            to[out + SPIN] = from[in + SPIN];
            to[out + X] = xAt(in);
            to[out + Y] = yAt(in);
            to[out + VELOCITY_X] = x.velocity(from[in + VELOCITY_X]);
            to[out + VELOCITY_Y] = y.velocity(from[in + VELOCITY_Y]);
            to[out + SIZE] = from[in + SIZE];
            to[out + PACE] = from[in + PACE];
            to[out + ANGLE] = Turns.nearZero(from[in + ANGLE] + from[in + SPIN] * time);
            target.deaths[next] = Float.floatToRawIntBits(death(row) - time);
            target.variants[next] = variants[row];
            next += isAlive;
        }
        return next;
    }

    /** It has no branch, since deaths come in no order. */
    private int oneIfAlive(int row, float time) {
        return (Float.floatToRawIntBits(time) - deaths[row]) >>> 31;
    }
}
