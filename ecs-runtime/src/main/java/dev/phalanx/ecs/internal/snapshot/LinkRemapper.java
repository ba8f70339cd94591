package dev.phalanx.ecs.internal.snapshot;

import static dev.phalanx.internal.Identity.isSame;

import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.LeafField;
import dev.phalanx.ecs.internal.value.ValueLinks;
import dev.phalanx.ecs.internal.value.ValueTypes;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.InvalidStateException;
import dev.phalanx.ecs.state.TableState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** Puts the links in values and tables through a function. What holds no changed link is given back as it is. */
public final class LinkRemapper {
    private final ValueTypes types;
    private final LongUnaryOperator change;
    private final ValueLinks values;

    public LinkRemapper(ValueTypes types, LongUnaryOperator change) {
        this.types = types;
        this.change = change;
        values = new ValueLinks(types, false, change);
    }

    /** Local ids differ from run to run, so saves and checksums take a link to one for a link to nothing. */
    public static long cutIfLocal(long link) {
        return link > 0 && Ids.isLocal(link) ? 0 : link;
    }

    public TableState inTable(TableState table) {
        Stream<Columns> changed = table.components().stream().map(columns -> inColumns(columns, table.size()));
        return table.with(changed.toList(), table.marks());
    }

    /** {@code owner} names the value in errors. */
    public Object inValue(Object value, String owner) {
        try {
            return values.inValue(value);
        } catch (RuntimeException e) {
            throw failure(owner, e);
        }
    }

    public long inId(long id) {
        return change.applyAsLong(id);
    }

    public long[] inIds(long[] ids, int count) {
        long[] result = ids;
        for (int i = 0; i < count; i++) {
            long changed = change.applyAsLong(ids[i]);
            if (changed != ids[i]) {
                result = isSame(result, ids) ? Arrays.copyOf(ids, count) : result;
                result[i] = changed;
            }
        }
        return result;
    }

    private Columns inColumns(Columns columns, int rows) {
        ComponentLayout layout = ComponentLayout.of(columns.type());
        List<Object> arrays = new ArrayList<>(columns.arrays());
        for (LeafField leaf : layout.leaves()) {
            if (leaf.link()) {
                arrays.set(leaf.index(), inIds((long[]) arrays.get(leaf.index()), rows));
            } else if (types.mayHoldLinks(leaf.type()) && leaf.within().stream().noneMatch(types.rules::isTransient)) {
                try {
                    arrays.set(leaf.index(), values.inArray((Object[]) arrays.get(leaf.index()), rows));
                } catch (RuntimeException e) {
                    throw failure(layout.name() + (leaf.path().isEmpty() ? "" : "." + leaf.path()), e);
                }
            }
        }
        return new Columns(columns.type(), arrays);
    }

    private static InvalidStateException failure(String owner, RuntimeException cause) {
        boolean ours = cause instanceof ValueLinks.TooDeep;
        return InvalidStateException.misfit(owner + ": " + (ours ? cause.getMessage() : cause), ours ? null : cause);
    }
}
