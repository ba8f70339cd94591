package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.CursorImage;
import dev.phalanx.engine.Display;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.engine.Loading;
import dev.phalanx.engine.Monitor;
import dev.phalanx.engine.ScenePlan;
import dev.phalanx.engine.WindowFocusChanged;
import dev.phalanx.input.InputTypes;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples of docs/engine.md. */
class EngineExamplesTest {
    private static final class Music extends Behaviour {}

    @TempDir
    Path folder;

    private int titleViews;
    private boolean paused;

    @Test
    void aGame() {
        EngineConfig config = EngineConfig.builder()
                .title("Drift")
                .size(320, 180)
                .resolution(2)
                .resizeToScreen(true)
                .build();
        try (Engine engine = Engine.open(config)) {
            engine.switchScene(ScenePlan.of("title", scene -> showTitle(engine)));
            engine.run();
        }
        assertThat(titleViews).isOne();
    }

    @Test
    void fullScreenAndTheFrameRate() {
        try (Engine engine = open()) {
            Display display = engine.display();
            List<Monitor> monitors = display.monitors();
            display.setFullscreenOn(monitors.get(monitors.size() - 1));
            display.setVsync(false);
            display.setFrameRateCap(144);

            assertThat(List.of(display.isFullscreen(), display.isVsync(), display.frameRateCap()))
                    .containsExactly(true, false, 144);
        }
    }

    @Test
    void theIconTheCursorAndTheClipboard() {
        for (String name : List.of("icon-16.png", "icon-48.png", "sight.png")) {
            Pixels.paint(16, 16, (x, y) -> 0xFFFF00FF).savePng(folder.resolve(name));
        }
        try (Engine engine = open()) {
            Assets assets = engine.assets();
            engine.setIcon(assets.loadImage("icon-16.png"), assets.loadImage("icon-48.png"));
            engine.setCursorImage(CursorImage.of(assets.loadImage("sight.png"), 8, 8));
            engine.clipboard().setText("seed 4711");
            String pasted = engine.clipboard().text();

            assertThat(pasted).isEqualTo("seed 4711");
            assertThat(engine.cursorImage()).hasToString("CursorImage[16 x 16]");
        }
    }

    @Test
    void focusAndMinimising() {
        try (Engine engine = open()) {
            World world = engine.world();
            world.addSystem(Phase.UPDATE, context -> {
                Inbox<WindowFocusChanged> changes = context.inbox(WindowFocusChanged.class);
                return delta -> changes.forEach(change -> paused |= !change.focused());
            });

            engine.frame(0);
            assertThat(paused).isFalse();
            engine.input().feed().focus(false);
            engine.frame(0);
            assertThat(paused).isTrue();
        }
    }

    @Test
    void scenes() {
        Pixels.paint(4, 4, (x, y) -> 0xFFFF00FF).savePng(folder.resolve("coin.png"));
        Pixels.paint(4, 4, (x, y) -> 0x0000FFFF).savePng(folder.resolve("ship.png"));
        try (Engine engine = open()) {
            World world = engine.world();
            long label = world.spawn();
            Template coin = Template.of(Transform.at(40, 40), Sprite.of("coin.png"));
            ScenePlan level = ScenePlan.of(
                            "level 1", scene -> scene.world().spawn(Transform.at(20, 20), Sprite.of("ship.png")))
                    .withTemplates(coin)
                    .withFiles("ship.png")
                    .withSystem(
                            Phase.FIXED,
                            context -> {
                                Commands commands = context.commands();
                                return delta -> commands.spawn(coin);
                            },
                            handle -> handle.every(2));

            Loading loading = engine.switchScene(level);
            world.addSystem(Phase.UPDATE, context -> {
                        World own = context.world();
                        return delta -> own.set(label, BitmapText.of(Math.round(100 * loading.progress()) + "%"));
                    })
                    .runIf(() -> !loading.isDone());

            loading.await();
            world.update(0);
            assertThat(world.get(label, BitmapText.class).text()).isEqualTo("100%");
            for (int frame = 0; frame < 10; frame++) {
                engine.frame(0.25f);
            }
            assertThat(world.isAlive(label)).isFalse();
            assertThat(world.query(Aspect.all(Sprite.class)).count()).isEqualTo(2);
            assertThat(engine.screenshot().rgba(20, 20)).isEqualTo(0x0000FFFF);
            assertThat(engine.screenshot().rgba(40, 40)).isEqualTo(0xFFFF00FF);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void startingFromASave(boolean exists) {
        SaveFormat format = InputTypes.SAVED;
        Path path = folder.resolve("game.sav");
        try (Engine engine = open()) {
            World world = engine.world();
            ScenePlan newGame = ScenePlan.of("new game", scene -> world.setName(world.spawn(), "new"));
            if (exists) {
                world.setName(world.spawn(), "saved");
                format.save(world, path);
                world.clear();
            }
            ScenePlan saved = ScenePlan.ofSave(format, path, scene -> scene.addGlobalBehaviour(new Music()));
            engine.switchScene(saved).onBadSave(error -> engine.switchScene(newGame));

            while (engine.scene().findByName("saved") == null && engine.scene().findByName("new") == null) {
                engine.frame(1 / 60f);
            }
            assertThat(engine.scene().findByName(exists ? "saved" : "new")).isNotNull();
            assertThat(engine.scene().findGlobalBehaviour(Music.class) != null).isEqualTo(exists);
        }
    }

    private void showTitle(Engine engine) {
        engine.world().spawn(Transform.at(160, 90), BitmapText.of("Drift"));
        engine.scene()
                .callWithDelay(
                        0.05f,
                        () -> engine.scene().callWithDelay(0, () -> {
                            titleViews = engine.renderer().stats().views();
                            engine.stop();
                        }));
    }

    private Engine open() {
        return Engine.open(EngineConfig.builder()
                .size(64, 64)
                .assetRoot(folder)
                .offscreen(true)
                .build());
    }
}
