package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Loading.Status;
import dev.phalanx.input.InputTypes;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.save.SaveException;
import dev.phalanx.save.SaveException.Reason;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.SpatialTypes;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavedSceneTest extends SwitchTest {
    record Bonus(int points) {}

    private static final SaveFormat FORMAT = SaveFormat.builder()
            .include(SpatialTypes.SAVED)
            .include(InputTypes.SAVED)
            .include(RenderTypes.SAVED)
            .type("bonus", Bonus.class)
            .build();

    @Test
    void aSavedSceneComesBackWithItsIdsFilesAndWaitingEvents() throws IOException {
        Path path = folder.resolve("game.sav");
        enter(ScenePlan.of("level", scene -> {}).withSystem(Phase.FIXED, Scorer::new));
        long hero = world.spawn(Transform.at(32, 32), Sprite.of("blue.png"));
        world.send(new Bonus(5));
        FORMAT.save(world, path);
        long checksum = world.checksum();
        enter(showing("red.png"));
        long label = world.spawnLocal(Sprite.of("green.png"));
        engine.scene().addGlobalBehaviour(onRemove(() -> log.add("old")));
        draw();

        Loading loading = engine.switchScene(ScenePlan.ofSave(FORMAT, path, scene -> {
                    assertThat(world.checksum()).isEqualTo(checksum);
                    log.add(world.get(hero, Sprite.class).image().path());
                })
                .withSystem(Phase.FIXED, Scorer::new));
        assertThat(loading.await().progress()).isOne();
        assertThat(engine.assets().isLoaded("blue.png")).isTrue();
        Files.delete(path);
        assertThat(draw().rgba(32, 32)).isEqualTo(BLUE);
        assertThat(log).containsExactly("old", "blue.png", "Bonus[points=5]");
        assertThat(world.isAlive(label)).isFalse();
        assertThat(engine.assets().files()).containsExactly("blue.png");
    }

    @Test
    void aSaveOfAnotherWorldArrivesWithNoWaiting() {
        Path path = folder.resolve("level.sav");
        try (World editor = new World()) {
            editor.spawn(Transform.at(32, 32), Sprite.of("green.png"));
            FORMAT.save(editor, path);
        }
        Loading loading = engine.switchScene(ScenePlan.ofSave(FORMAT, path).withFiles("red.png"));
        List<Float> progress = new ArrayList<>();
        while (!loading.isDone()) {
            progress.add(loading.progress());
            draw();
        }
        assertPixel(32, 32, GREEN);
        assertThat(progress).isSorted();
        assertThat(engine.assets().files()).containsExactly("green.png", "red.png");
    }

    @ParameterizedTest
    @EnumSource(names = {"IO", "CUT", "ALTERED", "FOREIGN", "INCOMPATIBLE"})
    void aBadSaveLeavesTheOldSceneRunning(Reason reason) throws IOException {
        enter(showing("red.png").withSystem(Phase.UPDATE, context -> delta -> log.add("system")));
        engine.scene().addGlobalBehaviour(onUpdate(() -> log.add("behaviour")));
        draw();
        log.clear();
        Path path = folder.resolve("game.sav");
        FORMAT.save(world, path);
        byte[] bytes = Files.readAllBytes(path);
        switch (reason) {
            case IO -> Files.delete(path);
            case CUT -> Files.write(path, Arrays.copyOf(bytes, bytes.length - 9));
            case ALTERED -> {
                bytes[40] ^= 1;
                Files.write(path, bytes);
            }
            case FOREIGN -> Files.write(path, Files.readAllBytes(folder.resolve("red.png")));
            default -> {}
        }
        long checksum = world.checksum();
        List<RuntimeException> refusals = new ArrayList<>();
        Loading loading = engine.switchScene(
                        ScenePlan.ofSave(reason == Reason.INCOMPATIBLE ? SpatialTypes.SAVED : FORMAT, path))
                .await()
                .onBadSave(refusals::add);
        engine.frame(0);
        engine.frame(0);

        assertThat(loading.status()).isEqualTo(Status.FAILED);
        assertThat(refusals).singleElement().isInstanceOfSatisfying(SaveException.class, error -> {
            assertThat(error.reason()).isEqualTo(reason);
            assertThat(error).hasMessageContaining("game.sav");
        });
        assertThat(world.checksum()).isEqualTo(checksum);
        assertThat(log).containsExactly("behaviour", "system", "behaviour", "system");
        assertThat(engine.screenshot().rgba(32, 32)).isEqualTo(RED);
    }

    @Test
    void theHandlerOfABadSaveMayStartANewGame() {
        Loading loading = enter(showing("red.png"));
        engine.switchScene(ScenePlan.ofSave(FORMAT, folder.resolve("none.sav")))
                .onBadSave(error -> engine.switchScene(showing("green.png")))
                .await();
        assertThat(draw().rgba(32, 32)).isEqualTo(RED);
        assertThat(draw().rgba(32, 32)).isEqualTo(GREEN);
        assertThat(loading.status()).isEqualTo(Status.SWITCHED);
    }

    private final class Scorer implements EntitySystem {
        private final Inbox<Bonus> bonuses;

        Scorer(SystemContext context) {
            bonuses = context.inbox(Bonus.class);
        }

        @Override
        public void update(float delta) {
            bonuses.forEach(bonus -> log.add(bonus.toString()));
        }
    }
}
