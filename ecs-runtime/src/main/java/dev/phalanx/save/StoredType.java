package dev.phalanx.save;

import java.util.List;

/** An entry of a file's schema. */
final class StoredType {
    /** The path of the one column of a type that is no record. */
    static final String WHOLE = "";

    final int index;
    final String name;
    final int version;
    final List<Field> fields;

    record Field(String path, ColumnKind kind) {}

    StoredType(int index, String name, int version, List<Field> fields) {
        this.index = index;
        this.name = name;
        this.version = version;
        this.fields = fields;
    }

    boolean isHeldWhole() {
        return fields.size() == 1 && fields.get(0).path().equals(WHOLE);
    }

    @Override
    public String toString() {
        return Json.quoteShort(name);
    }
}
