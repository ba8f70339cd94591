package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/text.md. */
class TextExamplesTest {
    @TempDir
    Path folder;

    private Engine engine;
    private World world;

    @BeforeEach
    void open() {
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
    void text() {
        BitmapText story =
                BitmapText.of("The quick brown fox jumps over the dog.").withWrap(70);
        world.spawn(Transform.at(4, 4), new Anchor(0, 0), story.withAlign(TextAlign.LEFT));
        world.spawn(
                Transform.at(188, 4),
                new Anchor(1, 0),
                story.withAlign(TextAlign.RIGHT).withColor(0x90D0FFFF));
        world.spawn(Transform.at(96, 24), BitmapText.of("42").withSize(24).withColor(0xFFC040FF));
        Vector2f size = engine.renderer().measure(story, new Vector2f()); // 60 x 40
        assertThat(size).isEqualTo(new Vector2f(60, 40));
        ManualPictures.assertShown(engine, "text-wrap.png");
    }

    @Test
    void fallbacks() throws IOException {
        Fixtures.writeTo(folder);
        Files.copy(folder.resolve("boxes.ttf"), folder.resolve("latin.ttf"));
        Files.copy(folder.resolve("boxes.ttf"), folder.resolve("arabic.ttf"));
        Files.copy(folder.resolve("boxes.ttf"), folder.resolve("japanese.otf"));
        String playerName = "AB";

        Font font = Font.of("latin.ttf").withFallbacks("arabic.ttf", "japanese.otf");
        world.spawn(Transform.at(96, 24), BitmapText.of(playerName).withFont(font));

        engine.frame(0);
        assertThat(font.paths()).hasSize(3).allMatch(engine.assets()::isLoaded);
        assertThat(engine.renderer().stats().quads()).isEqualTo(2);
    }

    @Test
    void anOutlineAndAShadow() {
        BitmapText title = BitmapText.of("WAVE 3").withSize(24).withColor(0xFFC040FF);
        world.spawn(Transform.at(96, 24), title.withOutline(2, 0x802010FF).withShadow(3, 3, 0x000000C0));
        ManualPictures.assertShown(engine, "text-outline.png");
    }
}
