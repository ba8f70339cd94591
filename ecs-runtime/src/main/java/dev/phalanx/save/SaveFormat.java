package dev.phalanx.save;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.state.InvalidStateException;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.ecs.state.WorldState;
import dev.phalanx.save.internal.bind.RegisteredType;
import dev.phalanx.save.internal.bind.TypeRegistry;
import dev.phalanx.save.internal.bind.WorldDecoder;
import dev.phalanx.save.internal.bind.WorldEncoder;
import dev.phalanx.save.internal.file.JsonDump;
import dev.phalanx.save.internal.file.SaveContents;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.SaveLocation;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The types that a game saves, under stable names, and the way to write and read its files. It is immutable, and any
 * thread may use it.
 *
 * <pre>{@code
 * SaveFormat format = SaveFormat.builder().include(SpatialTypes.SAVED).type("health", Health.class).build();
 * format.save(world, path);
 * format.load(world, path);
 * }</pre>
 *
 * <p>A file is replaced atomically. A stream is flushed, never closed, and read to the end of the save and no further.
 * What goes wrong with either is a {@link SaveException}, and leaves the world as it was. No call may be made in a loop
 * or hook.
 */
public final class SaveFormat {
    /** How many slots a file of only some entities may claim beyond those that the world has. */
    private static final int MAX_UNLISTED_SLOTS = 1 << 20;

    private final TypeRegistry registry;

    private SaveFormat(TypeRegistry registry) {
        this.registry = registry;
    }

    /** Starts a format with no types. */
    public static Builder builder() {
        return new Builder();
    }

    /** The registered classes, by their names in files. */
    public Map<String, Class<?>> types() {
        Map<String, Class<?>> types = new TreeMap<>();
        registry.types.forEach(type -> types.put(type.name, type.type));
        return Collections.unmodifiableMap(types);
    }

    /** Saves all that a snapshot would hold, but for transient types. */
    public void save(World world, Path path) {
        save(world, world.extensions().data()::export, SaveLocation.of(path));
    }

    /** The same to a stream. */
    public void save(World world, OutputStream out) {
        save(world, world.extensions().data()::export, SaveLocation.of(out));
    }

    /** Saves the world as it was. It may run on another thread while the game goes on. */
    public void save(Snapshot snapshot, Path path) {
        write(snapshot::read, SaveLocation.of(path));
    }

    /** The same to a stream. */
    public void save(Snapshot snapshot, OutputStream out) {
        write(snapshot::read, SaveLocation.of(out));
    }

    /** Saves the ordinary entities that match a query alone. Parents and links that lead to others are cut. */
    public void save(World world, Query query, Path path) {
        save(world, () -> world.extensions().data().export(query), SaveLocation.of(path));
    }

    /** The same to a stream. */
    public void save(World world, Query query, OutputStream out) {
        save(world, () -> world.extensions().data().export(query), SaveLocation.of(out));
    }

    /** Saves an entity and the ordinary ones below it alone. Parents and links that lead to others are cut. */
    public void saveSubtree(World world, long root, Path path) {
        save(world, () -> subtree(world, root), SaveLocation.of(path));
    }

    /** The same to a stream. */
    public void saveSubtree(World world, long root, OutputStream out) {
        save(world, () -> subtree(world, root), SaveLocation.of(out));
    }

    /**
     * Replaces the world's simulation with the file's, and keeps the ids. Watches and hooks see it as they see a {@link
     * World#restore}. In a fixed step it throws {@link IllegalStateException}.
     */
    public void load(World world, Path path) {
        load(world, SaveLocation.of(path));
    }

    /** The same from a stream. */
    public void load(World world, InputStream in) {
        load(world, SaveLocation.of(in));
    }

    /**
     * Spawns the file's entities under new ids. Parents and {@link dev.phalanx.ecs.EntityId} fields follow, and links
     * that lead outside the file become {@link Entity#NONE}. The file's resources and clock are not used.
     */
    public Merged merge(World world, Path path) {
        return merge(world, SaveLocation.of(path));
    }

    /** The same from a stream. */
    public Merged merge(World world, InputStream in) {
        return merge(world, SaveLocation.of(in));
    }

    /** Prints any save as JSON. It needs none of the game's classes. */
    public static void dump(Path path, Appendable out) {
        dump(SaveLocation.of(path), out);
    }

    /** The same as UTF-8. */
    public static void dump(Path path, OutputStream out) {
        dump(SaveLocation.of(path), utf8(out));
    }

    /** The same as UTF-8, whatever the stream's own encoding. */
    public static void dump(Path path, PrintStream out) {
        dump(path, (OutputStream) out);
    }

    /** The same from a stream. */
    public static void dump(InputStream in, Appendable out) {
        dump(SaveLocation.of(in), out);
    }

    /** The same from a stream, as UTF-8. */
    public static void dump(InputStream in, OutputStream out) {
        dump(SaveLocation.of(in), utf8(out));
    }

    /** The same from a stream, as UTF-8 whatever the other's own encoding. */
    public static void dump(InputStream in, PrintStream out) {
        dump(in, (OutputStream) out);
    }

    private static Writer utf8(OutputStream out) {
        return new BufferedWriter(
                new OutputStreamWriter(Objects.requireNonNull(out, "out is null"), StandardCharsets.UTF_8));
    }

    private void save(World world, Supplier<WorldState> state, SaveLocation location) {
        write(writer -> writer.accept(state.get(), world.extensions().data().typeRules()), location);
    }

    /** {@code source} lends a state, with its type rules, to the function that it is given. */
    private void write(Consumer<BiConsumer<WorldState, TypeRules>> source, SaveLocation location) {
        String context = "cannot save to " + location;
        try {
            source.accept((state, rules) -> {
                try {
                    location.write(new WorldEncoder(registry, rules).encode(state));
                } catch (IOException | SaveFailure e) {
                    throw new SaveException(context, e);
                }
            });
        } catch (InvalidStateException e) {
            throw new SaveException(context, failureOf(e, SaveException.Reason.UNSAVABLE));
        }
    }

    private static WorldState subtree(World world, long root) {
        LongArrayList members = LongArrayList.of(root);
        for (int i = 0; i < members.size(); i++) {
            Arrays.stream(world.children(members.getLong(i)))
                    .filter(child -> !Entity.isLocal(child))
                    .forEachOrdered(members::add);
        }
        return world.extensions().data().export(members.toLongArray());
    }

    private void load(World world, SaveLocation location) {
        readInto(world, location, decoder -> requireBoundedSlots(decoder.decodeWorld(world), world), state -> {
            world.extensions().data().load(state);
            return world;
        });
    }

    private Merged merge(World world, SaveLocation location) {
        return readInto(
                world,
                location,
                WorldDecoder::decodeEntities,
                world.extensions().data()::merge);
    }

    private <T> T readInto(
            World world,
            SaveLocation location,
            Function<WorldDecoder, WorldState> decode,
            Function<WorldState, T> apply) {
        TypeRules rules = world.extensions().data().typeRules();
        WorldState state = read(location, file -> decode.apply(new WorldDecoder(file, registry, rules)));
        try {
            return apply.apply(state);
        } catch (InvalidStateException e) {
            SaveFailure failure = e.isContradiction()
                    ? SaveFailure.altered(String.valueOf(e.getMessage()))
                    : failureOf(e, SaveException.Reason.INCOMPATIBLE);
            throw new SaveException("cannot load " + location, failure);
        }
    }

    private static <T> T read(SaveLocation location, Function<SaveContents, T> decode) {
        try {
            return decode.apply(location.read());
        } catch (IOException | SaveFailure e) {
            throw new SaveException("cannot load " + location, e);
        }
    }

    private static SaveFailure failureOf(InvalidStateException e, SaveException.Reason reason) {
        return new SaveFailure(reason, String.valueOf(e.getMessage()), e.getCause());
    }

    /** A world's save lists each of its slots. A partial one could make a few bytes ask for an index of any size. */
    private static WorldState requireBoundedSlots(WorldState state, World world) {
        long most = Math.max(world.extensions().data().ids().slotCount(), MAX_UNLISTED_SLOTS + 4L * state.size());
        if (state.simulation() == null
                && Arrays.stream(state.entities()).anyMatch(entity -> Entity.slot(entity) >= most)) {
            throw SaveFailure.incompatible(
                    "it holds a few entities of a much larger world, and keeping their ids would take more than " + most
                            + " slots; use merge");
        }
        return state;
    }

    private static void dump(SaveLocation location, Appendable out) {
        Objects.requireNonNull(out, "out is null");
        try {
            new JsonDump(read(location, file -> file), out).print();
            if (out instanceof Writer writer) {
                writer.flush();
            }
        } catch (IOException e) {
            throw new SaveException("cannot write the dump", e);
        }
    }

    /** Collects the types of a format. Their order does not matter. */
    public static final class Builder {
        private final List<RegisteredType> types = new ArrayList<>();
        private final Set<String> skipped = new HashSet<>();
        private boolean skipsAllUnknown;

        private Builder() {}

        /** Registers a component, resource or event under the name that it has in files. */
        public Builder type(String name, Class<?> type) {
            return type(SavedType.of(name, type));
        }

        /** Registers a type that has aliases, defaults or migrations. */
        public Builder type(SavedType<?> type) {
            types.add(Objects.requireNonNull(type, "the type is null").registered);
            return this;
        }

        /** Registers all types of another format, such as a module's, and skips the names that it skips. */
        public Builder include(SaveFormat format) {
            types.addAll(format.registry.types);
            skipped.addAll(format.registry.skipped);
            return this;
        }

        /**
         * Leaves out, when loading, the components, resources, events and list elements of a type that the game no
         * longer has. In a field or an array, such a value becomes null.
         */
        public Builder skip(String name) {
            skipped.add(SavedType.requireName(name));
            return this;
        }

        /** The same for every type that is not registered, as a game with mods may want. */
        public Builder skipUnknownTypes() {
            skipsAllUnknown = true;
            return this;
        }

        /** Makes the format. Throws {@link IllegalArgumentException} if a name or class is registered in two ways. */
        public SaveFormat build() {
            return new SaveFormat(new TypeRegistry(types, skipped, skipsAllUnknown));
        }
    }
}
