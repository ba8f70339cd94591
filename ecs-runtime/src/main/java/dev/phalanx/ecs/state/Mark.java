package dev.phalanx.ecs.state;

/** Something that an entity has or lacks, and that is stored as one bit. */
public sealed interface Mark {
    /** A record with no fields. */
    record Marker(Class<?> type) implements Mark {}

    /** A tag. */
    record Tag(String tag) implements Mark {}

    /** A flag, from 1 to 128. */
    record Flag(int flag) implements Mark {}

    /** What the world itself knows of an entity. */
    enum Status implements Mark {
        /** It was detached itself, and not only through an ancestor. */
        DETACHED,

        /** An add-on has pinned it. */
        PINNED
    }
}
