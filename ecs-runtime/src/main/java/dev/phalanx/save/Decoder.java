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
import java.util.stream.Stream;

/** Turns a file's contents into a world's state, with the game's present types. */
final class Decoder {
    private final SaveFile file;
    private final Catalogue catalogue;
    private final ValueDecoder values;
    private final Map<StoredType, ColumnDecoder> decoders = new HashMap<>();

    Decoder(SaveFile file, Catalogue catalogue, TypeRules rules) {
        this.file = file;
        this.catalogue = catalogue;
        values = new ValueDecoder(catalogue, rules);
    }

    /** The entities alone. */
    WorldState entities() {
        return new WorldState(decodeTables(file.tables()), file.families(), file.names(), null);
    }

    /** A resource whose type the saving game did not know keeps its present value. */
    WorldState whole(World world) {
        WorldState entities = entities();
        SaveFile.Rest rest = file.rest();
        if (rest == null) {
            return entities;
        }
        Set<SavedType<?>> added = new LinkedHashSet<>(catalogue.types);
        file.types().forEach(stored -> added.remove(catalogue.named(stored.name)));
        Map<Class<?>, Object> resources = new LinkedHashMap<>();
        for (SavedType<?> type : added) {
            if (world.findResource(type.type) instanceof Record present) {
                resources.put(type.type, present);
            }
        }
        rest.resources().forEach((stored, value) -> {
            SavedType<?> type = catalogue.unlessSkipped(stored);
            if (type != null && !isSkipped(value)) {
                resources.put(type.type, decodeWhole("the resource " + stored, value, type.type));
            }
        });
        Simulation simulation = rest.counters()
                .with(resources, rest.systems().stream().map(this::decodeSystem).toList());
        return new WorldState(entities.tables(), entities.families(), entities.names(), simulation);
    }

    private SystemState decodeSystem(SaveFile.FixedSystem system) {
        return new SystemState(
                system.name(),
                system.due(),
                system.covered(),
                system.watches().stream()
                        .map(unread -> new SystemState.Unread(
                                unread.added(), unread.changed(), decodeTables(unread.removed()), unread.tracked()))
                        .toList(),
                system.inboxes().stream()
                        .map(events -> events.stream()
                                .filter(event -> !isSkipped(event))
                                .map(event -> decodeWhole("an unread event", event, Object.class))
                                .toList())
                        .toList());
    }

    private boolean isSkipped(Object value) {
        return value instanceof Value typed && typed.type() != null && catalogue.unlessSkipped(typed.type()) == null;
    }

    private Object decodeWhole(String what, Object value, Class<?> declared) {
        try {
            return Objects.requireNonNull(values.decode(value, declared, FieldChanges.NONE, ""));
        } catch (RuntimeException e) {
            throw SaveException.within(what, SaveException.Reason.INCOMPATIBLE, e);
        }
    }

    /** An empty table only holds a place in the visiting order, so one with an unknown type is no loss. */
    private List<TableState> decodeTables(List<SaveFile.Table> tables) {
        return tables.stream()
                .filter(table -> table.size() > 0
                        || table.components().keySet().stream().allMatch(type -> catalogue.named(type.name) != null))
                .flatMap(table -> decodeTable(table).stream())
                .toList();
    }

    /** A type may have gained its first field or lost its last, and so have changed between columns and a bit. */
    private List<TableState> decodeTable(SaveFile.Table table) {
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
        return parts;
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
