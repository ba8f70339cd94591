package dev.phalanx.tiles;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.tiles.internal.cells.ChangeSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a game has changed in a {@link TileMap}: cells, and which objects have become entities. It is immutable, so a
 * snapshot shares it, and a checksum costs the same however large it is. {@link TileMaps} makes new ones.
 */
@Shared
@CodedBy(CellChanges.DigestCodec.class)
public final class CellChanges {
    /** The map as its file has it. */
    public static final CellChanges NONE = new CellChanges(ChangeSet.NONE);

    final ChangeSet set;

    CellChanges(ChangeSet set) {
        this.set = set;
    }

    /** How many cells differ from the file. */
    public long count() {
        return set.cellCount();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellChanges that && set.equals(that.set);
    }

    @Override
    public int hashCode() {
        return set.hashCode();
    }

    @Override
    public String toString() {
        return set.toString();
    }

    /** A checksum sees only the digest, and a load takes only the changes. */
    record Digested(long digest, ChangeSet changes) {}

    static final class DigestCodec implements Codec<CellChanges, Digested> {
        @Override
        public Class<Digested> storedType() {
            return Digested.class;
        }

        @Override
        public Digested encode(CellChanges changes) {
            return new Digested(changes.set.digest(), changes.set);
        }

        @Override
        public CellChanges decode(Digested stored) {
            return new CellChanges(Objects.requireNonNull(stored.changes));
        }
    }
}
