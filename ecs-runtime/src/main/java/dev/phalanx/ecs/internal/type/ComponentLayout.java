package dev.phalanx.ecs.internal.type;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;

/** The columns of a component class, and the code that copies its instances in and out of them. */
public final class ComponentLayout {
    public static final String NULL_COMPONENT = "a component cannot be null; use remove to take one away";

    private static final ClassValue<ComponentLayout> LAYOUTS = ClassValues.of(ComponentLayout::new);

    private static final AtomicInteger MADE = new AtomicInteger();

    /** Numbers the layouts of this JVM from 0, so that a world can find a type's component in an array. */
    public final int serial = MADE.getAndIncrement();

    private final Class<?> type;
    private final FieldTree root;
    private final RowCodec codec;
    private final int[] countByKind = new int[ArrayKind.values().length];
    final LeafField[] leaves;
    private final List<LeafField> leafList;
    private final List<LeafField> links = new ArrayList<>();
    private final boolean isNested;
    private final boolean isPlain;

    private ComponentLayout(Class<?> type) {
        this.type = type;
        List<LeafField> found = new ArrayList<>();
        root = FieldTree.flatten(type, found);
        leaves = found.toArray(new LeafField[0]);
        leafList = List.copyOf(found);
        boolean plain = true;
        for (LeafField leaf : leaves) {
            countByKind[leaf.kind().position()]++;
            plain &= leaf.isPlain();
            if (leaf.link()) {
                links.add(leaf);
            }
        }
        isPlain = plain;
        codec = CodecCompiler.compile(type, root);
        isNested = root instanceof FieldTree.Composite composite && composite.hasCompositePart();
    }

    public static ComponentLayout of(Class<?> type) {
        return LAYOUTS.get(type);
    }

    public Class<?> type() {
        return type;
    }

    public String name() {
        return type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName();
    }

    public FieldTree root() {
        return root;
    }

    public RowCodec codec() {
        return codec;
    }

    /** Whether this is a record with no fields, which is stored as one bit. */
    public boolean isMarker() {
        return root instanceof FieldTree.Composite composite
                && composite.parts().isEmpty();
    }

    /** Whether all of its columns hold primitives, strings or enums. */
    public boolean isPlain() {
        return isPlain;
    }

    public List<LeafField> leaves() {
        return leafList;
    }

    /** An equal value that shares no vector with the given one. One that could not be stored is refused. */
    public Object copyOf(Object value) {
        return isNested ? codec.read(blockOf(value), 0) : value;
    }

    /** The value with each of its links put through a function. */
    public Object withLinks(Object value, LongUnaryOperator change) {
        if (links.isEmpty()) {
            return value;
        }
        ColumnBlock block = blockOf(value);
        for (LeafField link : links) {
            long[] column = (long[]) block.column(link.index());
            column[0] = change.applyAsLong(column[0]);
        }
        return codec.read(block, 0);
    }

    public LeafField leaf(String path) {
        if (!type.isRecord()) {
            throw new IllegalArgumentException(
                    name() + " is no record, so it is held whole and has no field handles; use the mapper's get");
        }
        for (LeafField leaf : leaves) {
            if (leaf.path().equals(path)) {
                return leaf;
            }
        }
        throw new IllegalArgumentException(
                name() + " has no field \"" + path + "\" with a column of its own; " + listFields());
    }

    /** Finds a column that must be of exactly the given type. */
    public LeafField leaf(String path, Class<?> wanted) {
        LeafField leaf = leaf(path);
        if (leaf.type() != wanted) {
            throw new IllegalArgumentException(name() + "." + path + " is of type "
                    + leaf.type().getSimpleName() + ", not " + wanted.getSimpleName() + "; " + listFields());
        }
        return leaf;
    }

    String listFields() {
        StringJoiner fields = new StringJoiner(", ", "its fields are: ", "").setEmptyValue("it has no fields");
        for (LeafField leaf : leaves) {
            fields.add(leaf.type().getSimpleName() + " " + leaf.path());
        }
        return fields.toString();
    }

    Object[][] newColumnsByKind() {
        Object[][] byKind = new Object[countByKind.length][];
        for (ArrayKind kind : ArrayKind.values()) {
            byKind[kind.position()] = kind.newColumns(countByKind[kind.position()]);
        }
        return byKind;
    }

    /** A block whose one row is this value. */
    public ColumnBlock blockOf(Object value) {
        ColumnBlock block = new ColumnBlock(this, 1);
        codec.write(block, 0, value);
        return block;
    }
}
