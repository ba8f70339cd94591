package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import dev.phalanx.save.SaveException;
import dev.phalanx.save.internal.file.JsonText;
import dev.phalanx.save.internal.file.SaveContents;
import dev.phalanx.save.internal.file.SaveEnvelope;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredKind;
import dev.phalanx.save.internal.file.StoredType;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a world's state into a file's contents. All that has no order of its own is sorted by name. */
public final class WorldEncoder {
    private static final Comparator<StoredType> BY_NAME = Comparator.comparingInt(type -> type.index);
    private static final Comparator<Mark> MARK_ORDER = Comparator.<Mark, Integer>comparing(mark ->
                    mark instanceof Mark.Flag flag ? flag.flag() : mark instanceof Mark.Tag ? 0 : Integer.MAX_VALUE)
            .thenComparing(mark ->
                    mark instanceof Mark.Tag tag ? tag.tag() : mark instanceof Mark.Status status ? status.name() : "");

    private final TypeRules rules;
    private final Map<Class<?>, StoredType> registered = new LinkedHashMap<>();
    private final Map<Class<?>, List<Columns.Description>> descriptions = new HashMap<>();
    private final ValueEncoder values;

    public WorldEncoder(TypeRegistry registry, TypeRules rules) {
        this.rules = rules;
        values = new ValueEncoder(rules, registered);
        for (RegisteredType type : registry.types) {
            List<Columns.Description> columns = Columns.describe(type.type);
            List<StoredType.Field> fields = columns.stream()
                    .filter(this::isSaved)
                    .map(column -> new StoredType.Field(column.path(), kindOf(column)))
                    .toList();
            descriptions.put(type.type, columns);
            registered.put(type.type, new StoredType(registered.size(), type.name, type.migrations.version(), fields));
        }
    }

    public SaveContents encode(WorldState state) {
        // An empty table only holds a place in the visiting order, so its types need not be registered.
        List<SaveContents.Table> tables = state.tables().stream()
                .filter(table -> table.size() > 0
                        || table.components().stream().allMatch(columns -> registered.containsKey(columns.type())))
                .map(this::encodeTable)
                .toList();
        Simulation simulation = state.simulation();
        return new SaveContents(
                SaveEnvelope.VERSION,
                List.copyOf(registered.values()),
                tables,
                state.families(),
                state.names(),
                encodeAttributes(Objects.requireNonNullElse(state.attributes(), List.of())),
                simulation == null ? null : encodeSimulation(simulation));
    }

    private boolean isSaved(Columns.Description column) {
        return column.within().stream().noneMatch(rules::isTransient);
    }

    private static StoredKind kindOf(Columns.Description column) {
        return column.isLink() ? StoredKind.ENTITY : StoredKind.of(column.type());
    }

    private SaveContents.Table encodeTable(TableState table) {
        Map<StoredType, List<Object>> components = new TreeMap<>(BY_NAME);
        table.components()
                .forEach(columns ->
                        components.put(values.requireType(columns.type()), encodeColumns(columns, table.size())));
        Map<StoredType, BitSet> markers = new TreeMap<>(BY_NAME);
        Map<Mark, BitSet> marks = new TreeMap<>(MARK_ORDER);
        table.marks().forEach((mark, rows) -> {
            if (mark instanceof Mark.Marker marker) {
                markers.put(values.requireType(marker.type()), rows);
            } else {
                marks.put(mark, rows);
            }
        });
        return new SaveContents.Table(table.size(), table.entities(), components, markers, marks, table.states());
    }

    private List<Object> encodeColumns(Columns columns, int rows) {
        List<Columns.Description> all = Objects.requireNonNull(descriptions.get(columns.type()));
        List<Object> arrays = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Columns.Description column = all.get(i);
            Object array = columns.arrays().get(i);
            if (isSaved(column)) {
                arrays.add(
                        column.type().isPrimitive() ? array : encodeObjects(columns, column, (Object[]) array, rows));
            }
        }
        return arrays;
    }

    @SuppressWarnings("ReferenceEquality") // neighbours from one template share their objects
    private Object encodeObjects(Columns columns, Columns.Description column, @Nullable Object[] objects, int rows) {
        String field = columns.type().getSimpleName() + (column.path().isEmpty() ? "" : "." + column.path());
        Type resolved = DeclaredTypes.at(column.within().get(0), column.path());
        Type declared = resolved != null ? resolved : column.declared();
        try {
            @Nullable Object[] encoded = new Object[rows];
            for (int row = 0; row < rows; row++) {
                encoded[row] = row > 0 && objects[row] == objects[row - 1]
                        ? encoded[row - 1]
                        : values.encode(objects[row], declared);
            }
            return encoded;
        } catch (RuntimeException e) {
            throw SaveFailure.within(field, SaveException.Reason.UNSAVABLE, e);
        }
    }

    private List<WorldState.Attribute> encodeAttributes(List<WorldState.Attribute> attributes) {
        List<WorldState.Attribute> encoded = new ArrayList<>();
        // An entity's attributes come together, so it is enough to know who had each name last.
        Object2LongOpenHashMap<String> lastOwners = new Object2LongOpenHashMap<>();
        for (WorldState.Attribute attribute : attributes) {
            String name = attribute.key().toString();
            if (lastOwners.put(name, attribute.entity()) == attribute.entity()) {
                throw SaveFailure.unsavable(
                        Entity.toString(attribute.entity()) + " has two attributes named " + JsonText.quoteShort(name)
                                + ", which a load could not tell apart; give each key a name of its own");
            }
            Supplier<String> what =
                    () -> "the attribute " + JsonText.quoteShort(name) + " (Attribute.ofTransient would leave it out)";
            encoded.add(new WorldState.Attribute(
                    attribute.entity(), name, encodeObject(what, attribute.value(), Object.class)));
        }
        return encoded;
    }

    private SaveContents.StoredSimulation encodeSimulation(Simulation simulation) {
        Map<StoredType, Object> resources = new TreeMap<>(BY_NAME);
        simulation.resources().forEach((type, value) -> {
            Supplier<String> what = () -> "the resource " + type.getSimpleName();
            resources.put(withContext(what, () -> values.requireType(type)), encodeObject(what, value, type));
        });
        List<SaveContents.FixedSystem> systems = simulation.systems().stream()
                .map(system -> withContext(
                        () -> "what system " + system.name() + " has yet to read", () -> encodeSystem(system)))
                .toList();
        return new SaveContents.StoredSimulation(simulation.with(Map.of(), List.of()), resources, systems);
    }

    private SaveContents.FixedSystem encodeSystem(SystemState system) {
        SystemState.Declaration declared = system.declaration();
        return new SaveContents.FixedSystem(
                system.name(),
                declared == null
                        ? null
                        : new SaveContents.Declaration(
                                declared.period(),
                                encodeSubjects(declared.watches()),
                                encodeSubjects(declared.inboxes())),
                system.due(),
                system.covered(),
                system.watches().stream()
                        .map(unread -> new SaveContents.Unread(
                                unread.added(),
                                unread.changed(),
                                unread.removed().stream().map(this::encodeTable).toList(),
                                unread.tracked()))
                        .toList(),
                system.inboxes().stream()
                        .map(events -> events.stream()
                                .map(event -> encodeObject(
                                        () -> "the event " + event.getClass().getSimpleName(), event, Object.class))
                                .toList())
                        .toList());
    }

    private List<SaveContents.Subject> encodeSubjects(List<SystemState.Subject> subjects) {
        return subjects.stream()
                .map(subject -> new SaveContents.Subject(
                        subject.count(),
                        subject.known().stream()
                                .map(registered::get)
                                .filter(Objects::nonNull)
                                .sorted(BY_NAME)
                                .toList()))
                .toList();
    }

    private Object encodeObject(Supplier<String> what, Object value, Class<?> declared) {
        return withContext(what, () -> Objects.requireNonNull(values.encode(value, declared)));
    }

    private static <T> T withContext(Supplier<String> what, Supplier<T> step) {
        try {
            return step.get();
        } catch (RuntimeException e) {
            throw SaveFailure.within(what.get(), SaveException.Reason.UNSAVABLE, e);
        }
    }
}
