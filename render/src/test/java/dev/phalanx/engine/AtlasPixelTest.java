package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.World;
import dev.phalanx.render.Sampling;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Frames of atlases, tiling and nine-slices. */
class AtlasPixelTest extends FilePixelTest {
    private static final Anchor CORNER = new Anchor(0, 0);
    private static final Pixels CHART = Pixels.paint(12, 8, (x, y) -> 20 * x << 24 | 30 * y << 16 | 0x80FF);

    @ParameterizedTest
    @EnumSource
    void aTrimmedOrTurnedRegionDrawsAndMeasuresAsItsOriginal(Sampling sampling) {
        open(config -> config.sampling(sampling));
        engine.assets().add("original", Fixtures.ORIGINAL);
        List<UnaryOperator<Sprite>> looks = List.of(
                sprite -> sprite,
                sprite -> sprite.withFlip(true, false),
                sprite -> sprite.withFlip(false, true).withSize(128, 32),
                sprite -> sprite.withSheet(4, 2).withFrame(5).withSize(32, 64),
                sprite -> sprite.withSheet(4, 2).withFrame(3),
                sprite -> sprite.withTiling(40, -20),
                sprite -> sprite.withNineSlice(12, 32, 44, 16).withSize(72, 80));
        Transform at = Transform.at(16.25f, 48.25f);
        Anchor pivot = new Anchor(0.25f, 0.75f);
        for (UnaryOperator<Sprite> look : looks) {
            Pixels expected = show(at, pivot, look.apply(Sprite.of("original")));
            Bounds box = engine.renderer().bounds(world.query(Aspect.all()).first());
            for (String region : List.of("plain", "trimmed", "gedreht ü")) {
                show(at, pivot, look.apply(Sprite.of("old.atlas").withRegion(region)));
                assertPicture(expected::rgba);
                assertThat(engine.renderer().bounds(world.query(Aspect.all()).first()))
                        .isEqualTo(box);
            }
        }
        assertThat(errors).isEmpty();
    }

    @Test
    void aRegionIsItsOriginalPixelForPixel() {
        show(CORNER, Sprite.of("hash.json").withRegion("gedreht ü"));
        assertPicture((x, y) -> Fixtures.ORIGINAL.rgba(x, y) | 0xFF);
    }

    @ParameterizedTest
    @EnumSource
    void framesOfAnAtlasCountFromZeroAndWrapBesidePlainSprites(Sampling sampling) {
        open(config -> config.sampling(sampling));
        engine.assets().add("chart", CHART);
        world.spawn(
                Transform.at(0, 56), CORNER, Sprite.of("chart").withSheet(3, 1).withFrame(1));
        for (int i = 0; i < 16; i++) {
            world.spawn(
                    Transform.at(4 * i, 0),
                    CORNER,
                    Sprite.of("aseprite.json").withFrame(i - 2).withSize(4, 56));
        }
        for (int frame = 0; frame < 2; frame++) {
            draw();
            assertPicture((x, y) ->
                    y < 56 ? Fixtures.colorOfFrame((x / 4 + 10) % 12) : x < 4 ? CHART.rgba(4 + x, y - 56) : BLACK);
        }
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void theFramePicksFromASequence() {
        Fixtures.write(
                folder.resolve("walk.atlas"),
                "strip.png\nidle\nbounds:0,0,1,1\nwalk\nindex:2\nbounds:7,0,1,1\nwalk\nindex:1\nbounds:3,0,1,1\n");
        show(CORNER, Sprite.of("walk.atlas").withRegion("walk").withFrame(1));
        assertPixel(0, 0, Fixtures.colorOfFrame(7));
    }

    @Test
    void aMissingRegionIsMagentaAndReportedOnce() {
        show(CORNER, Sprite.of("hash.json").withRegion("trimed"));
        draw();
        assertPicture((x, y) -> x < 16 && y < 16 ? MAGENTA : BLACK);
        show(CORNER, Sprite.of("text.fnt"));
        draw();
        assertThat(errors)
                .map(Throwable::getMessage)
                .containsExactly(
                        "cannot load \"hash.json\": it has no region \"trimed\"; it has gedreht ü, plain, trimmed",
                        "cannot load \"text.fnt\": it is a font, but an image or an atlas is needed");
    }

    @Test
    void regionsAndFitsAreSaved() {
        Sprite sprite = Sprite.of("a#b.json").withRegion("c#d").withTiling(1, 2).withNineSlice(3, 4, 5, 6);
        World saved = new World();
        long entity = saved.spawn(sprite);
        RenderTypes.SAVED.save(saved, folder.resolve("game.save"));
        World loaded = new World();
        RenderTypes.SAVED.load(loaded, folder.resolve("game.save"));
        assertThat(loaded.get(entity, Sprite.class)).isEqualTo(sprite);
    }

    @Test
    void tilingRepeatsTheFrameFromTheTopLeft() {
        engine.assets().add("chart", CHART);
        Sprite cell = Sprite.of("chart").withSheet(2, 1).withFrame(1).withSize(50, 30);
        show(CORNER, cell.withTiling(0, 0));
        assertPicture((x, y) -> x < 50 && y < 30 ? CHART.rgba(6 + x % 6, y % 8) : BLACK);
        show(CORNER, cell.withTiling(6_000_002, -3).withFlip(true, false));
        assertPicture((x, y) -> x < 50 && y < 30 ? CHART.rgba(6 + (49 - x + 4) % 6, (y + 3) % 8) : BLACK);
        assertThat(engine.renderer().stats().quads()).isEqualTo(1);
        assertThatThrownBy(() -> cell.withTiling(Float.NaN, 0)).hasMessageContaining("must be finite");
    }

    @ParameterizedTest
    @EnumSource
    void neitherATiledCellNorTiledRegionsBleedAtAnyZoom(Sampling sampling) {
        open(config -> config.sampling(sampling));
        Pixels.paint(24, 24, (x, y) -> inBox(x, y, 8, 8, 15, 15) ? GREEN : MAGENTA)
                .savePng(folder.resolve("sheet.png"));
        Fixtures.write(
                folder.resolve("sheet.atlas"),
                "sheet.png\na\nbounds:0,0,8,8\ngreen\nbounds:8,8,8,8\nb\nbounds:16,0,8,8");
        Sprite cell = Sprite.of("sheet.png").withSheet(3, 3).withFrame(4).withSize(400, 400);
        Sprite region = Sprite.of("sheet.atlas").withRegion("green").withSize(400, 400);
        for (Sprite sprite :
                List.of(cell.withTiling(0.3f, 0), region, region.withTiling(0, 0), cell.withNineSlice(2, 2, 2, 2))) {
            show(sprite);
            long camera = world.spawn(Transform.at(15.37f, 16.61f));
            for (float zoom : new float[] {0.3f, 1.075f, 3}) {
                world.set(camera, Camera.of(zoom));
                draw();
                assertPicture((x, y) -> GREEN);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aNineSliceKeepsItsCornersAndNoSliceBleedsIntoTheNext(Sampling sampling) {
        open(config -> config.sampling(sampling));
        engine.assets().add("panel", Pixels.paint(7, 8, CHART::rgba));
        show(CORNER, Sprite.of("panel").withNineSlice(2, 2, 4, 5).withSize(60, 40));
        assertPicture((x, y) -> x < 60 && y < 40
                ? CHART.rgba(x < 2 ? x : x >= 56 ? x - 53 : 2, y < 2 ? y : y >= 35 ? y - 32 : 2)
                : BLACK);
    }

    @Test
    void aNineSliceStretchesItsMiddleAndShrinksBordersThatDoNotFit() {
        engine.assets().add("chart", CHART);
        show(CORNER, Sprite.of("chart").withNineSlice(3, 0, 3, 0).withSize(24, 16));
        assertPicture((x, y) -> x < 24 && y < 16 ? CHART.rgba(x < 3 ? x : x > 20 ? x - 12 : 2 + x / 3, y / 2) : BLACK);
        show(CORNER, Sprite.of("chart").withNineSlice(3, 0, 3, 0).withSize(2, 8));
        assertPicture((x, y) -> x < 2 && y < 8 ? CHART.rgba(1 + 9 * x, y) : BLACK);
        show(CORNER, Sprite.of("chart").withNineSlice(100, 100, 100, 100));
        assertPicture((x, y) -> x < 12 && y < 8 ? CHART.rgba(x, y) : BLACK);
        assertThatThrownBy(() -> Sprite.of("chart").withNineSlice(1, -1, 1, 1)).hasMessageContaining("top=-1");
    }
}
