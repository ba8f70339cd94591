package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what an entity consists of, for users and for error messages. */
public final class EntityDescriber {
    public static final Comparator<Class<?>> BY_NAME = (a, b) -> {
        int bySimpleName = a.getSimpleName().compareTo(b.getSimpleName());
        return bySimpleName != 0 ? bySimpleName : a.getName().compareTo(b.getName());
    };

    private final Store store;

    EntityDescriber(Store store) {
        this.store = store;
    }

    /** The types of an entity's components, by name. */
    public List<Class<?>> typesOf(long entity) {
        long place = store.place(entity);
        Table logical = store.logicalTable(store.tableAt(place), PackedPlaces.row(place));
        Stream<Class<?>> withFields = Arrays.stream(logical.components).map(component -> component.layout.type());
        Stream<Class<?>> markers = bitsAt(place).flatMap(bit -> Stream.ofNullable(bit.marker));
        return Stream.concat(withFields, markers).sorted(BY_NAME).toList();
    }

    public List<String> tagsOf(long entity) {
        return labelsOf(entity, BitLabel.Sort.TAG).map(BitLabel::text).sorted().toList();
    }

    public int[] flagsOf(long entity) {
        return labelsOf(entity, BitLabel.Sort.FLAG)
                .mapToInt(BitLabel::value)
                .sorted()
                .toArray();
    }

    public String describe(long entity) {
        StringJoiner lines = new StringJoiner("\n  ");
        long parent = store.parentOf(entity);
        lines.add(nameOf(entity));
        for (Class<?> type : typesOf(entity)) {
            Component component = store.components.of(type);
            String value = MessageText.oneLine(String.valueOf(component.read(store.value(entity, component))));
            lines.add(type.isRecord() ? value : component.name() + ": " + value);
        }
        lines.add("tags: " + tagsOf(entity).stream().map(MessageText::quoted).toList());
        lines.add("flags: " + Arrays.toString(flagsOf(entity)));
        lines.add("state: " + store.stateOf(entity));
        lines.add("parent: " + (parent == 0 ? "none" : nameOf(parent)));
        return lines.toString();
    }

    public IllegalArgumentException missing(long entity, String component) {
        if (!store.isAlive(entity)) {
            return notAlive(entity, ", so it has no " + component);
        }
        String present = typesOf(entity).stream().map(Class::getSimpleName).collect(Collectors.joining(", "));
        return new IllegalArgumentException(nameOf(entity) + " has no " + component + " (it has "
                + (present.isEmpty() ? "no components" : present)
                + "); ask with has or find first, or require it in the aspect");
    }

    public IllegalArgumentException notAlive(long entity, String consequence) {
        if (entity == 0) {
            return new IllegalArgumentException("Entity.NONE is no entity" + consequence);
        }
        if (!store.wasIssued(entity)) {
            return new IllegalArgumentException(entity + " is no entity id of this world" + consequence
                    + (entity < 0
                            ? "; a placeholder from commands().spawn is good only in later commands,"
                                    + " until they are carried out"
                            : "; pass the whole long that spawn returned"));
        }
        return new IllegalArgumentException(
                Ids.name(entity) + " was destroyed" + consequence + "; check isAlive before using an id that was kept");
    }

    private String nameOf(long entity) {
        String name = store.names.of(Ids.slot(entity));
        return Ids.name(entity)
                + (name == null ? "" : " " + MessageText.quoted(name))
                + (Ids.isLocal(entity) ? ", local" : "")
                + (store.hasBit(entity, Bits.HIDDEN) ? ", detached" : "")
                + (store.hasBit(entity, Bits.PINNED) ? ", pinned" : "");
    }

    private Stream<BitLabel> labelsOf(long entity, BitLabel.Sort sort) {
        return bitsAt(store.place(entity))
                .flatMap(bit -> Stream.ofNullable(bit.label))
                .filter(label -> label.sort() == sort);
    }

    private Stream<Bit> bitsAt(long place) {
        return store.tableAt(place).bits.numbersAt(PackedPlaces.row(place)).mapToObj(store.bits::numbered);
    }
}
