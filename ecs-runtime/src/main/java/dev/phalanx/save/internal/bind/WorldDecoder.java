package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import dev.phalanx.save.internal.file.JsonText;
import dev.phalanx.save.internal.file.SaveContents;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a file's contents into a world's state, with the game's present types. */
public final class WorldDecoder {
    private final SaveContents file;
    private final TypeRegistry registry;
    private final TypeRules rules;
    private final ValueDecoder values;
    private final Map<StoredType, ColumnDecoder> decoders = new HashMap<>();

    public WorldDecoder(SaveContents file, TypeRegistry registry, TypeRules rules) {
        this.file = file;
        this.registry = registry;
        this.rules = rules;
        values = new ValueDecoder(file.types(), registry, rules);
    }

    /** The entities alone. */
    public WorldState decodeEntities() {
        List<WorldState.Attribute> attributes = file.attributes().stream()
                .filter(each -> !values.isSkipped(each.value(), Object.class))
                .map(each -> new WorldState.Attribute(
                        each.entity(),
                        each.key(),
                        decodeObject(
                                () -> "the attribute "
                                        + JsonText.quoteShort(each.key().toString()),
                                each.value(),
                                Object.class)))
                .toList();
        return new WorldState(
                decodeTables(file.tables()),
                file.families(),
                file.names(),
                file.version() == 1 ? null : attributes,
                null);
    }

    /** A resource that the saving game could not have saved keeps its present value. */
    public WorldState decodeWorld(World world) {
        WorldState entities = decodeEntities();
        SaveContents.StoredSimulation simulation = file.simulation();
        if (simulation == null) {
            return entities;
        }
        Set<RegisteredType> added = new LinkedHashSet<>(registry.types);
        file.types().forEach(stored -> added.remove(registry.findByName(stored.name)));
        Map<Class<?>, Object> resources = new LinkedHashMap<>();
        for (Class<?> type : world.extensions().data().resourceTypes()) {
            Object present = world.resource(type);
            RegisteredType saved = registry.findByClass(type);
            // Format 1 holds only records.
            boolean unsaved = !(present instanceof Record) && (saved == null || file.version() == 1);
            if ((unsaved || added.contains(saved))
                    && !rules.isTransient(type)
                    && !rules.isTransient(present.getClass())) {
                resources.put(type, present);
            }
        }
        requireDistinct(simulation.resources().keySet());
        simulation.resources().forEach((stored, value) -> {
            RegisteredType type = registry.requireUnlessSkipped(stored);
            if (type != null && !values.isSkipped(value, type.type)) {
                resources.put(type.type, decodeObject(() -> "the resource " + stored, value, type.type));
            }
        });
        Simulation decoded = simulation
                .counters()
                .with(
                        resources,
                        simulation.systems().stream().map(this::decodeSystem).toList());
        return entities.with(decoded);
    }

    private SystemState decodeSystem(SaveContents.FixedSystem system) {
        SaveContents.Declaration declared = system.declaration();
        return new SystemState(
                system.name(),
                declared == null
                        ? null
                        : new SystemState.Declaration(
                                declared.period(),
                                decodeSubjects(declared.watches()),
                                decodeSubjects(declared.inboxes())),
                system.due(),
                system.covered(),
                system.watches().stream()
                        .map(unread -> new SystemState.Unread(
                                unread.added(), unread.changed(), decodeTables(unread.removed()), unread.tracked()))
                        .toList(),
                system.inboxes().stream()
                        .map(events -> events.stream()
                                .filter(event -> !values.isSkipped(event, Object.class))
                                .map(event -> decodeObject(() -> "an unread event", event, Object.class))
                                .toList())
                        .toList());
    }

    private List<SystemState.Subject> decodeSubjects(List<SaveContents.Subject> subjects) {
        return subjects.stream()
                .map(subject -> new SystemState.Subject(
                        subject.count(),
                        subject.registered().stream()
                                .map(stored -> registry.findByName(stored.name))
                                .filter(Objects::nonNull)
                                .map(saved -> saved.type)
                                .collect(Collectors.toSet())))
                .toList();
    }

    private Object decodeObject(Supplier<String> what, Object value, Class<?> declared) {
        try {
            values.losses.begin();
            Object decoded = Objects.requireNonNull(values.decode(value, declared));
            values.losses.requireNone();
            return decoded;
        } catch (RuntimeException e) {
            throw SaveFailure.decoding(what.get(), e);
        }
    }

    /** An empty table only holds a place in the visiting order, so one with an unknown type is no loss. */
    private List<TableState> decodeTables(List<SaveContents.Table> tables) {
        return tables.stream()
                .filter(table -> table.size() > 0
                        || table.components().keySet().stream()
                                        .map(type -> registry.findByName(type.name))
                                        .filter(Objects::nonNull)
                                        .distinct()
                                        .count()
                                == table.components().size())
                .flatMap(table -> decodeTable(table).stream())
                .toList();
    }

    /** A type may have gained its first field or lost its last, and so have changed between columns and a mark. */
    private List<TableState> decodeTable(SaveContents.Table table) {
        requireDistinct(table.components().keySet());
        List<Columns> components = new ArrayList<>();
        Map<Mark, BitSet> marks = new LinkedHashMap<>(table.marks());
        List<ColumnDecoder> grown = new ArrayList<>();
        table.components()
                .forEach((type, arrays) -> decoderOf(type).ifPresent(decoder -> {
                    if (Columns.isMarker(decoder.type)) {
                        BitSet all = new BitSet();
                        all.set(0, table.size());
                        addMarker(marks, decoder, all);
                    } else {
                        components.add(decoder.decode(arrays, table.size()));
                    }
                }));
        table.markers()
                .forEach((type, rows) -> decoderOf(type).ifPresent(decoder -> {
                    addMarker(marks, decoder, rows);
                    if (!Columns.isMarker(decoder.type)) {
                        grown.add(decoder);
                    }
                }));
        List<TableState> parts =
                List.of(new TableState(table.size(), table.entities(), components, marks, table.states()));
        for (ColumnDecoder decoder : grown) {
            parts = parts.stream()
                    .flatMap(part -> withMarkerAsColumns(part, decoder))
                    .toList();
        }
        for (Columns columns : components) {
            if (!columns.type().isRecord()) {
                parts = parts.stream()
                        .flatMap(part -> withoutNulls(part, columns.type()))
                        .toList();
            }
        }
        return parts;
    }

    private void requireDistinct(Set<StoredType> together) {
        Map<RegisteredType, StoredType> seen = new HashMap<>();
        for (StoredType stored : together) {
            RegisteredType type = registry.findByName(stored.name);
            StoredType other = type == null ? null : seen.put(type, stored);
            if (other != null) {
                throw SaveFailure.incompatible("it has " + other + " and " + stored
                        + " side by side, which an alias makes the one type " + type + "; skip one of them");
            }
        }
    }

    /** Moves the rows whose object under a supertype was skipped to a table without that component. */
    private static Stream<TableState> withoutNulls(TableState table, Class<?> type) {
        BitSet losing = new BitSet();
        List<Columns> others = new ArrayList<>();
        for (Columns columns : table.components()) {
            if (columns.type() == type) {
                Object[] objects = (Object[]) columns.arrays().get(0);
                IntStream.range(0, table.size())
                        .filter(row -> objects[row] == null)
                        .forEach(losing::set);
            } else {
                others.add(columns);
            }
        }
        return losing.isEmpty()
                ? Stream.of(table)
                : Stream.of(
                        table.select(table.rowsBesides(losing)),
                        table.with(others, table.marks()).select(losing));
    }

    private static void addMarker(Map<Mark, BitSet> marks, ColumnDecoder decoder, BitSet rows) {
        if (!rows.isEmpty()) {
            decoder.requireKnownVersion();
            marks.computeIfAbsent(new Mark.Marker(decoder.type), marker -> new BitSet())
                    .or(rows);
        }
    }

    /** Moves the rows that have what was a marker to a table with its columns. */
    private static Stream<TableState> withMarkerAsColumns(TableState table, ColumnDecoder decoder) {
        Map<Mark, BitSet> marks = new LinkedHashMap<>(table.marks());
        BitSet rows = marks.remove(new Mark.Marker(decoder.type));
        if (rows == null) {
            return Stream.of(table);
        }
        TableState unmarked = table.with(table.components(), marks);
        TableState with = unmarked.select(rows);
        List<Columns> components = Stream.concat(
                        with.components().stream(), Stream.of(decoder.decode(List.of(), with.size())))
                .toList();
        return Stream.of(unmarked.select(unmarked.rowsBesides(rows)), with.with(components, with.marks()))
                .filter(part -> part.size() > 0);
    }

    private Optional<ColumnDecoder> decoderOf(StoredType stored) {
        return Optional.ofNullable(registry.requireUnlessSkipped(stored))
                .map(saved -> decoders.computeIfAbsent(stored, key -> new ColumnDecoder(stored, saved, values)));
    }
}
