package dev.phalanx.save;

import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a file's contents into a world's state, with the game's present types. */
final class Decoder {
    private final SaveFile file;
    private final Catalogue catalogue;
    private final TypeRules rules;
    private final ValueDecoder values;
    private final Map<StoredType, ColumnDecoder> decoders = new HashMap<>();

    Decoder(SaveFile file, Catalogue catalogue, TypeRules rules) {
        this.file = file;
        this.catalogue = catalogue;
        this.rules = rules;
        values = new ValueDecoder(file.types(), catalogue, rules);
    }

    /** The entities alone. */
    WorldState entities() {
        List<WorldState.Attribute> attributes = file.attributes().stream()
                .filter(each -> !values.isLeftOut(each.value(), Object.class))
                .map(each -> new WorldState.Attribute(
                        each.entity(),
                        each.key(),
                        decodeWhole(
                                "the attribute " + Json.quoteShort(each.key().toString()), each.value(), Object.class)))
                .toList();
        return new WorldState(
                decodeTables(file.tables()),
                file.families(),
                file.names(),
                file.version() == 1 ? null : attributes,
                null);
    }

    /** A resource that the saving game could not have saved keeps its present value. */
    WorldState whole(World world) {
        WorldState entities = entities();
        SaveFile.Rest rest = file.rest();
        if (rest == null) {
            return entities;
        }
        Set<SavedType<?>> added = new LinkedHashSet<>(catalogue.types);
        file.types().forEach(stored -> added.remove(catalogue.named(stored.name)));
        Map<Class<?>, Object> resources = new LinkedHashMap<>();
        for (Class<?> type : world.extensions().data().resourceTypes()) {
            Object present = world.resource(type);
            SavedType<?> saved = catalogue.of(type);
            // Format 1 holds only records.
            boolean unsaved = !(present instanceof Record) && (saved == null || file.version() == 1);
            if ((unsaved || added.contains(saved))
                    && !rules.isTransient(type)
                    && !rules.isTransient(present.getClass())) {
                resources.put(type, present);
            }
        }
        requireDistinct(rest.resources().keySet());
        rest.resources().forEach((stored, value) -> {
            SavedType<?> type = catalogue.unlessSkipped(stored);
            if (type != null && !values.isLeftOut(value, type.type)) {
                resources.put(type.type, decodeWhole("the resource " + stored, value, type.type));
            }
        });
        Simulation simulation = rest.counters()
                .with(resources, rest.systems().stream().map(this::decodeSystem).toList());
        return entities.with(simulation);
    }

    private SystemState decodeSystem(SaveFile.FixedSystem system) {
        SaveFile.Declaration declared = system.declaration();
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
                                .filter(event -> !values.isLeftOut(event, Object.class))
                                .map(event -> decodeWhole("an unread event", event, Object.class))
                                .toList())
                        .toList());
    }

    private List<SystemState.Subject> decodeSubjects(List<SaveFile.Subject> subjects) {
        return subjects.stream()
                .map(subject -> new SystemState.Subject(
                        subject.count(),
                        subject.registered().stream()
                                .map(stored -> catalogue.named(stored.name))
                                .filter(Objects::nonNull)
                                .map(saved -> saved.type)
                                .collect(Collectors.toSet())))
                .toList();
    }

    private Object decodeWhole(String what, Object value, Class<?> declared) {
        try {
            values.losses.begin();
            Object decoded = Objects.requireNonNull(values.decode(value, declared));
            values.losses.requireNone();
            return decoded;
        } catch (RuntimeException e) {
            throw SaveException.within(what, SaveException.Reason.INCOMPATIBLE, e);
        }
    }

    /** An empty table only holds a place in the visiting order, so one with an unknown type is no loss. */
    private List<TableState> decodeTables(List<SaveFile.Table> tables) {
        return tables.stream()
                .filter(table -> table.size() > 0
                        || table.components().keySet().stream()
                                        .map(type -> catalogue.named(type.name))
                                        .filter(Objects::nonNull)
                                        .distinct()
                                        .count()
                                == table.components().size())
                .flatMap(table -> decodeTable(table).stream())
                .toList();
    }

    /** A type may have gained its first field or lost its last, and so have changed between columns and a bit. */
    private List<TableState> decodeTable(SaveFile.Table table) {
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
            parts = parts.stream().flatMap(part -> split(part, decoder)).toList();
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
        Map<SavedType<?>, StoredType> seen = new HashMap<>();
        for (StoredType stored : together) {
            SavedType<?> type = catalogue.named(stored.name);
            StoredType other = type == null ? null : seen.put(type, stored);
            if (other != null) {
                throw new SaveException(
                        SaveException.Reason.INCOMPATIBLE,
                        "it has " + other + " and " + stored + " side by side, which an alias makes the one type "
                                + type + "; skip one of them");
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
    private static Stream<TableState> split(TableState table, ColumnDecoder decoder) {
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
        return Optional.ofNullable(catalogue.unlessSkipped(stored))
                .map(saved -> decoders.computeIfAbsent(stored, key -> new ColumnDecoder(stored, saved, values)));
    }
}
