package dev.phalanx.save.internal.file;

import java.util.List;

/** An entry of a file's schema. */
public final class StoredType {
    /** The path of the one column of a type that is no record. */
    static final String OBJECT_PATH = "";

    public final int index;
    public final String name;
    public final int version;
    public final List<Field> fields;

    public record Field(String path, StoredKind kind) {}

    public StoredType(int index, String name, int version, List<Field> fields) {
        this.index = index;
        this.name = name;
        this.version = version;
        this.fields = fields;
    }

    public boolean isHeldAsObject() {
        return fields.size() == 1 && fields.get(0).path().equals(OBJECT_PATH);
    }

    @Override
    public String toString() {
        return JsonText.quoteShort(name);
    }
}
