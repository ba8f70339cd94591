package dev.phalanx.save;

import dev.phalanx.ecs.state.Mark;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lays out a body in the latest format. The manual's page on saves describes each byte. */
final class BodyWriter {
    // The first byte of a mark that is no marker.
    static final int TAG = 0;
    static final int FLAG = 1;
    static final int DETACHED = 2;
    static final int PINNED = 3;

    private final ByteSink out = new ByteSink();
    private final Map<String, Integer> strings = new LinkedHashMap<>();

    private BodyWriter() {}

    static ByteSink write(SaveFile file) {
        BodyWriter writer = new BodyWriter();
        writer.putFile(file);
        ByteSink body = new ByteSink();
        body.putCount(writer.strings.size());
        writer.strings.keySet().forEach(text -> putText(body, text));
        body.putAll(writer.out);
        return body;
    }

    /** UTF-8 has no way to hold half of a surrogate pair, so such a string goes as UTF-16. */
    private static void putText(ByteSink body, String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        boolean wide = !new String(utf8, StandardCharsets.UTF_8).equals(text);
        body.putByte(wide ? 1 : 0);
        body.putCounted(wide ? ColumnKind.CHAR : ColumnKind.BYTE, wide ? text.toCharArray() : utf8);
    }

    private void putFile(SaveFile file) {
        putList(file.types(), type -> {
            putString(type.name);
            out.putCount(type.version);
            putList(type.fields, field -> {
                putString(field.path());
                out.putByte(field.kind().code);
            });
        });
        putList(file.tables(), this::putTable);
        putList(file.families(), family -> {
            out.putLong(family.parent());
            out.putCounted(ColumnKind.LONG, family.children());
        });
        putList(file.names(), namesakes -> {
            putString(namesakes.name());
            out.putCounted(ColumnKind.LONG, namesakes.entities());
        });
        putList(file.attributes(), attribute -> {
            out.putLong(attribute.entity());
            putString(attribute.key().toString());
            putValue(attribute.value());
        });
        out.putByte(file.rest() == null ? 0 : 1);
        if (file.rest() != null) {
            putRest(file.rest());
        }
    }

    private void putTable(SaveFile.Table table) {
        out.putCount(table.size());
        out.putArray(ColumnKind.LONG, table.entities(), table.size());
        putList(table.components().entrySet(), component -> {
            out.putCount(component.getKey().index);
            for (int i = 0; i < component.getValue().size(); i++) {
                putColumn(
                        component.getKey().fields.get(i).kind(),
                        component.getValue().get(i),
                        table.size());
            }
        });
        putList(table.markers().entrySet(), marker -> {
            out.putCount(marker.getKey().index);
            putRows(marker.getValue());
        });
        putList(table.marks().entrySet(), mark -> {
            putMark(mark.getKey());
            putRows(mark.getValue());
        });
        out.putByte(table.states() == null ? 0 : 1);
        if (table.states() != null) {
            out.putArray(ColumnKind.INT, table.states(), table.size());
        }
    }

    private void putColumn(ColumnKind kind, Object array, int rows) {
        if (kind == ColumnKind.VALUE) {
            Arrays.stream((Object[]) array, 0, rows).forEachOrdered(this::putValue);
        } else {
            out.putArray(kind, array, rows);
        }
    }

    private void putMark(Mark mark) {
        if (mark instanceof Mark.Tag tag) {
            out.putByte(TAG);
            putString(tag.tag());
        } else if (mark instanceof Mark.Flag flag) {
            out.putByte(FLAG);
            out.putCount(flag.flag());
        } else {
            out.putByte(mark == Mark.Status.DETACHED ? DETACHED : PINNED);
        }
    }

    private void putRest(SaveFile.Rest rest) {
        out.putLong(rest.counters().stepCount());
        out.putLong(rest.counters().randomState());
        out.putCounted(ColumnKind.LONG, rest.counters().freeIds());
        out.putCounted(ColumnKind.INT, rest.counters().retiredSlots());
        putList(rest.resources().entrySet(), resource -> {
            out.putCount(resource.getKey().index);
            putValue(resource.getValue());
        });
        putList(rest.systems(), system -> {
            putString(system.name());
            putDeclaration(system.declaration());
            out.putDouble(system.due());
            out.putDouble(system.covered());
            putList(system.watches(), unread -> {
                out.putCounted(ColumnKind.LONG, unread.added());
                out.putCounted(ColumnKind.LONG, unread.changed());
                putList(unread.removed(), this::putTable);
                putBits(unread.tracked());
            });
            putList(system.inboxes(), events -> putList(events, this::putValue));
        });
    }

    private void putValue(@Nullable Object value) {
        if (value == null) {
            out.putByte(Value.NULL);
        } else if (value instanceof String text) {
            out.putByte(Value.STRING);
            putString(text);
        } else if (value instanceof List<?> list) {
            out.putByte(Value.LIST);
            putList(list, this::putValue);
        } else if (value instanceof Value typed) {
            putTyped(typed);
        } else if (value.getClass().isArray()) {
            ColumnKind kind = ColumnKind.of(value.getClass().getComponentType());
            out.putByte(Value.PRIMITIVES);
            out.putByte(kind.code);
            out.putCounted(kind, value);
        } else {
            ColumnKind kind = ColumnKind.of(ColumnKind.unboxed(value.getClass()));
            Object cell = Array.newInstance(kind.element, 1);
            Array.set(cell, 0, value);
            out.putByte(kind.code);
            out.putArray(kind, cell, 1);
        }
    }

    private void putTyped(Value value) {
        out.putByte(
                value instanceof Value.Constant
                        ? Value.CONSTANT
                        : value instanceof Value.Fields ? Value.FIELDS : Value.CODED);
        out.putCount(value.type() == null ? 0 : value.type().index + 1);
        if (value instanceof Value.Constant constant) {
            putString(constant.name());
        } else if (value instanceof Value.Fields record) {
            putList(record.fields().entrySet(), field -> {
                putString(field.getKey());
                putValue(field.getValue());
            });
        } else {
            putValue(((Value.Coded) value).stored());
        }
    }

    private void putDeclaration(SaveFile.@Nullable Declaration declaration) {
        out.putByte(declaration == null ? 0 : 1);
        if (declaration != null) {
            out.putDouble(declaration.period());
            putList(declaration.watches(), this::putSubject);
            putList(declaration.inboxes(), this::putSubject);
        }
    }

    private void putSubject(SaveFile.Subject subject) {
        out.putCount(subject.count());
        putList(subject.registered(), type -> out.putCount(type.index));
    }

    /** A gap takes about a byte, so gaps are shorter than bits where under one row in eight is set. */
    private void putRows(BitSet rows) {
        int count = rows.cardinality();
        boolean sparse = count < rows.length() / 8;
        out.putByte(sparse ? 1 : 0);
        if (!sparse) {
            putBits(rows);
            return;
        }
        out.putCount(count);
        for (int last = -1, row = rows.nextSetBit(0); row >= 0; last = row, row = rows.nextSetBit(row + 1)) {
            out.putCount(row - last - 1);
        }
    }

    private void putBits(BitSet rows) {
        out.putCounted(ColumnKind.LONG, rows.toLongArray());
    }

    private void putString(String text) {
        out.putCount(strings.computeIfAbsent(text, key -> strings.size()));
    }

    private <T> void putList(Collection<T> items, Consumer<? super T> item) {
        out.putCount(items.size());
        items.forEach(item);
    }
}
