package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Shape;
import dev.phalanx.save.SaveException;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenamedLayerTest {
    private Path file;

    @BeforeEach
    void saveAViewInTheOldLayer(@TempDir Path folder) {
        file = folder.resolve("old.save");
        World old = new World();
        old.setName(
                old.spawn(
                        Transform.at(8, 8),
                        Shape.rect(16, 16).withFill(0xFF0000FF).withLayer("actors")),
                "hero");
        RenderTypes.SAVED.save(old, file);
    }

    @Test
    void withNoAliasTheSaveIsRefusedAndTheOldSceneGoesOn() {
        try (Engine engine = open(Layer.of("units"))) {
            long logo = engine.world().spawn();
            List<RuntimeException> refusals = new ArrayList<>();

            Loading loading = engine.switchScene(ScenePlan.ofSave(RenderTypes.SAVED, file))
                    .onBadSave(refusals::add)
                    .await();
            engine.frame(0);

            assertThat(loading.status()).isEqualTo(Loading.Status.FAILED);
            assertThat(refusals)
                    .singleElement()
                    .isInstanceOf(SaveException.class)
                    .asString()
                    .contains("no layer \"actors\"", "alias(\"actors\")");
            assertThatThrownBy(() -> RenderTypes.SAVED.load(engine.world(), file))
                    .isInstanceOf(SaveException.class);
            assertThat(engine.world().isAlive(logo)).isTrue();
        }
    }

    @Test
    void withAnAliasItsViewsAreDrawnInTheNewLayer() {
        try (Engine engine = open(Layer.of("units").alias("actors"))) {
            engine.switchScene(ScenePlan.ofSave(RenderTypes.SAVED, file)).await();
            engine.frame(0);

            assertThat(engine.world()
                            .get(engine.world().findByName("hero"), Shape.class)
                            .layer()
                            .name())
                    .isEqualTo("units");
            assertThat(engine.screenshot().rgba(8, 8)).isEqualTo(0xFF0000FF);
        }
    }

    @Test
    void anAliasThatIsAnotherLayersNameIsRefused() {
        assertThatThrownBy(() -> open(Layer.of("units").alias("default"))).hasMessageContaining("cannot be an alias");
    }

    private static Engine open(Layer layer) {
        return Engine.open(
                EngineConfig.builder().size(16, 16).offscreen(true).layer(layer).build());
    }
}
