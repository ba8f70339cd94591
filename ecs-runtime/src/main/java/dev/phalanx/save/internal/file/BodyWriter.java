package dev.phalanx.save.internal.file;

import dev.phalanx.ecs.state.Mark;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lays out a body in the latest format. docs/formats.md describes each byte. */
final class BodyWriter {
    // The first byte of a mark that is no marker.
    static final int TAG = 0;
    static final int FLAG = 1;
    static final int DETACHED = 2;
    static final int PINNED = 3;

    private final ByteSink out = new ByteSink();
    private final Object2IntLinkedOpenHashMap<String> strings = new Object2IntLinkedOpenHashMap<>();

    private BodyWriter() {}

    static ByteSink write(SaveContents file) {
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
        body.putCounted(wide ? StoredKind.CHAR : StoredKind.BYTE, wide ? text.toCharArray() : utf8);
    }

    private void putFile(SaveContents file) {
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
            out.putCounted(StoredKind.LONG, family.children());
        });
        putList(file.names(), namesakes -> {
            putString(namesakes.name());
            out.putCounted(StoredKind.LONG, namesakes.entities());
        });
        putList(file.attributes(), attribute -> {
            out.putLong(attribute.entity());
            putString(attribute.key().toString());
            putValue(attribute.value());
        });
        out.putByte(file.simulation() == null ? 0 : 1);
        if (file.simulation() != null) {
            putSimulation(file.simulation());
        }
    }

    private void putTable(SaveContents.Table table) {
        out.putCount(table.size());
        out.putArray(StoredKind.LONG, table.entities(), table.size());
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
            out.putArray(StoredKind.INT, table.states(), table.size());
        }
    }

    private void putColumn(StoredKind kind, Object array, int rows) {
        if (kind == StoredKind.VALUE) {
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

    private void putSimulation(SaveContents.StoredSimulation stored) {
        out.putLong(stored.counters().stepCount());
        out.putLong(stored.counters().randomState());
        out.putCounted(StoredKind.LONG, stored.counters().freeIds());
        out.putCounted(StoredKind.INT, stored.counters().retiredSlots());
        putList(stored.resources().entrySet(), resource -> {
            out.putCount(resource.getKey().index);
            putValue(resource.getValue());
        });
        putList(stored.systems(), system -> {
            putString(system.name());
            putDeclaration(system.declaration());
            out.putDouble(system.due());
            out.putDouble(system.covered());
            putList(system.watches(), unread -> {
                out.putCounted(StoredKind.LONG, unread.added());
                out.putCounted(StoredKind.LONG, unread.changed());
                putList(unread.removed(), this::putTable);
                putBits(unread.tracked());
            });
            putList(system.inboxes(), events -> putList(events, this::putValue));
        });
    }

    private void putValue(@Nullable Object value) {
        if (value == null) {
            out.putByte(StoredValue.NULL);
        } else if (value instanceof String text) {
            out.putByte(StoredValue.STRING);
            putString(text);
        } else if (value instanceof List<?> list) {
            out.putByte(StoredValue.LIST);
            putList(list, this::putValue);
        } else if (value instanceof StoredValue.Constant constant) {
            putTypeOf(constant, StoredValue.CONSTANT);
            putString(constant.name());
        } else if (value instanceof StoredValue.Fields record) {
            putTypeOf(record, StoredValue.FIELDS);
            putList(record.fields().entrySet(), field -> {
                putString(field.getKey());
                putValue(field.getValue());
            });
        } else if (value instanceof StoredValue.Coded coded) {
            putTypeOf(coded, StoredValue.CODED);
            putValue(coded.stored());
        } else if (value.getClass().isArray()) {
            StoredKind kind = StoredKind.of(value.getClass().getComponentType());
            out.putByte(StoredValue.PRIMITIVES);
            out.putByte(kind.code);
            out.putCounted(kind, value);
        } else {
            StoredKind kind = StoredKind.of(StoredKind.unboxed(value.getClass()));
            out.putByte(kind.code);
            out.putBoxed(kind, value);
        }
    }

    private void putTypeOf(StoredValue value, int code) {
        out.putByte(code);
        out.putCount(value.type() == null ? 0 : value.type().index + 1);
    }

    private void putDeclaration(SaveContents.@Nullable Declaration declaration) {
        out.putByte(declaration == null ? 0 : 1);
        if (declaration != null) {
            out.putDouble(declaration.period());
            putList(declaration.watches(), this::putSubject);
            putList(declaration.inboxes(), this::putSubject);
        }
    }

    private void putSubject(SaveContents.Subject subject) {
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
        out.putCounted(StoredKind.LONG, rows.toLongArray());
    }

    private void putString(String text) {
        int next = strings.size();
        int known = strings.getOrDefault(text, next);
        if (known == next) {
            strings.put(text, next);
        }
        out.putCount(known);
    }

    private <T> void putList(Collection<T> items, Consumer<? super T> item) {
        out.putCount(items.size());
        items.forEach(item);
    }
}
