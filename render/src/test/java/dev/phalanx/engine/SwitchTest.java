package dev.phalanx.engine;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that switch scenes: a folder with red.png, green.png and blue.png. */
abstract class SwitchTest extends PixelTest {
    final List<String> log = new ArrayList<>();
    final List<AssetException> errors = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void openWithImages() {
        Pixels.paint(8, 8, (x, y) -> RED).savePng(folder.resolve("red.png"));
        Pixels.paint(8, 8, (x, y) -> GREEN).savePng(folder.resolve("green.png"));
        Pixels.paint(8, 8, (x, y) -> BLUE).savePng(folder.resolve("blue.png"));
        open(config -> config.assetRoot(folder));
        engine.assets().onError(errors::add);
    }

    /** A scene with this image in the middle, which its plan does not list. */
    ScenePlan showing(String path) {
        return ScenePlan.of(path, scene -> scene.world().spawn(Transform.at(32, 32), Sprite.of(path)));
    }

    Loading enter(ScenePlan plan) {
        Loading loading = engine.switchScene(plan).await();
        draw();
        return loading;
    }

    static Behaviour onUpdate(Runnable task) {
        return new Behaviour() {
            @Override
            protected void onUpdate(float delta) {
                task.run();
            }
        };
    }

    static Behaviour onRemove(Runnable task) {
        return new Behaviour() {
            @Override
            protected void onRemove() {
                task.run();
            }
        };
    }
}
