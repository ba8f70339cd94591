package dev.phalanx.render.view.internal.particle;

/**
 * Up to a few hundred particles, oldest first, as one array for each value. The dead stay in their rows, with no size
 * or colour, until there are enough of them to be worth a copy.
 */
final class ParticleBlock {
    /** A block and the quads made from it stay in the processor's nearest caches. */
    static final int LARGEST = 512;

    static final int VARIANT_BITS = 16;
    static final int VARIANTS = 1 << VARIANT_BITS;

    private static final int FLOATS_PER_LINE = 16;

    final float[] x;
    final float[] y;
    final float[] velocityX;
    final float[] velocityY;
    final float[] size;

    /** In seconds after the epoch. */
    final float[] death;

    /** The steps of the {@link AgingTables} in a second. */
    final float[] pace;

    /** In turns, at the epoch. */
    final float[] angle;

    /** In turns a second. */
    final float[] spin;

    /** The number of its tint in the high half, and a random number that picks a frame in the low half. */
    final int[] variant;

    // The least and the greatest of each value. They are moved as two particles would be, and so stay bounds.
    final float[] rangeX = new float[2];
    final float[] rangeY = new float[2];
    final float[] rangeOfVelocityX = new float[2];
    final float[] rangeOfVelocityY = new float[2];

    /** A recent time, so that floats are exact enough however long the game has run. */
    double epoch;

    int rows;
    int alive;

    /** None dies before this. */
    float firstDeath;

    /** It only keeps the JIT from dropping the reads of {@link #fetch}. */
    float fetched;

    ParticleBlock(int capacity) {
        x = new float[capacity];
        y = new float[capacity];
        velocityX = new float[capacity];
        velocityY = new float[capacity];
        size = new float[capacity];
        death = new float[capacity];
        pace = new float[capacity];
        angle = new float[capacity];
        spin = new float[capacity];
        variant = new int[capacity];
    }

    int capacity() {
        return x.length;
    }

    void clear(double now) {
        epoch = now;
        rows = 0;
        alive = 0;
    }

    /** No particle is faster. */
    float highestSpeed() {
        return Math.max(-rangeOfVelocityX[0], rangeOfVelocityX[1])
                + Math.max(-rangeOfVelocityY[0], rangeOfVelocityY[1]);
    }

    float sinceEpoch(double now) {
        return (float) (now - epoch);
    }

    /** Counts the row that has been written after the last. */
    void addRow() {
        if (rows == 0 || death[rows] < firstDeath) {
            firstDeath = death[rows];
        }
        include(rangeX, x[rows]);
        include(rangeY, y[rows]);
        include(rangeOfVelocityX, velocityX[rows]);
        include(rangeOfVelocityY, velocityY[rows]);
        rows++;
        alive++;
    }

    /** Reads a value from each cache line, so that they come from memory together and not one array after another. */
    void fetch() {
        float sum = 0;
        for (int i = 0; i < rows; i += FLOATS_PER_LINE) {
            sum += (x[i] + y[i])
                    + (velocityX[i] + velocityY[i])
                    + (size[i] + death[i])
                    + (pace[i] + angle[i] + spin[i]);
        }
        fetched = sum;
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

    void move(Drift drift, float gravityX, float gravityY) {
        drift.apply(x, velocityX, gravityX, rows);
        drift.apply(y, velocityY, gravityY, rows);
        drift.applyToRange(rangeX, rangeOfVelocityX, gravityX);
        drift.applyToRange(rangeY, rangeOfVelocityY, gravityY);
    }

    /** Drops the dead, and makes now the epoch. */
    void closeUp(double now, int[] scratch) {
        appendAlive(this, 0, now, scratch);
    }

    /** Takes the living particles of another block, after its own. */
    void absorb(ParticleBlock other, double now, int[] scratch) {
        closeUp(now, scratch);
        appendAlive(other, rows, now, scratch);
        measure();
    }

    private void appendAlive(ParticleBlock source, int first, double now, int[] living) {
        float time = source.sinceEpoch(now);
        int count = 0;
        for (int i = 0; i < source.rows; i++) {
            living[count] = i;
            count += source.oneIfAlive(i, time);
        }
        gather(source.x, x, first, living, count);
        gather(source.y, y, first, living, count);
        gather(source.velocityX, velocityX, first, living, count);
        gather(source.velocityY, velocityY, first, living, count);
        gather(source.size, size, first, living, count);
        gather(source.death, death, first, living, count);
        gather(source.pace, pace, first, living, count);
        gather(source.angle, angle, first, living, count);
        gather(source.spin, spin, first, living, count);
        for (int i = 0; i < count; i++) {
            variant[first + i] = source.variant[living[i]];
        }
        for (int i = first; i < first + count; i++) {
            death[i] -= time;
            angle[i] = Turns.nearZero(angle[i] + spin[i] * time);
        }
        epoch = now;
        rows = first + count;
        alive = rows;
        firstDeath = 0;
    }

    /** Makes the ranges as small as they can be. Otherwise they only grow. */
    void measure() {
        int count = rows;
        rows = 0;
        alive = 0;
        while (rows < count) {
            addRow();
        }
    }

    private void include(float[] range, float value) {
        if (rows == 0 || value < range[0]) {
            range[0] = value;
        }
        if (rows == 0 || value > range[1]) {
            range[1] = value;
        }
    }

    /** It has no branch, since deaths come in no order. */
    private int oneIfAlive(int row, float time) {
        return Float.floatToRawIntBits(time - death[row]) >>> 31;
    }

    private static void gather(float[] from, float[] to, int first, int[] rows, int count) {
        for (int i = 0; i < count; i++) {
            to[first + i] = from[rows[i]];
        }
    }
}
