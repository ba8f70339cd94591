package dev.phalanx.engine;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.SystemHandle;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.scene.Scene;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@link Engine#switchScene} loads and sets up. It is immutable, and may be used any number of times. */
public final class ScenePlan {
    record Save(SaveFormat format, Path path) {}

    record PlannedSystem(
            Phase phase,
            @Nullable String name,
            Function<SystemContext, ? extends EntitySystem> factory,
            Consumer<? super SystemHandle> settings) {
        PlannedSystem {
            Objects.requireNonNull(phase, "the phase is null");
            Objects.requireNonNull(factory, "the factory is null");
            Objects.requireNonNull(settings, "the settings are null");
        }

        SystemHandle addTo(World world) {
            return name == null ? world.addSystem(phase, factory) : world.addSystem(phase, name, factory);
        }
    }

    final @Nullable Save save;
    final Consumer<? super Scene> setup;
    final List<String> files;
    final List<PlannedSystem> systems;

    private final String name;

    private ScenePlan(
            String name,
            @Nullable Save save,
            Consumer<? super Scene> setup,
            List<String> files,
            List<PlannedSystem> systems) {
        this.name = Objects.requireNonNull(name, "the name is null");
        this.save = save;
        this.setup = Objects.requireNonNull(setup, "the setup is null");
        this.files = files;
        this.systems = systems;
    }

    /** A scene that {@code setup} fills once it has been cleared. The name is for messages. */
    public static ScenePlan of(String name, Consumer<? super Scene> setup) {
        return new ScenePlan(name, null, setup, List.of(), List.of());
    }

    /**
     * The scene in a save, with the files that its views name. The save is first tried on a spare world in the
     * background, so the format's migrations and the world's codecs also run on another thread.
     */
    public static ScenePlan ofSave(SaveFormat format, Path path) {
        return ofSave(format, path, scene -> {});
    }

    /** The same, with a setup that runs after the load and adds what no save holds, such as behaviours and widgets. */
    public static ScenePlan ofSave(SaveFormat format, Path path, Consumer<? super Scene> setup) {
        Save save = new Save(
                Objects.requireNonNull(format, "the format is null"), Objects.requireNonNull(path, "the path is null"));
        return new ScenePlan(path.toString(), save, setup, List.of(), List.of());
    }

    /** A copy that also loads the files that the views of these templates, and of their children, name. */
    public ScenePlan withTemplates(Template... templates) {
        return withFiles(ViewFiles.of(templates));
    }

    /** A copy that also loads these images, atlases and fonts. */
    public ScenePlan withFiles(String... paths) {
        return withFiles(Stream.of(paths).toList());
    }

    /** The same for a collection. */
    public ScenePlan withFiles(Collection<String> paths) {
        for (String path : paths) {
            if (Objects.requireNonNull(path, "a path is null").isBlank() || path.indexOf('\0') >= 0) {
                throw new IllegalArgumentException(
                        "a path of the scene \"" + name + "\" is blank or has a zero character");
            }
        }
        return new ScenePlan(
                name, save, setup, Stream.concat(files.stream(), paths.stream()).toList(), systems);
    }

    /** A copy with a system that is added before the setup, and removed at the next switch. */
    public ScenePlan withSystem(Phase phase, Function<SystemContext, ? extends EntitySystem> factory) {
        return withSystem(phase, factory, handle -> {});
    }

    /** The same, with settings for the system's handle, as in {@code handle -> handle.every(2)}. */
    public ScenePlan withSystem(
            Phase phase,
            Function<SystemContext, ? extends EntitySystem> factory,
            Consumer<? super SystemHandle> settings) {
        return with(new PlannedSystem(phase, null, factory, settings));
    }

    /** The same for a system with a name. */
    public ScenePlan withSystem(
            Phase phase, String systemName, Function<SystemContext, ? extends EntitySystem> factory) {
        return withSystem(phase, systemName, factory, handle -> {});
    }

    /** The same with a name and settings. */
    public ScenePlan withSystem(
            Phase phase,
            String systemName,
            Function<SystemContext, ? extends EntitySystem> factory,
            Consumer<? super SystemHandle> settings) {
        if (Objects.requireNonNull(systemName, "the system's name is null").isBlank()) {
            throw new IllegalArgumentException("a system of " + this + " has a blank name");
        }
        return with(new PlannedSystem(phase, systemName, factory, settings));
    }

    /** The name that it was given, or the path of its save. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return "the scene \"" + name + "\"";
    }

    private ScenePlan with(PlannedSystem system) {
        return new ScenePlan(
                name,
                save,
                setup,
                files,
                Stream.concat(systems.stream(), Stream.of(system)).toList());
    }
}
