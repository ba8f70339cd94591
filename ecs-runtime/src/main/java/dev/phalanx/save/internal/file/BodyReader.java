package dev.phalanx.save.internal.file;

import dev.phalanx.ecs.state.Form;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.WorldState;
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
    private static final int MAX_MARKS = 16_384 + 128 + 2;

    private final int version;
    private final ByteSource in;
    private final List<String> strings;
    private final List<StoredType> types = new ArrayList<>();

    /** Shared, since an empty table takes the same few bytes however many fields its types have. */
    private final Map<StoredType, List<Object>> emptyColumns = new HashMap<>();

    BodyReader(ByteSource in, int version) {
        this.version = version;
        this.in = in;
        strings = in.getList(() -> getText(in));
    }

    private static String getText(ByteSource in) {
        return in.getBoolean()
                ? new String((char[]) in.getArray(StoredKind.CHAR, in.getCount()))
                : new String((byte[]) in.getArray(StoredKind.BYTE, in.getCount()), StandardCharsets.UTF_8);
    }

    SaveContents read() {
        types.addAll(getMap("type", this::getString, this::getSchemaEntry).values());
        SaveContents file = new SaveContents(
                version,
                types,
                in.getList(this::getTable),
                in.getList(() -> new WorldState.Family(in.getLong(), in.getLongs())),
                in.getList(() -> new WorldState.Namesakes(getString(), in.getLongs())),
                version == 1
                        ? List.of()
                        : in.getList(() -> new WorldState.Attribute(in.getLong(), getString(), getNonNullValue())),
                in.getBoolean() ? getSimulation() : null);
        in.requireEnd();
        return file;
    }

    private StoredType getSchemaEntry(String name, int index) {
        int version = in.getCount();
        if (version == 0) {
            throw SaveFailure.altered("a type has version 0");
        }
        Map<String, StoredType.Field> fields = getMap(
                "field",
                this::getString,
                (path, position) -> new StoredType.Field(path, StoredKind.withCode(in.getByte(), StoredKind.VALUE)));
        return new StoredType(index, name, version, List.copyOf(fields.values()));
    }

    private SaveContents.Table getTable() {
        int size = in.getCount();
        long[] entities = (long[]) in.getArray(StoredKind.LONG, size);
        return new SaveContents.Table(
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
                in.getBoolean() ? (int[]) in.getArray(StoredKind.INT, size) : null);
    }

    private List<Object> getColumns(StoredType type, int rows) {
        List<Object> arrays = new ArrayList<>();
        for (StoredType.Field field : type.fields) {
            arrays.add(field.kind() == StoredKind.VALUE ? getValues(rows) : in.getArray(field.kind(), rows));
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
        if (position >= MAX_MARKS) {
            throw SaveFailure.altered("a table has over " + MAX_MARKS + " markers, or tags and flags");
        }
        BitSet rows = new BitSet(0);
        long row = -1;
        for (int left = in.getCount(); left > 0; left--) {
            row += 1L + in.getCount();
            if (row >= size) {
                throw rowOutOfRange();
            }
            rows.set((int) row);
        }
        return rows;
    }

    private BitSet getBits(int size) {
        BitSet rows = BitSet.valueOf(in.getLongs());
        if (rows.length() > size || rows.length() < 0) {
            throw rowOutOfRange();
        }
        return rows;
    }

    private static SaveFailure rowOutOfRange() {
        return SaveFailure.altered("a marker, tag or flag is set on a row that its table lacks");
    }

    private Mark getMark() {
        int sort = in.getByte();
        return switch (sort) {
            case BodyWriter.TAG -> new Mark.Tag(getString());
            case BodyWriter.FLAG -> new Mark.Flag(in.getCount());
            case BodyWriter.DETACHED -> Mark.Status.DETACHED;
            case BodyWriter.PINNED -> Mark.Status.PINNED;
            default -> throw SaveFailure.altered(sort + " is no kind of mark");
        };
    }

    private SaveContents.StoredSimulation getSimulation() {
        return new SaveContents.StoredSimulation(
                new Simulation(
                        in.getLong(),
                        in.getLong(),
                        in.getLongs(),
                        (int[]) in.getArray(StoredKind.INT, in.getCount()),
                        Map.of(),
                        List.of()),
                getMap("resource", this::getType, (type, position) -> getNonNullValue()),
                in.getList(() -> new SaveContents.FixedSystem(
                        getString(),
                        version == 1 || !in.getBoolean() ? null : getDeclaration(),
                        in.getDouble(),
                        in.getDouble(),
                        in.getList(this::getUnread),
                        in.getList(() -> in.getList(this::getNonNullValue)))));
    }

    private SaveContents.Declaration getDeclaration() {
        return new SaveContents.Declaration(
                (float) in.getDouble(), in.getList(this::getSubject), in.getList(this::getSubject));
    }

    private SaveContents.Subject getSubject() {
        return new SaveContents.Subject(in.getCount(), in.getList(this::getType));
    }

    private SaveContents.Unread getUnread() {
        return new SaveContents.Unread(
                in.getLongs(), in.getLongs(), in.getList(this::getTable), getBits(Integer.MAX_VALUE));
    }

    private Object getNonNullValue() {
        Object value = getValue(0);
        if (value == null) {
            throw SaveFailure.altered("a resource, attribute or event is null");
        }
        return value;
    }

    private @Nullable Object getValue(int depth) {
        if (depth > Form.maxDepth()) {
            throw SaveFailure.altered("values lie more than " + Form.maxDepth() + " deep");
        }
        int sort = in.getByte();
        return switch (sort) {
            case StoredValue.NULL -> null;
            case StoredValue.STRING -> getString();
            case StoredValue.LIST -> in.<@Nullable Object>getList(() -> getValue(depth + 1));
            case StoredValue.PRIMITIVES ->
                in.getArray(StoredKind.withCode(in.getByte(), StoredKind.DOUBLE), in.getCount());
            case StoredValue.CONSTANT -> new StoredValue.Constant(getTypeIfAny(), getString());
            case StoredValue.FIELDS ->
                new StoredValue.Fields(
                        getTypeIfAny(),
                        this.<String, @Nullable Object>getMap(
                                "field", this::getString, (name, position) -> getValue(depth + 1)));
            case StoredValue.CODED -> new StoredValue.Coded(getTypeIfAny(), getValue(depth + 1));
            default -> in.getBoxed(StoredKind.withCode(sort, StoredKind.DOUBLE));
        };
    }

    private String getString() {
        return entry(strings, in.getCount(), "string");
    }

    private StoredType getType() {
        return entry(types, in.getCount(), "type");
    }

    private @Nullable StoredType getTypeIfAny() {
        int number = in.getCount();
        return number == 0 ? null : entry(types, number - 1, "type");
    }

    /** An entry of a table that came earlier in the file. */
    private static <T> T entry(List<T> table, int index, String what) {
        if (index >= table.size()) {
            throw SaveFailure.altered("it refers to " + what + " " + index + ", but has only " + table.size());
        }
        return table.get(index);
    }

    /** A list of keys, each followed by what belongs to it. {@code values} also gets the key's position. */
    private <K, V extends @Nullable Object> Map<K, V> getMap(
            String what, Supplier<K> keys, BiFunction<K, Integer, V> values) {
        int count = in.getCount();
        Map<K, V> map = count == 0 ? Collections.emptyMap() : new LinkedHashMap<>(4);
        for (int position = 0; position < count; position++) {
            K key = keys.get();
            if (map.containsKey(key)) {
                throw SaveFailure.altered("a " + what + " is listed twice");
            }
            map.put(key, values.apply(key, position));
        }
        return map;
    }
}
