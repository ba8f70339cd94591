package dev.phalanx.engine;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of pixel tests whose engine has the {@link Fixtures} under its asset root. */
abstract class FilePixelTest extends PixelTest {
    final List<AssetException> errors = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() {
        Fixtures.writeTo(folder);
    }

    @Override
    void open(UnaryOperator<EngineConfig.Builder> settings) {
        super.open(config -> settings.apply(config.assetRoot(folder)));
        engine.assets().onError(errors::add);
    }

    /** Draws one entity alone, once its files are there. */
    Pixels show(Object... components) {
        world.query(Aspect.all()).destroyAll();
        world.spawn(components);
        engine.assets().await();
        return draw();
    }
}
