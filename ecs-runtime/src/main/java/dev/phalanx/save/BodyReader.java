package dev.phalanx.save;

import dev.phalanx.ecs.state.Form;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.WorldState;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a body of any format. Whether its ids and parents make sense is for the world to say. */
final class BodyReader {
    /** No world has more markers, or tags and flags. A few bytes of a file can ask for a bit for each row of each. */
    private static final int MOST_MARKS = 16_384 + 128 + 2;

    private final int version;
    private final ByteSource in;
    private final List<String> strings;
    private final List<StoredType> types = new ArrayList<>();

    /** Shared, since an empty table takes the same few bytes however many fields its types have. */
    private final Map<StoredType, List<Object>> emptyColumns = new HashMap<>();

    private BodyReader(ByteSource in, int version) {
        this.version = version;
        this.in = in;
        strings = in.getList(() -> getText(in));
    }

    static SaveFile read(ByteSource body, int version) {
        return new BodyReader(body, version).getFile();
    }

    private static String getText(ByteSource in) {
        return in.getBoolean()
                ? new String((char[]) in.getArray(ColumnKind.CHAR, in.getCount()))
                : new String((byte[]) in.getArray(ColumnKind.BYTE, in.getCount()), StandardCharsets.UTF_8);
    }

    private SaveFile getFile() {
        types.addAll(getMap("type", this::getString, this::getSchemaEntry).values());
        SaveFile file = new SaveFile(
                version,
                types,
                in.getList(this::getTable),
                in.getList(() -> new WorldState.Family(in.getLong(), in.getLongs())),
                in.getList(() -> new WorldState.Namesakes(getString(), in.getLongs())),
                version == 1
                        ? List.of()
                        : in.getList(() -> new WorldState.Attribute(in.getLong(), getString(), getWholeObject())),
                in.getBoolean() ? getRest() : null);
        in.requireEnd();
        return file;
    }

    private StoredType getSchemaEntry(String name, int index) {
        int version = in.getCount();
        if (version == 0) {
            throw SaveException.altered("a type has version 0");
        }
        Map<String, StoredType.Field> fields = getMap(
                "field",
                this::getString,
                (path, position) -> new StoredType.Field(path, ColumnKind.withCode(in.getByte(), ColumnKind.VALUE)));
        return new StoredType(index, name, version, List.copyOf(fields.values()));
    }

    private SaveFile.Table getTable() {
        int size = in.getCount();
        long[] entities = (long[]) in.getColumn(ColumnKind.LONG, size);
        return new SaveFile.Table(
                size,
                entities,
                getMap(
                        "component",
                        this::getType,
                        (type, position) -> size == 0
                                ? emptyColumns.computeIfAbsent(type, key -> getColumns(key, 0))
                                : getColumns(type, size)),
                getMap("marker", this::getType, (type, position) -> getRows(size, position)),
                getMap("tag or flag", this::getMark, (mark, position) -> getRows(size, position)),
                in.getBoolean() ? (int[]) in.getArray(ColumnKind.INT, size) : null);
    }

    private List<Object> getColumns(StoredType type, int rows) {
        List<Object> arrays = new ArrayList<>();
        for (StoredType.Field field : type.fields) {
            arrays.add(field.kind() == ColumnKind.VALUE ? getValues(rows) : in.getColumn(field.kind(), rows));
        }
        return arrays;
    }

    private @Nullable Object[] getValues(int rows) {
        in.require(rows);
        @Nullable Object[] values = new Object[rows];
        for (int row = 0; row < rows; row++) {
            values[row] = getValue(0);
        }
        return values;
    }

    private BitSet getRows(int size, int position) {
        if (version == 1 || !in.getBoolean()) {
            return getBits(size);
        }
        if (position >= MOST_MARKS) {
            throw SaveException.altered("a table has over " + MOST_MARKS + " markers, or tags and flags");
        }
        BitSet rows = new BitSet(0);
        long row = -1;
        for (int left = in.getCount(); left > 0; left--) {
            row += 1L + in.getCount();
            if (row >= size) {
                throw lackingRow();
            }
            rows.set((int) row);
        }
        return rows;
    }

    private BitSet getBits(int size) {
        BitSet rows = BitSet.valueOf(in.getLongs());
        if (rows.length() > size || rows.length() < 0) {
            throw lackingRow();
        }
        return rows;
    }

    private static SaveException lackingRow() {
        return SaveException.altered("a marker, tag or flag is set on a row that its table lacks");
    }

    private Mark getMark() {
        int sort = in.getByte();
        return switch (sort) {
            case BodyWriter.TAG -> new Mark.Tag(getString());
            case BodyWriter.FLAG -> new Mark.Flag(in.getCount());
            case BodyWriter.DETACHED -> Mark.Status.DETACHED;
            case BodyWriter.PINNED -> Mark.Status.PINNED;
            default -> throw SaveException.altered(sort + " is no kind of mark");
        };
    }

    private SaveFile.Rest getRest() {
        return new SaveFile.Rest(
                new Simulation(
                        in.getLong(),
                        in.getLong(),
                        in.getLongs(),
                        (int[]) in.getArray(ColumnKind.INT, in.getCount()),
                        Map.of(),
                        List.of()),
                getMap("resource", this::getType, (type, position) -> getWholeObject()),
                in.getList(() -> new SaveFile.FixedSystem(
                        getString(),
                        version == 1 || !in.getBoolean() ? null : getDeclaration(),
                        in.getDouble(),
                        in.getDouble(),
                        in.getList(this::getUnread),
                        in.getList(() -> in.getList(this::getWholeObject)))));
    }

    private SaveFile.Declaration getDeclaration() {
        return new SaveFile.Declaration(
                (float) in.getDouble(), in.getList(this::getSubject), in.getList(this::getSubject));
    }

    private SaveFile.Subject getSubject() {
        return new SaveFile.Subject(in.getCount(), in.getList(this::getType));
    }

    private SaveFile.Unread getUnread() {
        return new SaveFile.Unread(
                in.getLongs(), in.getLongs(), in.getList(this::getTable), getBits(Integer.MAX_VALUE));
    }

    private Object getWholeObject() {
        Object value = getValue(0);
        if (value == null) {
            throw SaveException.altered("a resource, attribute or event is null");
        }
        return value;
    }

    private @Nullable Object getValue(int depth) {
        if (depth > Form.maxDepth()) {
            throw SaveException.altered("values lie more than " + Form.maxDepth() + " deep");
        }
        int sort = in.getByte();
        return switch (sort) {
            case Value.NULL -> null;
            case Value.STRING -> getString();
            case Value.LIST -> in.<@Nullable Object>getList(() -> getValue(depth + 1));
            case Value.PRIMITIVES -> in.getArray(ColumnKind.withCode(in.getByte(), ColumnKind.DOUBLE), in.getCount());
            case Value.CONSTANT -> new Value.Constant(getTypeIfAny(), getString());
            case Value.FIELDS ->
                new Value.Fields(
                        getTypeIfAny(),
                        this.<String, @Nullable Object>getMap(
                                "field", this::getString, (name, position) -> getValue(depth + 1)));
            case Value.CODED -> new Value.Coded(getTypeIfAny(), getValue(depth + 1));
            default -> Array.get(in.getArray(ColumnKind.withCode(sort, ColumnKind.DOUBLE), 1), 0);
        };
    }

    private String getString() {
        return in.getEntry(strings, "string");
    }

    private StoredType getType() {
        return in.getEntry(types, "type");
    }

    private @Nullable StoredType getTypeIfAny() {
        int number = in.getCount();
        return number == 0 ? null : ByteSource.entry(types, number - 1, "type");
    }

    /** A list of keys, each followed by what belongs to it. {@code values} also gets the key's position. */
    private <K, V extends @Nullable Object> Map<K, V> getMap(
            String what, Supplier<K> keys, BiFunction<K, Integer, V> values) {
        int count = in.getCount();
        Map<K, V> map = count == 0 ? Collections.emptyMap() : new LinkedHashMap<>(4);
        for (int position = 0; position < count; position++) {
            K key = keys.get();
            if (map.containsKey(key)) {
                throw SaveException.altered("a " + what + " is listed twice");
            }
            map.put(key, values.apply(key, position));
        }
        return map;
    }
}
