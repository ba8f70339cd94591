package dev.phalanx.save.internal.file;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.WorldState;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a file's contents as JSON, an entity a line and by slot, so that two dumps can be compared as text. */
public final class JsonDump {
    private final SaveContents file;
    private final Appendable out;
    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, Long> parents = new HashMap<>();
    private final Map<Long, long[]> children = new HashMap<>();
    private final Map<Long, Map<String, Object>> attributes = new HashMap<>();

    /** An entity's place, with the marks and markers that it has. */
    private record Row(SaveContents.Table table, int index, List<Object> marks) {
        long entity() {
            return table.entities()[index];
        }
    }

    public JsonDump(SaveContents file, Appendable out) {
        this.file = file;
        this.out = out;
        file.names()
                .forEach(namesakes ->
                        Arrays.stream(namesakes.entities()).forEach(entity -> names.put(entity, namesakes.name())));
        file.attributes()
                .forEach(each -> attributes
                        .computeIfAbsent(each.entity(), entity -> new LinkedHashMap<>())
                        .put(each.key().toString(), each.value()));
        for (WorldState.Family family : file.families()) {
            children.put(family.parent(), family.children());
            Arrays.stream(family.children()).forEach(child -> parents.put(child, family.parent()));
        }
    }

    public void print() throws IOException {
        SaveContents.StoredSimulation stored = file.simulation();
        out.append("{\n  \"format\": " + file.version());
        printMember("whole", stored != null);
        printLines("types", file.types().stream().map(JsonDump::describe));
        List<Row> rows = file.tables().stream()
                .flatMap(JsonDump::rowsOf)
                .sorted(Comparator.comparingInt(row -> Entity.slot(row.entity())))
                .toList();
        printLines("entities", rows.stream().map(this::describe));
        printLines(
                "tables",
                file.tables().stream()
                        .map(table -> object(
                                "components",
                                namesOf(table.components().keySet()),
                                "entities",
                                Arrays.copyOf(table.entities(), table.size()))));
        if (stored != null) {
            printMember("stepCount", stored.counters().stepCount());
            // As a number, most readers of JSON would round it.
            printMember(
                    "randomState",
                    String.format(Locale.ROOT, "%016x", stored.counters().randomState()));
            printMember("freeIds", stored.counters().freeIds());
            printMember("retiredSlots", stored.counters().retiredSlots());
            printLines(
                    "resources",
                    stored.resources().entrySet().stream()
                            .map(resource -> object("type", resource.getKey().name, "value", resource.getValue())));
            printLines("systems", stored.systems().stream().map(JsonDump::describe));
        }
        out.append("\n}\n");
    }

    private static Stream<Row> rowsOf(SaveContents.Table table) {
        List<Row> rows = IntStream.range(0, table.size())
                .mapToObj(index -> new Row(table, index, new ArrayList<>(0)))
                .toList();
        BiConsumer<Object, BitSet> note = (mark, marked) ->
                marked.stream().forEach(index -> rows.get(index).marks().add(mark));
        table.markers().forEach(note);
        table.marks().forEach(note);
        return rows.stream();
    }

    private static Map<String, Object> describe(StoredType type) {
        Map<String, String> fields = new LinkedHashMap<>();
        type.fields.forEach(field -> fields.put(field.path(), field.kind().toString()));
        return object("name", type.name, "version", type.version, "fields", fields);
    }

    private Map<String, Object> describe(Row row) {
        Map<String, Object> entity = object("id", row.entity(), "slot", Entity.slot(row.entity()));
        entity.compute("name", (key, none) -> names.get(row.entity()));
        entity.compute("parent", (key, none) -> parents.get(row.entity()));
        entity.compute("children", (key, none) -> children.get(row.entity()));
        entity.put("components", componentsOf(row));
        entity.compute("attributes", (key, none) -> attributes.get(row.entity()));
        entity.put("tags", marksOf(row, Mark.Tag.class).map(Mark.Tag::tag).toList());
        entity.put("flags", marksOf(row, Mark.Flag.class).map(Mark.Flag::flag).toList());
        entity.values().removeIf(value -> value instanceof List<?> list && list.isEmpty());
        if (row.table().states() != null && row.table().states()[row.index()] != 0) {
            entity.put("state", row.table().states()[row.index()]);
        }
        marksOf(row, Mark.Status.class)
                .forEach(status -> entity.put(status.name().toLowerCase(Locale.ROOT), true));
        return entity;
    }

    private static Map<String, @Nullable Object> componentsOf(Row row) {
        Map<String, @Nullable Object> components = new TreeMap<>();
        row.table().components().forEach((type, arrays) -> {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (int i = 0; i < arrays.size(); i++) {
                fields.put(type.fields.get(i).path(), Array.get(arrays.get(i), row.index()));
            }
            components.put(type.name, type.isHeldAsObject() ? fields.get(StoredType.OBJECT_PATH) : fields);
        });
        marksOf(row, StoredType.class).forEach(marker -> components.put(marker.name, Map.of()));
        return components;
    }

    private static Map<String, Object> describe(SaveContents.FixedSystem system) {
        List<Map<String, Object>> watches = system.watches().stream()
                .map(unread -> object(
                        "added", unread.added(),
                        "changed", unread.changed(),
                        "removed",
                                unread.removed().stream()
                                        .flatMap(JsonDump::rowsOf)
                                        .map(row -> object("id", row.entity(), "components", componentsOf(row)))
                                        .toList(),
                        "trackedSlots", unread.tracked().stream().toArray()))
                .toList();
        Map<String, Object> members = object("name", system.name(), "due", system.due(), "covered", system.covered());
        members.put("watches", watches);
        members.put("inboxes", system.inboxes());
        SaveContents.Declaration declared = system.declaration();
        if (declared != null) {
            members.put("period", declared.period());
            members.put("watched", typesOf(declared.watches()));
            members.put("received", typesOf(declared.inboxes()));
        }
        return members;
    }

    private static List<List<String>> typesOf(List<SaveContents.Subject> subjects) {
        return subjects.stream().map(subject -> namesOf(subject.registered())).toList();
    }

    private static List<String> namesOf(Collection<StoredType> types) {
        return types.stream().map(type -> type.name).toList();
    }

    private static <T> Stream<T> marksOf(Row row, Class<T> sort) {
        return row.marks().stream().filter(sort::isInstance).map(sort::cast);
    }

    private static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            members.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return members;
    }

    private void printMember(String name, Object value) throws IOException {
        out.append(",\n  \"").append(name).append("\": ");
        JsonText.write(value, out);
    }

    private void printLines(String name, Stream<Map<String, Object>> items) throws IOException {
        out.append(",\n  \"").append(name).append("\": [");
        boolean empty = true;
        for (Iterator<Map<String, Object>> each = items.iterator(); each.hasNext(); empty = false) {
            out.append(empty ? "\n    " : ",\n    ");
            JsonText.write(each.next(), out);
        }
        out.append(empty ? "]" : "\n  ]");
    }
}
