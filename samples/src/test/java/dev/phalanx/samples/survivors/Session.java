package dev.phalanx.samples.survivors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.Control;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.Key;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.samples.survivors.Night.Stage;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A game with a player at it. Frames are not drawn unless a test asks for a picture. */
final class Session implements AutoCloseable {
    static final float STEP = 1 / 60f;

    final Engine engine;
    final World world;
    final InputFeed feed;
    final Survivors game;

    Session(int enemies, Path folder) {
        this(enemies, folder, 1);
    }

    Session(int enemies, Path folder, long seed) {
        engine = Engine.open(Survivors.settings()
                .resolution(1)
                .offscreen(true)
                .world(builder -> builder.seed(seed))
                .build());
        world = engine.world();
        feed = engine.input().feed();
        game = new Survivors(engine, enemies, folder);
        game.loadControls();
        frames(3);
    }

    /** Leaves the title. */
    Session start() {
        tap(Key.ENTER);
        return this;
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            world.update(STEP);
        }
    }

    /** Leaves time after each for the menus to follow. */
    void tap(Control... controls) {
        for (Control control : controls) {
            feed.tap(control);
            frames(3);
        }
    }

    void hold(Control control, int frames) {
        feed.press(control);
        frames(frames);
        feed.release(control);
        frames(1);
    }

    /** Stands still, and takes the first of any upgrades, until the test holds. */
    void idleUntil(BooleanSupplier done) {
        for (int i = 0; i < 1000 && !done.getAsBoolean(); i++) {
            if (night().stage() == Stage.CHOICE) {
                feed.tap(Key.DIGIT_1);
            }
            world.update(4 * STEP);
        }
        assertThat(done.getAsBoolean()).as(game.status()).isTrue();
    }

    long step() {
        return world.time().stepCount();
    }

    Night night() {
        return world.resource(Night.class);
    }

    long hero() {
        return world.query(Aspect.all(Hero.class)).first();
    }

    Transform place() {
        return world.get(hero(), Transform.class);
    }

    int count(Class<?> component) {
        return world.query(Aspect.all(component)).count();
    }

    /** All that is written on the screen, with each run of white space as one space. */
    String text() {
        return Arrays.stream(world.query(Aspect.all(BitmapText.class)).toArray())
                .mapToObj(entity -> world.get(entity, BitmapText.class).text())
                .collect(Collectors.joining(" | "))
                .replaceAll("\\s+", " ");
    }

    Pixels picture() {
        engine.frame(STEP);
        return engine.screenshot();
    }

    @Override
    public void close() {
        engine.close();
    }
}
