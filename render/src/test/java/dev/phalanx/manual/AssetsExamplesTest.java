package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Preload;
import dev.phalanx.render.view.AnimationFinished;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/assets.md. With {@code -Dphalanx.writePictures=true} they draw its pictures anew. */
class AssetsExamplesTest {
    private Engine engine;
    private World world;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Fixtures.writeTo(folder);
        Files.copy(folder.resolve("aseprite.json"), folder.resolve("hero.json"));
        Files.copy(folder.resolve("strip.png"), folder.resolve("coin.png"));
        Pixels.paint(48, 20, AssetsExamplesTest::parts).savePng(folder.resolve("parts.png"));
        Fixtures.write(folder.resolve("parts.json"), """
                {"meta": {"image": "parts.png"}, "frames": {
                  "gem": {"frame": {"x": 0, "y": 0, "w": 20, "h": 20}},
                  "brick": {"frame": {"x": 20, "y": 0, "w": 16, "h": 12}},
                  "panel": {"frame": {"x": 36, "y": 0, "w": 12, "h": 12}}}}
                """);
        engine = Engine.open(EngineConfig.builder()
                .size(192, 48)
                .resolution(3)
                .background(0x182030FF)
                .assetRoot(folder)
                .offscreen(true)
                .build());
        world = engine.world();
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void atlases() {
        world.spawn(Transform.at(20, 24), Sprite.of("parts.json").withRegion("gem"));
        world.spawn(
                Transform.at(72, 24),
                Sprite.of("parts.json").withRegion("brick").withSize(56, 32).withTiling(4, 0));
        world.spawn(
                Transform.at(148, 24),
                Sprite.of("parts.json").withRegion("panel").withSize(72, 32).withNineSlice(4, 4, 4, 4));
        world.spawn(Transform.at(148, 25), BitmapText.of("Play"));
        ManualPictures.assertShown(engine, "assets-sprites.png");
    }

    @Test
    void animation() {
        world.spawn(
                Sprite.of("coin.png").withSheet(4, 1),
                SpriteAnimation.of(4, 0.1f).pingPong());
        long hero =
                world.spawn(Sprite.of("hero.json"), SpriteAnimation.clip("run").once());
        world.addSystem(Phase.FIXED, context -> {
            Inbox<AnimationFinished> ends = context.inbox(AnimationFinished.class);
            Commands commands = context.commands();
            return delta -> ends.forEach(end -> commands.destroy(end.entity()));
        });
        for (int step = 0; step < 35; step++) {
            world.step();
        }
        assertThat(world.get(hero, Sprite.class).frame()).isEqualTo(2);
        world.step();
        assertThat(world.isAlive(hero)).isFalse();
    }

    @Test
    void durations() {
        SpriteAnimation blink = SpriteAnimation.of(new int[] {0, 1, 2}, new float[] {2, 0.1f, 0.1f});
        long eye = world.spawn(Sprite.of("coin.png").withSheet(4, 1), blink);
        for (int step = 0; step < 119; step++) {
            world.step();
        }
        assertThat(world.get(eye, Sprite.class).frame()).isZero();
        world.step();
        assertThat(world.get(eye, Sprite.class).frame()).isEqualTo(1);
    }

    @Test
    void loading() {
        long label = world.spawn();
        Assets assets = engine.assets();
        Template coin = Template.of(Sprite.of("coin.png"));
        Preload preload = assets.preload(ViewFiles.of(coin));
        while (!preload.isDone()) {
            world.set(label, BitmapText.of(Math.round(100 * preload.progress()) + "%"));
            engine.frame(1 / 60f);
        }
        assertThat(assets.isLoaded("coin.png")).isTrue();

        assets.await("hero.json");

        assets.unloadUsedExcept(ViewFiles.of(world));
        assertThat(assets.files()).containsExactly("coin.png");
    }

    @Test
    void everyPassageOfThePageStandsHere() throws IOException {
        String source = Files.readString(Path.of("src/test/java/dev/phalanx/manual/AssetsExamplesTest.java"));
        List<String> passages = Pattern.compile("(?s)```java(.*?)```")
                .matcher(Files.readString(Path.of("..", "docs", "assets.md")))
                .results()
                .flatMap(block -> Pattern.compile("\n\n").splitAsStream(block.group(1)))
                .map(passage -> passage.replaceAll("\\s", ""))
                .toList();
        assertThat(source.replaceAll("\\s", "")).contains(passages);
    }

    private static int parts(int x, int y) {
        if (x < 20) {
            float distance = Math.abs(x - 9.5f) + Math.abs(y - 9.5f);
            return distance > 10 ? 0 : distance < 6 ? 0x80F0D0FF : x + y < 19 ? 0x40C0A0FF : 0x208070FF;
        }
        if (x < 36) {
            return y % 6 == 5 || (x + y / 6 * 8) % 16 == 3 ? 0x503830FF : y % 6 == 0 ? 0xD08060FF : 0xB06040FF;
        }
        int across = Math.min(x - 36, 47 - x);
        int down = Math.min(y, 11 - y);
        return across + down < 2 ? 0 : Math.min(across, down) == 0 || across + down == 2 ? 0xC0D8FFFF : 0x3058A8FF;
    }
}
