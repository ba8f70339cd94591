package dev.phalanx.render.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.pipeline.pose.CameraMapping;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraMappingTest {
    private final World world = new World();
    private final CameraMapping viewpoint = new FramePipeline(
                    world, new Assets(Path.of("")), new Layout(64, 64, List.of(), SortOrder.UNSORTED), 64)
            .camera;

    @ParameterizedTest
    @CsvSource({"-1, 1", "1, -1", "-1, -1", "0, 0", "5, 1"})
    void noScaleTurnsTheCamera(float scaleX, float scaleY) {
        long hero = world.spawn(new Transform(100, 100, 0, scaleX, scaleY));
        long camera = world.spawn(Camera.of(1));
        world.setParent(camera, hero);
        assertShown(110, 110, 42, 42);

        float eighth = (float) Math.PI / 4;
        world.set(hero, new Transform(100, 100, eighth, scaleX, scaleY));
        world.set(camera, new Transform(0, 0, eighth, scaleY, 1));
        assertShown(110, 100, 32, 22);
    }

    private void assertShown(float worldX, float worldY, float x, float y) {
        Vector2f shown = viewpoint.worldToVirtual(new Vector2f(worldX, worldY));
        assertThat(new float[] {shown.x, shown.y}).containsExactly(new float[] {x, y}, within(1e-4f));
    }
}
