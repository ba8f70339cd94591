package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Template;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Fixtures;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Preload;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.ViewFiles;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;

/** Loading in the background, waiting, failing and unloading. */
class LoadingTest extends FilePixelTest {
    private static final Anchor CORNER = new Anchor(0, 0);

    private final ClassLoader usual = Thread.currentThread().getContextClassLoader();
    /** Each file under "slow/" takes a permit before it can be read. */
    private final Semaphore disk = new Semaphore(0);

    private Assets assets;

    @BeforeEach
    void writeImages() {
        assets = engine.assets();
        Pixels.paint(8, 8, (x, y) -> RED).savePng(folder.resolve("red.png"));
        Pixels.paint(8, 4, (x, y) -> x < 4 ? GREEN : BLUE).savePng(folder.resolve("two.png"));
        Thread.currentThread().setContextClassLoader(new ClassLoader(usual) {
            @Override
            protected URL findResource(String name) {
                try {
                    if (name.startsWith("slow/")) {
                        disk.acquire();
                        return folder.resolve(name.substring(5)).toUri().toURL();
                    }
                    return null;
                } catch (InterruptedException | MalformedURLException e) {
                    throw new AssertionError(e);
                }
            }
        });
    }

    @AfterEach
    void letAllArrive() {
        disk.release(1000);
        Thread.currentThread().setContextClassLoader(usual);
    }

    private void assertSquare(int side, int color) {
        draw();
        assertPicture((x, y) -> x < side && y < side ? color : BLACK);
    }

    @Test
    void theFirstFrameWaitsForAllThatItsViewsName() {
        long red = world.spawn(CORNER, Sprite.of("red.png"));
        world.spawn(new Hidden(), Sprite.of("hash.json"), BitmapText.of("").withFont("boxes.ttf"));
        assertThat(engine.renderer().bounds(red)).isEqualTo(new Bounds(0, 0, 8, 8));
        assertSquare(8, RED);
        assertThat(assets.files())
                .containsExactly("boxes.ttf", "hash.json", "red.png")
                .allMatch(assets::isLoaded);

        world.set(red, Sprite.of("two.png").withSheet(2, 1));
        engine.renderer().awaitFilesBeforeNextFrame();
        assertSquare(4, GREEN);
    }

    @Test
    void aLaterSpriteIsWhiteUntilItsImageArrives() {
        draw();
        long sprite = world.spawn(CORNER, Sprite.of("slow/red.png").withSheet(1, 1));
        assertSquare(16, WHITE);
        world.set(sprite, Sprite.of("slow/red.png").withSize(20, 20).withSheet(4, 4));
        assertSquare(20, WHITE);
        disk.release();
        assets.await();
        assertSquare(20, RED);
    }

    @Test
    void aFileArrivesByFramesAloneAndAwaitKnowsOfViewsThatNoFrameHasMet() {
        draw();
        long sprite = world.spawn(CORNER, Sprite.of("red.png"));
        assets.await();
        assertSquare(8, RED);
        world.set(sprite, Sprite.of("two.png").withSheet(2, 1));
        while (!assets.isLoaded("two.png")) {
            engine.frame(0);
        }
        assertSquare(4, GREEN);
    }

    @Test
    void aSpriteKeepsItsFrameUntilTheNewImageArrivesEvenIfItMovesToAnotherTable() {
        world.spawn(Transform.at(-4, 0), Sprite.of("red.png"));
        long sprite = world.spawn(CORNER, Sprite.of("two.png").withSheet(2, 1).withFrame(1));
        assertSquare(4, BLUE);
        world.set(sprite, Sprite.of("slow/red.png"));
        world.set(sprite, Transform.at(0, 0));
        assertThat(engine.renderer().bounds(sprite)).isEqualTo(new Bounds(0, 0, 4, 4));
        assertSquare(4, BLUE);
        world.set(sprite, Transform.at(500, 0));
        assertSquare(0, BLACK);
        world.set(sprite, Transform.at(0, 0));
        assertSquare(4, BLUE);
        disk.release();
        assets.await();
        assertSquare(8, RED);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void amongThousandsThatComeAndGoEachKeepsItsOwnPicture(int columns) {
        Random random = new Random(columns);
        assets.load("aseprite.json");
        assets.load("two.png");
        long[] sprites = new long[64 * 64];
        int[] colors = new int[sprites.length];
        for (int round = 0; round < 12; round++) {
            Set<Integer> changed = new HashSet<>();
            for (int n = 0; n < (round == 0 ? sprites.length : round % 3 * 40); n++) {
                int i = round == 0 ? n : random.nextInt(sprites.length);
                int action = round == 0 ? 0 : random.nextInt(4);
                int frame = random.nextInt(12);
                Sprite ready =
                        frame < 2 && columns == 2 ? Sprite.of("two.png").withSheet(2, 1) : Sprite.of("aseprite.json");
                if (action == 0) {
                    if (round > 0) {
                        world.destroy(sprites[i]);
                    }
                    sprites[i] = world.spawn(Transform.at(i % 64 + 0.5f, i / 64 + 0.5f));
                }
                if (action < 2) {
                    changed.add(i);
                    world.set(sprites[i], ready.withFrame(frame).withSize(1, 1));
                    colors[i] = ready.columns() == 1 ? Fixtures.colorOfFrame(frame) : frame == 0 ? GREEN : BLUE;
                } else if (action == 2 && !changed.contains(i)) {
                    world.set(sprites[i], Sprite.of("slow/red.png").withSize(1, 1));
                } else if (!world.remove(sprites[i], Anchor.class)) {
                    world.set(sprites[i], new Anchor(0.5f, 0.5f));
                }
            }
            draw();
            assertPicture((x, y) -> colors[64 * y + x]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSpriteKeepsItsPictureWhenOthersHaveTakenItsPlaceInTheOrder(int columns) {
        long first = world.spawn(Transform.at(4, 4), Sprite.of("red.png"));
        for (int i = 0; i < 3; i++) {
            world.spawn(Transform.at(40, 40), Sprite.of("two.png").withSheet(columns, 1));
        }
        draw();
        world.set(first, new Anchor(0.5f, 0.5f));
        world.set(first, Sprite.of("slow/two.png"));
        draw();
        assertPixel(0, 0, RED);
    }

    @Test
    void aNewEntityInAnOldSlotInheritsNothing() {
        long first = world.spawn(CORNER, Sprite.of("red.png"));
        draw();
        world.destroy(first);
        world.spawn(CORNER, Sprite.of("slow/two.png"));
        assertSquare(16, WHITE);
    }

    @Test
    void aBadFileIsReportedOnceAndTheSpriteKeepsItsImageWhileThatIsLoaded() {
        long sprite = world.spawn(CORNER, Sprite.of("red.png"));
        draw();
        world.set(sprite, Sprite.of("gone.png"));
        assertSquare(8, RED);
        assets.await();
        assertSquare(8, RED);

        assets.unload("red.png");
        world.spawn(Transform.at(500, 0), Sprite.of("two.png"));
        assets.await();
        assertSquare(16, MAGENTA);
        assertThat(errors).singleElement().extracting(AssetException::path).isEqualTo("gone.png");

        assertThatThrownBy(() -> assets.load("gone.png")).isInstanceOf(AssetException.class);
        Pixels.paint(2, 2, (x, y) -> GREEN).savePng(folder.resolve("gone.png"));
        assets.load("gone.png");
        assertSquare(2, GREEN);
        assertThat(errors).hasSize(1);
    }

    @Test
    void aViewLoadsAgainWhatWasUnloaded() {
        world.spawn(CORNER, Sprite.of("red.png"));
        draw();
        Pixels.paint(3, 3, (x, y) -> BLUE).savePng(folder.resolve("red.png"));
        assertThat(List.of(assets.unload("red.png"), assets.unload("red.png"))).containsExactly(true, false);
        assertSquare(16, WHITE);
        assets.await();
        assertSquare(3, BLUE);
    }

    @Test
    void aThousandScenesReuseTheirRoomAndTexturesAndLeaveNoFile() {
        Pixels wide = Pixels.paint(2100, 1, (x, y) -> GREEN);
        Pixels block = Pixels.paint(120, 120, (x, y) -> BLUE);
        int textures = 0;
        for (int scene = 0; scene < 1000; scene++) {
            assets.add("wide" + scene % 7, wide);
            assets.add("block", block);
            List<Long> entities = List.of(
                    world.spawn(Transform.at(32, 60.5f), Sprite.of("wide" + scene % 7)),
                    world.spawn(Transform.at(32, 32), Sprite.of("block").withSize(2, 2)),
                    world.spawn(Sprite.of("new.atlas"), BitmapText.of("A").withFont("boxes.ttf")));
            engine.renderer().awaitFilesBeforeNextFrame();
            engine.frame(0);
            textures = scene == 0 ? liveTextures() : textures;
            ViewFiles.of(world).forEach(assets::unload);
            entities.forEach(world::destroy);
        }
        Pixels last = engine.screenshot();
        assertThat(List.of(last.rgba(5, 60), last.rgba(32, 32))).containsExactly(GREEN, BLUE);
        assertThat(engine.renderer().stats().pages()).isEqualTo(1);
        assertThat(liveTextures()).isEqualTo(textures);
        assertThat(assets.files()).isEmpty();
        draw();
        assertThat(engine.renderer().stats().pages()).isZero();
    }

    private static int liveTextures() {
        return (int) IntStream.range(1, 5000).filter(GL33C::glIsTexture).count();
    }

    @Test
    void aPreloadsProgressRisesToOneWhileTheGameGoesOn() {
        Template gun = Template.of(Sprite.of("slow/two.png"), BitmapText.of("A").withFont("slow/boxes.ttf"));
        Template ship = Template.of(Sprite.of("slow/red.png"), BitmapText.of(""))
                .withChild(gun)
                .withChild(Template.of(Sprite.of("slow/gone.png")))
                .with(StringBuilder.class, () -> {
                    throw new AssertionError("a supplier was called");
                });
        Preload preload = assets.preload(ViewFiles.of(ship));
        List<Float> seen = new ArrayList<>();
        for (int file = 0; file < 4; file++) {
            draw();
            seen.add(preload.progress());
            disk.release();
            while (preload.progress() == seen.get(file)) {
                Thread.yield();
            }
        }
        assertThat(seen).containsExactly(0f, 0.25f, 0.5f, 0.75f);
        assertThat(preload.isDone()).isTrue();
        assertThat(preload.errors()).hasSize(1).isEqualTo(errors);
        world.spawn(CORNER, Sprite.of("slow/red.png"));
        assertSquare(8, RED);
    }

    @Test
    void aFileThatIsUnloadedOnItsWayNeverArrivesAndClosedAssetsSaySo() {
        Preload preload = assets.preload(List.of("slow/boxes.ttf", "slow/gone.png"));
        assets.files().forEach(assets::unload);
        assertThat(preload.progress()).isEqualTo(1);
        disk.release(2);
        assets.await();
        draw();
        assertThat(assets.files()).isEmpty();
        engine.close();
        assertThat(errors).isEmpty();
        assertThatThrownBy(() -> assets.load("red.png")).hasMessage("the assets are closed");
    }
}
