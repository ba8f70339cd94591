package dev.phalanx.tiles.internal.read;

import dev.phalanx.tiles.internal.model.PropertyTable;
import dev.phalanx.tiles.internal.syntax.MapNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads custom properties. */
final class PropertyReader {
    private final String asset;

    PropertyReader(String asset) {
        this.asset = asset;
    }

    /** Tiled calls it the type of a tile or an object, and the class of all else; version 1.9 said class for both. */
    static String classOf(MapNode tileOrObject) {
        return tileOrObject.string("type", tileOrObject.string("class", ""));
    }

    PropertyTable read(MapNode owner) {
        return read(owner, owner.child("properties"));
    }

    PropertyTable read(MapNode owner, @Nullable MapNode list) {
        if (list == null) {
            return table(Map.of(), owner);
        }
        // Before version 1.2, JSON had a plain object here.
        Map<String, Object> values = list.values();
        for (MapNode property : list.children()) {
            if (property.name.equals("property") || property.name.equals(MapNode.ITEM)) {
                values.put(property.string("name", ""), valueOf(property));
            }
        }
        values.replaceAll((name, value) -> narrowed(value));
        return table(values, owner);
    }

    private PropertyTable table(Map<String, Object> values, MapNode owner) {
        return new PropertyTable(values, new PropertyTable.Origin(asset, owner.file.path(), owner.place()));
    }

    private Object valueOf(MapNode property) {
        MapNode nested = property.child("value");
        if (nested != null) {
            return plain(nested);
        }
        return switch (property.string("type", "")) {
            case "bool" -> property.flag("value", false);
            case "int", "object" -> property.integer("value", Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
            case "float" -> floatOf(property);
            case "class" -> read(property);
            case "list" -> itemsOf(property);
            default -> narrowed(Objects.requireNonNullElse(property.value("value"), property.text()));
        };
    }

    /** A list has no getter for each type, so its files are resolved here. */
    private List<Object> itemsOf(MapNode list) {
        List<Object> items = new ArrayList<>();
        for (MapNode item : list.children()) {
            Object value = valueOf(item);
            items.add(
                    value instanceof String written && item.string("type", "").equals("file")
                            ? PropertyTable.resolve(item.file.path(), written)
                            : value);
        }
        return List.copyOf(items);
    }

    private static Double floatOf(MapNode property) {
        double number = property.has("value") ? MapNode.numberOf(property.value("value")) : 0;
        if (Double.isNaN(number)) {
            throw property.error("the float " + MapNode.quoted(property.string("name", "")) + " is "
                    + MapNode.quoted(property.string("value", "")) + ", which is no number");
        }
        return number;
    }

    /** In JSON, the members of a class have no types, and the items of a list do. */
    private Object plain(MapNode node) {
        if (node.isArray) {
            return itemsOf(node);
        }
        Map<String, Object> members = node.values();
        members.replaceAll((name, value) -> narrowed(value));
        node.children().forEach(member -> members.put(member.name, plain(member)));
        return table(members, node);
    }

    private static Object narrowed(Object value) {
        if (!(value instanceof Long number)) {
            return value;
        }
        return number == number.intValue() ? (Object) number.intValue() : (Object) number.doubleValue();
    }
}
