package dev.phalanx.ecs.internal.type;

/** Copies entire component values in and out of columns. */
public abstract class RowCodec {
    RowCodec() {}

    public abstract Object read(ColumnBlock block, int row);

    /** Writes every column or, if the value is rejected, none. */
    public abstract void write(ColumnBlock block, int row, Object value);
}
