package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Table;
import org.jspecify.annotations.Nullable;

/**
 * A loop's position: the fast way to reach an entity's fields. The loop moves one {@code Row} along, so keep
 * {@link #entity()} and not the row; a row used after its loop throws.
 *
 * <p>A row is valid to the end of its turn. If the body destroys the entity or removes a component, the row still
 * reads the values that were there.
 */
public abstract sealed class Row permits Cursor, Decoy, Primer.OddRow {
    final Plan plan;
    final int world;

    private final Filter filter;
    private final int epoch;
    Table table;
    int index;

    Row(Plan plan, Filter filter, Table table, int world, int epoch) {
        this.plan = plan;
        this.filter = filter;
        this.table = table;
        this.world = world;
        this.epoch = epoch;
    }

    /** The entity's id. */
    public final long entity() {
        return liveTable().entities[index];
    }

    /** Whether the entity is alive and matches now. Only the rows of a {@link Chunk} can be met when they do not. */
    public final boolean stillMatches() {
        Table live = liveTable();
        return !live.disturbed || filter.stillMatches(live, index);
    }

    final Table liveTable() {
        if (epoch != plan.epoch) {
            throw expired();
        }
        return table;
    }

    // A handle reaches its column through these, so that only a loop that knows its row inlines them; see Decoy.
    boolean get(BooleanField field) {
        return field.load(this, liveTable());
    }

    void set(BooleanField field, boolean value) {
        field.save(this, liveTable(), value);
    }

    byte get(ByteField field) {
        return field.load(this, liveTable());
    }

    void set(ByteField field, byte value) {
        field.save(this, liveTable(), value);
    }

    void add(ByteField field, byte amount) {
        field.increase(this, liveTable(), amount);
    }

    short get(ShortField field) {
        return field.load(this, liveTable());
    }

    void set(ShortField field, short value) {
        field.save(this, liveTable(), value);
    }

    void add(ShortField field, short amount) {
        field.increase(this, liveTable(), amount);
    }

    char get(CharField field) {
        return field.load(this, liveTable());
    }

    void set(CharField field, char value) {
        field.save(this, liveTable(), value);
    }

    void add(CharField field, char amount) {
        field.increase(this, liveTable(), amount);
    }

    int get(IntField field) {
        return field.load(this, liveTable());
    }

    void set(IntField field, int value) {
        field.save(this, liveTable(), value);
    }

    void add(IntField field, int amount) {
        field.increase(this, liveTable(), amount);
    }

    long get(LongField field) {
        return field.load(this, liveTable());
    }

    void set(LongField field, long value) {
        field.save(this, liveTable(), value);
    }

    void add(LongField field, long amount) {
        field.increase(this, liveTable(), amount);
    }

    float get(FloatField field) {
        return field.load(this, liveTable());
    }

    void set(FloatField field, float value) {
        field.save(this, liveTable(), value);
    }

    void add(FloatField field, float amount) {
        field.increase(this, liveTable(), amount);
    }

    double get(DoubleField field) {
        return field.load(this, liveTable());
    }

    void set(DoubleField field, double value) {
        field.save(this, liveTable(), value);
    }

    void add(DoubleField field, double amount) {
        field.increase(this, liveTable(), amount);
    }

    @Nullable
    Object get(RefField<?> field) {
        return field.load(this, liveTable());
    }

    void set(RefField<?> field, @Nullable Object value) {
        field.save(this, liveTable(), value);
    }

    static IllegalStateException expired() {
        return new IllegalStateException("this row or chunk is used after its loop; keep the entity's id instead");
    }
}
