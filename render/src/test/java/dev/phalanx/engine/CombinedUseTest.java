package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Features together, as a game has them. */
class CombinedUseTest extends SwitchTest {
    @Test
    void aHundredThousandMixedQuadsOver200ImagesTakeOneDrawCallAndMakeNoGarbage() {
        for (int i = 0; i < 200; i++) {
            int color = i << 8 | 0xFF;
            engine.assets().add("dot" + i, Pixels.paint(4, 4, (x, y) -> color));
        }
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            Transform at = Transform.at(random.nextFloat(4, 60), random.nextFloat(4, 50))
                    .withScale(0.2f);
            world.spawn(at, Sprite.of("dot" + i % 200), Shape.circle(2), BitmapText.of("abc"));
        }
        world.spawn(Transform.at(10, 60), Sprite.of("dot199"));
        draw();
        assertPixel(10, 60, 199 << 8 | 0xFF);
        assertThat(engine.renderer().stats().quads()).isEqualTo(100_001);
        assertThat(engine.renderer().stats().drawCalls()).isOne();
        assertThat(Garbage.of(() -> engine.frame(1 / 60f))).isLessThan(1024);
    }

    @Test
    void aMenuIsFilteredAndClickedThroughTheLetterboxAfterEachResize() {
        open(config -> config.layer(Layer.of("hud").screenSpace()).filters(FilterEffect.invert()));
        world.spawn(Transform.at(500, 500).withRotation(1), Camera.of(3));
        Button button = Button.of("", () -> log.add("pressed")).withTheme(Theme.DEFAULT.withFace(RED));
        button.withSize(16, 16).withAnchor(0, 0).at(48, 48).withLayer("hud").mount(engine.widgets());
        int[][] sizesAndCorners = {{256, 128, 64, 0}, {128, 300, 0, 86}, {128, 128, 0, 0}};
        for (int[] each : sizesAndCorners) {
            engine.resize(0, 0);
            engine.frame(1 / 60f);
            engine.resize(each[0], each[1]);
            engine.input().feed().moveTo(each[2] + 95, each[3] + 95);
            engine.input().feed().tap(MouseButton.LEFT);
            draw();
            assertPicture((x, y) -> !inBox(x - each[2], y - each[3], 0, 0, 127, 127)
                    ? BLACK
                    : x - each[2] >= 96 && y - each[3] >= 96 ? 0x00FFFFFF : WHITE);
            engine.input().feed().moveTo(each[2] + 97, each[3] + 97);
            engine.input().feed().tap(MouseButton.LEFT);
            draw();
        }
        assertThat(log).hasSize(3);
    }

    @Test
    void aMenuOutlivesARestoreAndALoadAndTheOldScenesFilesComeBack() {
        enter(showing("red.png"));
        Snapshot then = world.snapshot();
        RenderTypes.SAVED.save(world, folder.resolve("red.save"));
        enter(showing("green.png"));
        Box.row(Button.of("", () -> log.add("pressed"))).mount(engine.widgets());
        draw();
        assertThat(engine.assets().files()).containsExactly("green.png");
        for (Runnable back : new Runnable[] {
            () -> world.restore(then), () -> RenderTypes.SAVED.load(world, folder.resolve("red.save"))
        }) {
            back.run();
            engine.assets().await();
            engine.input().feed().tap(Key.ENTER);
            draw();
            assertPixel(32, 32, RED);
        }
        assertThat(log).hasSize(2);
    }

    @Test
    void theFilesOfADetachedPoolLoadWithItsSceneAndStayWithIt() {
        enter(showing("green.png"));
        long[] bullet = new long[1];
        enter(ScenePlan.of("pool", scene -> {
            bullet[0] = world.spawn(Transform.at(0, 0), new Anchor(0, 0), Sprite.of("red.png"));
            world.detach(bullet[0]);
            world.detach(world.spawnLocal(Sprite.of("green.png")));
        }));
        assertThat(ViewFiles.of(world)).containsExactly("green.png", "red.png").allMatch(engine.assets()::isLoaded);
        world.attach(bullet[0]);
        draw();
        assertPicture((x, y) -> x < 8 && y < 8 ? RED : BLACK);
    }

    @Test
    void theFilesOfViewsCanBeListedInsideALoop() {
        enter(showing("green.png"));
        world.query(Aspect.all(Sprite.class)).forEach(row -> log.addAll(ViewFiles.of(world)));
        assertThat(log).containsExactly("green.png");
    }

    @Test
    void loadingFromAnotherThreadIsRefusedAndPointsToPreload() {
        Assets assets = engine.assets();
        for (Runnable call : List.<Runnable>of(
                () -> assets.load("red.png"),
                () -> assets.preload(List.of("red.png")),
                () -> assets.add("made", Pixels.paint(1, 1, (x, y) -> RED)),
                () -> assets.unload("red.png"),
                assets::await,
                assets::close)) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(call, task -> new Thread(task, "loader").start())
                            .join())
                    .hasMessageContainingAll("\"loader\"", "preload");
        }
        assertThat(assets.files()).isEmpty();
    }
}
