package dev.phalanx.ecs;

import org.jspecify.annotations.Nullable;

/**
 * A row that does nothing. It is there to keep long loop bodies fast.
 *
 * <p>HotSpot compiles a body on its own before it compiles the loop, and will not inline it there if that came to over
 * 2,500 bytes: about six uses of handles, with their checks. So a handle reaches its column by a virtual call on the
 * row, and before each real call sends these two through the same call site. The site's profile then shows three
 * classes in equal shares, and a body on its own keeps the call, which is small. In the loop the row is known to be a
 * {@link Cursor}, so there the call is inlined and its checks are hoisted. Compiled, the decoys' calls are no code.
 */
sealed class Decoy extends Row {
    static final Row FIRST = new Decoy();
    static final Row SECOND = new Second();

    @SuppressWarnings("NullAway") // no method that reads these is ever called
    private Decoy() {
        super(null, null, null, 0, 0);
    }

    @Override
    boolean get(BooleanField field) {
        return false;
    }

    @Override
    void set(BooleanField field, boolean value) {}

    @Override
    byte get(ByteField field) {
        return 0;
    }

    @Override
    void set(ByteField field, byte value) {}

    @Override
    void add(ByteField field, byte amount) {}

    @Override
    short get(ShortField field) {
        return 0;
    }

    @Override
    void set(ShortField field, short value) {}

    @Override
    void add(ShortField field, short amount) {}

    @Override
    char get(CharField field) {
        return 0;
    }

    @Override
    void set(CharField field, char value) {}

    @Override
    void add(CharField field, char amount) {}

    @Override
    int get(IntField field) {
        return 0;
    }

    @Override
    void set(IntField field, int value) {}

    @Override
    void add(IntField field, int amount) {}

    @Override
    long get(LongField field) {
        return 0;
    }

    @Override
    void set(LongField field, long value) {}

    @Override
    void add(LongField field, long amount) {}

    @Override
    float get(FloatField field) {
        return 0;
    }

    @Override
    void set(FloatField field, float value) {}

    @Override
    void add(FloatField field, float amount) {}

    @Override
    double get(DoubleField field) {
        return 0;
    }

    @Override
    void set(DoubleField field, double value) {}

    @Override
    void add(DoubleField field, double amount) {}

    @Override
    @Nullable
    Object get(RefField<?> field) {
        return null;
    }

    @Override
    void set(RefField<?> field, @Nullable Object value) {}

    private static final class Second extends Decoy {}
}
