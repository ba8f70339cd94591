package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.samples.survivors.Parts.Blade;
import dev.phalanx.samples.survivors.Parts.Cooldowns;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Flare;
import dev.phalanx.samples.survivors.Parts.Fleeting;
import dev.phalanx.samples.survivors.Parts.Gem;
import dev.phalanx.samples.survivors.Parts.Ground;
import dev.phalanx.samples.survivors.Parts.Harm;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.samples.survivors.Parts.Velocity;
import dev.phalanx.save.SaveException;
import dev.phalanx.save.SaveFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The one save file. Whatever goes wrong, the player is told, and the game and the old file stay as they were. */
final class QuickSave {
    private static final SaveFormat FORMAT = SaveFormat.builder()
            .include(RenderTypes.SAVED)
            .type("night", Night.class)
            .type("hero", Hero.class)
            .type("cooldowns", Cooldowns.class)
            .type("enemy", Enemy.class)
            .type("velocity", Velocity.class)
            .type("harm", Harm.class)
            .type("fleeting", Fleeting.class)
            .type("blade", Blade.class)
            .type("flare", Flare.class)
            .type("gem", Gem.class)
            .type("ground", Ground.class)
            .build();

    private final World world;
    private final long hero;
    private final Path folder;
    private final Path file;
    private final Consumer<String> tell;

    QuickSave(World world, long hero, Path folder, Consumer<String> tell) {
        this.world = world;
        this.hero = hero;
        this.folder = folder;
        this.tell = tell;
        file = folder.resolve("quick.save");
    }

    void save() {
        try {
            Files.createDirectories(folder);
            FORMAT.save(world, file);
            tell.accept("Saved");
        } catch (IOException e) {
            tell.accept("Not saved: cannot make the folder " + folder);
        } catch (SaveException e) {
            tell.accept("Not saved: " + e.getMessage());
        }
    }

    /** Returns whether the saved game has replaced this one. */
    boolean load() {
        if (!Files.exists(file)) {
            tell.accept("There is no save yet");
            return false;
        }
        Snapshot before = world.snapshot();
        try {
            FORMAT.load(world, file);
        } catch (SaveException e) {
            tell.accept("Not loaded: " + e.getMessage());
            return false;
        }
        // Another game's save loads too, if it holds only the library's components.
        if (!world.has(hero, Hero.class)) {
            world.restore(before);
            tell.accept("Not loaded: " + file + " is from another game");
            return false;
        }
        tell.accept("Loaded");
        return true;
    }
}
