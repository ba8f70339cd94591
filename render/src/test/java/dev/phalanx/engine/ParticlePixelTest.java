package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Outbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.batch.FrameBuilder;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.ParticleBurst;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.Particles;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticlePixelTest extends PixelTest {
    private static final ParticleEffect SQUARE =
            ParticleEffect.squares().withBurst(1).withSize(8, 8);
    private static final int[] CELLS = {RED, GREEN, BLUE, WHITE};

    @Test
    void sizeAndColourChangeOverALife() {
        world.send(SQUARE.withScales(1, 3).withColors(RED, GREEN, BLUE).at(32, 32));
        draw();
        assertPicture((x, y) -> inBox(x, y, 28, 28, 35, 35) ? RED : BLACK);

        int middle = drawAfter(30).rgba(32, 32);
        assertNear(32, 32, 0x00FE00FF);
        assertPicture((x, y) -> inBox(x, y, 24, 24, 39, 39) ? middle : BLACK);

        drawAfter(31);
        assertPicture((x, y) -> BLACK);
    }

    @Test
    void circlesAreRoundGlowsAreSoftAndLightAdds() {
        world.send(ParticleEffect.circles().withBurst(1).withSize(20, 20).at(12, 12));
        world.send(ParticleEffect.glows().withBurst(1).withSize(20, 20).at(44, 12));
        world.send(
                SQUARE.withBurst(2).withColors(0x201008FF).withBlend(Blend.ADD).at(32, 48));
        Pixels picture = draw();

        assertPixel(12, 3, WHITE);
        assertPixel(3, 3, BLACK);
        assertThat(IntStream.of(53, 50, 47, 44)
                        .map(x -> picture.rgba(x, 12) >>> 24)
                        .toArray())
                .isSorted()
                .doesNotHaveDuplicates();
        assertNear(32, 48, 0x603018FF);
        assertThat(engine.renderer().stats().drawCalls()).isOne();
    }

    @Test
    void aPictureIsDrawnJustAsASpriteIsEvenInTheFirstFrameThatNamesItsFile(@TempDir Path folder) {
        String path = folder.resolve("leaf.png").toString();
        Pixels.paint(6, 4, (x, y) -> CELLS[(x + y * y) % 4]).savePng(Path.of(path));
        draw();
        world.send(ParticleEffect.of(path).withBurst(1).at(10, 10));
        world.send(ParticleEffect.of(path).withBurst(1).withSize(18, 18).at(40, 40));
        Pixels particles = draw();

        engine.particles().clear();
        world.spawn(Transform.at(10, 10), Sprite.of(path));
        world.spawn(Transform.at(40, 40), Sprite.of(path).withSize(18, 12));
        draw();
        assertPicture(particles::rgba);
        assertPixel(7, 8, RED);
    }

    @Test
    void framesArePlayedOverALifeOrPickedAtRandom() {
        engine.assets().add("cells", Pixels.paint(8, 8, (x, y) -> CELLS[y / 4 * 2 + x / 4]));
        ParticleEffect sheet = ParticleEffect.of("cells").withSheet(2, 2).withBurst(1);
        world.send(sheet.at(10, 10));
        world.send(sheet.withFrames(3, 1).at(20, 10));
        world.send(sheet.withFrames(2).at(30, 10));
        world.send(
                sheet.withRandomFrames(0, 2).withBurst(200).withSpawnLine(70, 0).at(32, 30));
        world.send(SQUARE.withRandomTints(RED, 0x00FFFFFF)
                .withColors(0xFFFF00FF)
                .withBurst(200)
                .withSpawnLine(70, 0)
                .at(32, 50));

        for (int quarter = 0; quarter < 4; quarter++) {
            Pixels picture = drawAfter(quarter == 0 ? 7 : 15);
            assertPixel(8, 8, CELLS[quarter]);
            assertPixel(7, 8, BLACK);
            assertPixel(20, 10, quarter < 2 ? WHITE : GREEN);
            assertPixel(30, 10, BLUE);
            assertThat(IntStream.range(0, 64).map(x -> picture.rgba(x, 30))).containsOnly(RED, BLUE);
            assertThat(IntStream.range(0, 64).map(x -> picture.rgba(x, 50))).containsOnly(RED, GREEN);
        }
    }

    @Test
    void aMissingFileOrASheetThatDoesNotFitIsReportedOnceAndMagenta() {
        List<AssetException> errors = new ArrayList<>();
        engine.assets().onError(errors::add);
        engine.assets().add("cells", Pixels.paint(8, 8, (x, y) -> RED));
        world.send(ParticleEffect.of("nowhere.png").withBurst(1).at(10, 10));
        world.send(ParticleEffect.of("cells").withSheet(3, 1).withBurst(1).at(40, 40));
        drawAfter(3);

        assertPixel(10, 10, MAGENTA);
        assertPixel(40, 40, MAGENTA);
        assertThat(errors).hasSize(2);
        assertThat(errors.get(1)).hasMessageContaining("do not divide into 3 x 1");
    }

    @Test
    void particlesAreSortedWithSpritesAsOneAtTheirEmitter() {
        ParticleEffect column = SQUARE.withBurst(300).withSpawnLine(0, 60).withColors(RED);
        long behind = world.spawn(Transform.at(32, 31), Shape.rect(64, 8).withFill(GREEN));
        long front = world.spawn(Transform.at(32, 40), Shape.rect(64, 8).withFill(BLUE));
        long emitter = world.spawn(Transform.at(16, 32), ParticleEmitter.of(column));
        world.send(column.withSortOffset(0, 10).at(48, 32));
        draw();

        assertPixel(16, 31, RED);
        assertPixel(16, 40, BLUE);
        assertPixel(48, 40, RED);
        assertThat(engine.renderer().drawOrder()).containsExactly(behind, emitter, front);
    }

    @Test
    void theSameGameGivesTheSamePictureAndASwitchOfSceneClearsIt() {
        Pixels first = playFireworks();
        assertThat(engine.particles().count()).isGreaterThan(100);
        open(config -> config);
        playFireworks();
        assertPicture(first::rgba);

        open(config -> config);
        world.send(SQUARE.at(32, 32));
        draw();
        engine.switchScene(ScenePlan.of("empty", scene -> {}));
        draw();
        assertPicture((x, y) -> BLACK);
    }

    @Test
    void streamsAndBurstsMakeNoGarbage() {
        ParticleEffect sparks = ParticleEffect.glows()
                .withLife(0.05f, 0.2f)
                .withSize(1, 2)
                .withSpeed(0, 30)
                .withDrag(20);
        ParticleBurst burst = sparks.withBurst(20).at(20, 20);
        World undrawn = new World();
        undrawn.spawn(Transform.at(32, 32), ParticleEmitter.of(sparks.withRate(5000)));
        undrawn.addExclusiveSystem(Phase.FIXED, delta -> undrawn.send(burst));
        try (FrameBuilder builder = new FrameBuilder(
                undrawn, engine.assets(), new Layout(64, 64, List.of(), SortOrder.BOTTOM_RIGHT), 256)) {
            builder.addViewType(
                    ParticleEmitter.class,
                    Particles.install(undrawn, engine.assets()).quadEmitter());
            Runnable frames = () -> {
                for (int i = 0; i < 300; i++) {
                    undrawn.update(1 / 60f);
                    builder.build();
                }
            };

            // The loop over the emitters makes one Chunk, of 40 bytes, until the JIT does away with it.
            assertThat(Garbage.of(frames)).isLessThan(300 * 48);
            assertThat(builder.frame().quads()).isGreaterThan(700);
        }
    }

    private Pixels playFireworks() {
        ParticleEffect spark =
                ParticleEffect.glows().withSize(2, 6).withSpeed(5, 40).withRandomTints(RED, GREEN);
        world.spawn(Transform.at(32, 32), ParticleEmitter.of(spark.withRate(200)));
        for (int color : new int[] {WHITE, 0xFFFFFF80}) {
            world.addSystem(Phase.FIXED, context -> {
                Outbox<ParticleBurst> bursts = context.outbox(ParticleBurst.class);
                return delta -> bursts.send(spark.withBurst(3).withColors(color).at(20, 20));
            });
        }
        return drawAfter(20);
    }

    private Pixels drawAfter(int frames) {
        for (int i = 1; i < frames; i++) {
            engine.frame(1 / 60f);
        }
        return draw();
    }
}
