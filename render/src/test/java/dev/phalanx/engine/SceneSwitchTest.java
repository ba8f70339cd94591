package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Template;
import dev.phalanx.engine.Loading.Status;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SceneSwitchTest extends SwitchTest {
    @Test
    void theOldSceneRunsWhileProgressRisesAndNoFrameShowsAnythingBetween() throws IOException {
        enter(showing("red.png"));
        engine.scene().addGlobalBehaviour(onUpdate(() -> log.add("old")));
        Loading loading = engine.switchScene(showing("green.png").withFiles(slowFiles(4)));
        List<Float> progress = new ArrayList<>();
        int frames = 0;
        for (; !loading.isDone(); frames++) {
            progress.add(loading.progress());
            draw();
            assertPixel(32, 32, loading.isDone() ? GREEN : RED);
        }
        assertThat(progress)
                .isSorted()
                .allMatch(share -> share >= 0 && share <= 1)
                .anyMatch(share -> share < 1);
        assertThat(log).isNotEmpty().hasSize(frames - 1);
        assertThat(loading.progress()).isOne();
        assertThat(CompletableFuture.supplyAsync(loading::progress).join()).isOne();
        assertThat(loading.status()).isEqualTo(Status.SWITCHED);
    }

    @Test
    void theFilesOfTemplatesAreThereBeforeTheSetup() {
        Template tank = Template.of(Sprite.of("red.png")).withChild(Template.of(Sprite.of("green.png")));
        enter(ScenePlan.of(
                        "level",
                        scene -> engine.assets().files().stream()
                                .filter(engine.assets()::isLoaded)
                                .forEach(log::add))
                .withTemplates(tank)
                .withFiles("blue.png"));
        assertThat(log).containsExactly("blue.png", "green.png", "red.png");
    }

    @Test
    void whatTheFirstUpdateSpawnsIsNeverAWhiteRectangle() {
        draw();
        enter(ScenePlan.of(
                "level",
                scene -> scene.addGlobalBehaviour(
                        onUpdate(() -> world.spawn(Transform.at(32, 32), Sprite.of("blue.png"))))));
        assertPixel(32, 32, BLUE);
    }

    @Test
    void onlyWhatTheOldSceneAloneUsedIsUnloaded() throws IOException {
        for (String name : List.of("listed", "shot", "hidden", "own", "shared")) {
            Files.copy(folder.resolve("red.png"), folder.resolve(name + ".png"));
        }
        engine.assets().add("painted", Pixels.paint(1, 1, (x, y) -> RED));
        Pixels shared = engine.assets().loadImage("shared.png");
        enter(showing("red.png").withFiles("listed.png", "shared.png", "./\\green.png"));
        engine.assets().load("own.png");
        world.spawn(Sprite.of("painted"));
        long shot = world.spawn(Sprite.of("shot.png"));
        draw();
        world.destroy(shot);
        world.spawn(Sprite.of("hidden.png"), new Hidden());
        engine.assets().await();

        enter(showing("shared.png").withFiles("./\\green.png"));
        assertThat(engine.assets().files()).containsExactly(".//green.png", "own.png", "shared.png");
        assertThat(engine.assets().loadImage("shared.png")).isSameAs(shared);
        assertThat(engine.assets().isLoaded("painted")).isTrue();
        assertThat(errors).isEmpty();
    }

    @Test
    void aSceneThatHadNoPlanLosesItsFilesToo() {
        world.spawn(Sprite.of("red.png"), new Hidden());
        long local = world.spawnLocal(Sprite.of("blue.png"));
        draw();
        enter(showing("green.png"));
        assertThat(engine.assets().files()).containsExactly("green.png");
        assertThat(world.isAlive(local)).isFalse();
    }

    @Test
    void aPlansSystemsComeAndGoWithItAndTheWorldsStay() {
        world.addSystem(Phase.UPDATE, context -> delta -> log.add("world"));
        ScenePlan plain = ScenePlan.of("level", scene -> log.add("setup"));
        ScenePlan level = plain.withSystem(Phase.UPDATE, context -> new Noting("a"))
                .withSystem(Phase.UPDATE, context -> new Noting("b"), handle -> handle.setEnabled(false));
        enter(level);
        world.spawn(Transform.at(0, 0));
        enter(level);
        enter(plain);
        assertThat(String.join(", ", log))
                .isEqualTo("new a, new b, setup, world, a, "
                        + "close b with 1, close a with 1, new a, new b, setup, world, a, "
                        + "close b with 0, close a with 0, setup, world");
    }

    @Test
    void aPlansSystemsCanHaveNames() {
        ScenePlan plan = ScenePlan.of("level", scene -> {});
        enter(plan.withSystem(Phase.UPDATE, "wind", context -> delta -> {})
                .withSystem(Phase.UPDATE, "rain", context -> delta -> {}, handle -> handle.setEnabled(false)));

        assertThat(world.schedule().toString()).contains("wind").containsPattern("rain.*disabled");
        assertThatThrownBy(() -> plan.withSystem(Phase.UPDATE, "", context -> delta -> {}))
                .hasMessage("a system of the scene \"level\" has a blank name");
    }

    @Test
    void aSecondSwitchCancelsTheFirstAndItsLoading() throws IOException {
        List<String> slow = slowFiles(12);
        Loading first = engine.switchScene(
                ScenePlan.of("first", scene -> log.add("first")).withFiles(slow));
        Loading second = engine.switchScene(showing("green.png").withFiles(slow.get(3)));
        assertThat(first.status()).isEqualTo(Status.CANCELLED);
        assertThat(engine.assets().files()).containsExactly(slow.get(3));
        second.await();
        assertThat(draw().rgba(32, 32)).isEqualTo(GREEN);
        assertThat(first.await().progress()).isZero();

        engine.switchScene(showing("red.png"));
        assertThat(second.status()).isEqualTo(Status.SWITCHED);
        assertThat(log).isEmpty();
    }

    @Test
    void askingAgainInEveryFrameStillArrives() throws IOException {
        ScenePlan next = showing("green.png").withFiles(slowFiles(2));
        engine.scene().addGlobalBehaviour(onUpdate(() -> engine.switchScene(next)));
        for (int frame = 0; frame < 50_000 && !engine.assets().isLoaded("green.png"); frame++) {
            engine.frame(0);
        }
        assertThat(draw().rgba(32, 32)).isEqualTo(GREEN);
    }

    @ParameterizedTest
    @EnumSource(Phase.class)
    void aSwitchFromInsideASystemsLoopWaitsForTheFramesEnd(Phase phase) {
        enter(showing("red.png").withSystem(phase, context -> {
            context.world();
            return delta ->
                    world.query(Aspect.all(Sprite.class)).forEach(row -> engine.switchScene(showing("blue.png")));
        }));
        assertPixel(32, 32, RED);
        assertThat(draw().rgba(32, 32)).isEqualTo(BLUE);
    }

    @Test
    void aSwitchFromASetupOrAnEndingBehaviourComesAFrameLater() {
        ScenePlan third = showing("blue.png").withFiles("blue.png");
        Loading first = enter(ScenePlan.of("first", scene -> {
            scene.world().spawn(Transform.at(32, 32), Sprite.of("red.png"));
            scene.addGlobalBehaviour(onRemove(() -> engine.switchScene(third).await()));
            engine.switchScene(showing("green.png"));
        }));
        assertPixel(32, 32, RED);
        assertThat(first.status()).isEqualTo(Status.SWITCHED);
        assertThat(draw().rgba(32, 32)).isEqualTo(GREEN);
        assertThat(engine.assets().files()).containsExactly("blue.png", "green.png");
        assertThat(draw().rgba(32, 32)).isEqualTo(BLUE);
    }

    @Test
    void aBadFileIsReportedOnceAndTheSceneComesAnyway() {
        Loading loading = enter(showing("missing.png").withFiles("missing.png"));
        assertPixel(32, 32, MAGENTA);
        assertThat(loading.status()).isEqualTo(Status.SWITCHED);
        assertThat(errors).extracting(AssetException::path).containsExactly("missing.png");
    }

    @Test
    void theHandlerOfABadFileMayChooseAnotherScene() {
        engine.assets().onError(error -> engine.switchScene(showing("blue.png")));
        Loading loading =
                engine.switchScene(ScenePlan.of("bad", scene -> log.add("bad")).withFiles("missing.png"));
        while (!loading.isDone()) {
            draw();
        }
        assertThat(draw().rgba(32, 32)).isEqualTo(BLUE);
        assertThat(loading.status()).isEqualTo(Status.CANCELLED);
        assertThat(log).isEmpty();
    }

    @Test
    void aSetupThatThrowsFailsOneFrameAndTheNextSwitchTidiesUp() {
        Loading loading = engine.switchScene(ScenePlan.of("broken", scene -> {
                    scene.world().spawn(Transform.at(32, 32), Sprite.of("red.png"));
                    engine.frame(0);
                })
                .withSystem(Phase.UPDATE, context -> new Noting("a")));
        assertThatThrownBy(this::draw).hasMessageContaining("engine.frame cannot be called during a frame");
        assertThat(loading.status()).isEqualTo(Status.FAILED);
        assertThat(draw().rgba(32, 32)).isEqualTo(RED);

        enter(showing("green.png"));
        assertThat(log).containsExactly("new a", "a", "close a with 1");
        assertThat(engine.assets().files()).containsExactly("green.png");
    }

    @Test
    void whatTheOldSceneThrowsAsItEndsDoesNotStopTheSwitch() {
        engine.scene().addGlobalBehaviour(onRemove(() -> {
            throw new IllegalStateException("last words");
        }));
        draw();
        Loading loading = engine.switchScene(showing("green.png"));
        assertThatThrownBy(this::draw).hasStackTraceContaining("last words");
        assertThat(loading.status()).isEqualTo(Status.SWITCHED);
        assertThat(draw().rgba(32, 32)).isEqualTo(GREEN);
    }

    @Test
    void theFirstUpdateHasTheNewCamera() {
        draw();
        Vector2f middle = new Vector2f(32, 32);
        enter(ScenePlan.of("far", scene -> {
            scene.world().spawn(Transform.at(500, 7), Camera.of(1));
            scene.addGlobalBehaviour(onUpdate(() -> engine.renderer().virtualToWorld(middle)));
        }));
        assertThat(middle).isEqualTo(new Vector2f(500, 7));
    }

    @Test
    void aGameWithNoPixelsSwitchesTooAndClosingCancels() {
        engine.resize(0, 0);
        Loading first = engine.switchScene(showing("red.png"));
        engine.frame(0);
        assertThat(engine.assets().isLoaded("red.png")).isTrue();
        Loading second = engine.switchScene(showing("blue.png").withFiles("blue.png"));
        engine.close();
        assertThat(List.of(first.status(), second.await().status())).containsExactly(Status.SWITCHED, Status.CANCELLED);
        assertThat(second.progress()).isZero();
    }

    @Test
    void misuseIsRefusedAtOnce() {
        assertThatThrownBy(() -> showing("level").withFiles(" ")).hasMessageContaining("\"level\" is blank");
        assertThatThrownBy(() -> ScenePlan.of("level", null)).hasMessage("the setup is null");
        Loading loading = engine.switchScene(showing("red.png"));
        assertThatThrownBy(() -> CompletableFuture.runAsync(() -> engine.switchScene(showing("red.png")))
                        .join())
                .hasMessageContaining("belongs to the thread");
        assertThatThrownBy(() -> CompletableFuture.runAsync(loading::await).join())
                .hasMessageContaining("belongs to the engine's thread");
        assertThat(loading.status()).isEqualTo(Status.LOADING);
    }

    @Test
    void afterAnySwitchesTheFilesAreThoseOfTheLastScene() {
        List<String> paths = List.of("red.png", "green.png", "blue.png");
        List<Integer> colors = List.of(RED, GREEN, BLUE);
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            int shown = random.nextInt(3);
            List<String> listed =
                    paths.stream().filter(path -> random.nextInt(3) == 0).toList();
            Loading loading = engine.switchScene(showing(paths.get(shown)).withFiles(listed));
            if (random.nextBoolean()) {
                loading.await();
            }
            if (random.nextBoolean()) {
                draw();
            }
            if (loading.status() == Status.SWITCHED) {
                Set<String> expected = new HashSet<>(listed);
                expected.add(paths.get(shown));
                assertThat(engine.assets().files()).as("round %d", round).isEqualTo(expected);
                assertPixel(32, 32, colors.get(shown));
            }
        }
        assertThat(errors).isEmpty();
    }

    /** Images that each take many frames to decode. */
    private List<String> slowFiles(int count) throws IOException {
        Path noise = folder.resolve("noise.png");
        Random random = new Random(1);
        Pixels.paint(700, 700, (x, y) -> random.nextInt() & 0x0F0F0F0F).savePng(noise);
        List<String> names = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            names.add("noise" + i + ".png");
            Files.copy(noise, folder.resolve(names.get(i)));
        }
        return names;
    }

    private final class Noting implements EntitySystem, AutoCloseable {
        private final String name;

        Noting(String name) {
            this.name = name;
            log.add("new " + name);
        }

        @Override
        public void update(float delta) {
            log.add(name);
        }

        @Override
        public void close() {
            log.add("close " + name + " with "
                    + world.query(Aspect.all(Transform.class)).toArray().length);
        }
    }
}
