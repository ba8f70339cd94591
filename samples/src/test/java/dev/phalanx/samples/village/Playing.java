package dev.phalanx.samples.village;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.Control;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.samples.village.Quest.State;
import dev.phalanx.scene.GameObject;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A village in a tiny picture, just past its title, and ways to play it. */
abstract class Playing {
    final Engine engine = open(1);
    final Village village = new Village(engine, 20);
    final InputFeed feed = engine.input().feed();

    static Engine open(long seed) {
        return Engine.open(Village.settings()
                .resolution(0.125f)
                .offscreen(true)
                .world(world -> world.seed(seed))
                .build());
    }

    @BeforeEach
    void start() {
        frames(2);
        tap(Key.ENTER);
        assertThat(quest().state()).isEqualTo(State.PLAYING);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    Quest quest() {
        return village.quest();
    }

    GameObject the(String name) {
        return Objects.requireNonNull(engine.scene().findByName(name), name);
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            engine.frame(1 / 60f);
        }
    }

    /** Lets time pass with nothing drawn, and then gives a scene switch its turn. */
    void pass(float seconds) {
        for (int i = 0; i < Math.round(seconds * 20); i++) {
            engine.world().update(0.05f);
        }
        frames(2);
    }

    void tap(Control control) {
        feed.tap(control);
        frames(2);
    }

    void hold(Key key, float seconds) {
        feed.press(key);
        pass(seconds);
        feed.release(key);
        frames(1);
    }

    void standAt(Vector2fc place, float right, float down) {
        the(Hero.NAME).setPosition(place.x() + right, place.y() + down);
        frames(2);
    }

    void use(String name) {
        standAt(the(name).position(), 0, name.equals("key") ? 0 : 10);
        tap(Key.E);
        pass(0.3f);
    }

    Vector2f inWindow(Vector2fc place, float right, float down) {
        Renderer renderer = engine.renderer();
        return renderer.virtualToWindow(renderer.worldToVirtual(new Vector2f(place).add(right, down)));
    }

    void click(Vector2fc place, float right, float down) {
        Vector2f at = inWindow(place, right, down);
        feed.moveTo(at.x, at.y);
        tap(MouseButton.LEFT);
    }

    /** All text in the scene: labels, the prompt, the HUD and the cards. */
    List<String> texts() {
        return engine.scene().query(Aspect.all(BitmapText.class)).stream()
                .map(object -> object.get(BitmapText.class).text())
                .toList();
    }
}
