package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetFile;
import dev.phalanx.render.asset.AssetLoader;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.UsesAssets;
import dev.phalanx.render.view.QuadEmitter;
import dev.phalanx.render.view.QuadSink;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/extensions.md that draw. The others are in the core. */
class ExtensionsExamplesTest {
    record WallPlan(List<String> rows) implements Asset {
        @Override
        public Set<String> dependencies() {
            return Set.of("brick.png");
        }
    }

    static final class WallLoader implements AssetLoader {
        @Override
        public boolean accepts(AssetFile file) {
            return file.hasExtension("walls");
        }

        @Override
        public Asset load(AssetFile file) {
            List<String> rows = file.text().lines().toList();
            for (int row = 0; row < rows.size(); row++) {
                if (!rows.get(row).matches("[# ]*")) {
                    throw file.error("line " + (row + 1) + " may hold only # and spaces");
                }
            }
            return new WallPlan(rows);
        }
    }

    record Walls(String path) implements UsesAssets {
        @Override
        public Set<String> assetPaths() {
            return Set.of(path);
        }
    }

    static final class WallEmitter implements QuadEmitter {
        private static final Image BRICK = Image.of("brick.png");

        private final Assets assets;
        private final Mapper<Walls> walls;

        private WallEmitter(Engine engine) {
            assets = engine.assets();
            walls = engine.world().mapper(Walls.class);
        }

        static void install(Engine engine) {
            engine.assets().addLoader(new WallLoader());
            engine.renderer().addViewType(Walls.class, new WallEmitter(engine));
        }

        @Override
        public void emit(long entity, QuadSink sink) {
            if (assets.request(walls.get(entity).path()) instanceof WallPlan plan) {
                sink.usePicture(BRICK, 0);
                for (int row = 0; row < plan.rows().size(); row++) {
                    sink.setSortPoint(0, 16 * row + 8);
                    String cells = plan.rows().get(row);
                    for (int at = cells.indexOf('#'); at >= 0; at = cells.indexOf('#', at + 1)) {
                        sink.add(16 * at, 16 * row, 16, 16);
                    }
                }
            }
        }
    }

    @Test
    void walls(@TempDir Path folder) {
        Pixels.paint(16, 16, (x, y) -> y % 8 == 7 || (x + y / 8 * 8) % 16 == 15 ? 0x5A4A44FF : 0xB8583CFF)
                .savePng(folder.resolve("brick.png"));
        Fixtures.write(folder.resolve("maze.walls"), "#########\n#   #   #\n# #   # #\n#########\n");
        Fixtures.write(folder.resolve("bad.walls"), "##\n#?\n");
        try (Engine engine = Engine.open(EngineConfig.builder()
                .size(160, 80)
                .resolution(2)
                .background(0x182030FF)
                .assetRoot(folder)
                .offscreen(true)
                .build())) {
            World world = engine.world();

            WallEmitter.install(engine);
            world.spawn(Transform.at(16, 16), new Walls("maze.walls"));

            ManualPictures.assertShown(engine, "extensions.png");
            assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
            assertThatThrownBy(() -> engine.assets().load("bad.walls", WallPlan.class))
                    .hasMessage("cannot load \"bad.walls\": line 2 may hold only # and spaces");
        }
    }
}
