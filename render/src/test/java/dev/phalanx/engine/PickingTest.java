package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import dev.phalanx.render.RenderContext;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.StrokeStyle;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

class PickingTest extends PixelTest {
    @Test
    void aPointMeetsEachEntityOnceFrontFirstWithEdgesAndStrokes() {
        engine.assets().add("sheet", Pixels.paint(16, 8, (x, y) -> RED));
        long front = world.spawn(
                Transform.at(20, 22), Shape.rect(10, 10), Sprite.of("sheet").withSheet(2, 1));
        long back = world.spawn(Transform.at(20, 20), Shape.circle(5).withStroke(RED, 2, StrokeStyle.OUTSIDE));
        Renderer renderer = engine.renderer();

        assertThat(renderer.intersectsWithPoint(20, 20)).containsExactly(front, back);
        assertThat(renderer.intersectsWithPoint(13, 13)).containsExactly(back);
        assertThat(renderer.intersectsWithPoint(Math.nextDown(13f), 13)).isEmpty();
        assertThat(renderer.intersectsWithPoint(Float.NaN, 20)).isEmpty();
        world.remove(front, Shape.class);
        assertThat(renderer.bounds(front)).isEqualTo(new Bounds(16, 18, 24, 26));
    }

    @Test
    void aRectangleMeetsCentresOnScreenOrOff() {
        long far = world.spawn(Transform.at(5000, 0), new Anchor(0, 0), Shape.rect(10, 10));
        long near = world.spawn(Transform.at(4, 4), Shape.rect(100, 100));
        draw();

        assertThat(engine.renderer().intersectsWithRectangle(4, 4, 5005, 5)).containsExactly(near, far);
        assertThat(engine.renderer().intersectsWithRectangle(5005, 5, 4, 4)).containsExactly(near, far);
        assertThat(engine.renderer().intersectsWithRectangle(5, 0, 5004, 9)).isEmpty();
    }

    @Test
    void whatIsNotShownHasNoBounds() {
        long parent = world.spawn(Transform.at(10, 0).withScale(2));
        long child = world.spawn(Shape.line(0, 0, 4, 0).withStroke(RED, 2));
        world.setParent(child, parent);
        Renderer renderer = engine.renderer();
        assertThat(renderer.bounds(child)).isEqualTo(new Bounds(10, -2, 18, 2));
        assertThat(renderer.bounds(parent)).isNull();

        world.set(parent, new Hidden());
        assertThat(renderer.bounds(child)).isNull();
        world.remove(parent, Hidden.class);
        world.detach(parent);
        assertThat(renderer.bounds(child)).isNull();
        assertThat(renderer.intersectsWithPoint(12, 0)).isEmpty();
        world.destroy(parent);
        assertThatThrownBy(() -> renderer.bounds(child)).hasMessageContaining("destroyed");
    }

    @Test
    void everyPixelPicksTheEntityThatItShows() {
        open(config -> config.layer(Layer.of("far").withParallax(0.5f, 0.25f))
                .layers("near")
                .layer(Layer.of("hud").screenSpace()));
        world.spawn(Transform.at(100, 200), Camera.of(2));
        long far = world.spawn(Transform.at(50, 50), Shape.rect(20, 20).withLayer("far"));
        long near = world.spawn(
                Transform.at(106, 206), Shape.rect(12, 12).withFill(RED).withLayer("near"));
        long hud = world.spawn(
                Transform.at(32, 40), Shape.rect(60, 6).withFill(BLUE).withLayer("hud"));
        draw();

        assertPicture((x, y) -> {
            Vector2f at = engine.renderer().virtualToWorld(new Vector2f(x + 0.5f, y + 0.5f));
            long[] hits = engine.renderer().intersectsWithPoint(at.x, at.y);
            return hits.length == 0 ? BLACK : hits[0] == hud ? BLUE : hits[0] == near ? RED : WHITE;
        });
        assertThat(engine.renderer().bounds(far)).isEqualTo(new Bounds(90, 190, 110, 210));
        assertThat(engine.renderer().bounds(hud)).isEqualTo(new Bounds(85, 202.5f, 115, 205.5f));
    }

    @Test
    void thePointerStaysOnAScreenSpaceViewWhileASystemMovesTheCamera() {
        open(config -> config.layer(Layer.of("hud").screenSpace()));
        long camera = world.spawn(Transform.at(500, 0), Camera.of(1));
        long button = world.spawn(Transform.at(8, 8), Shape.rect(4, 4).withLayer("hud"));
        List<long[]> picks = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
            context.world();
            return delta -> {
                world.set(
                        camera, Transform.at(world.get(camera, Transform.class).x() + 50, 0));
                picks.add(engine.renderer()
                        .intersectsWithPoint(
                                engine.input().pointer().worldX(),
                                engine.input().pointer().worldY()));
            };
        });
        engine.input().feed().moveTo(8, 8);
        draw();
        draw();

        assertThat(picks).containsExactly(new long[] {button}, new long[] {button});
    }

    @Test
    void betweenFramesConversionsFollowThePresentCamera() {
        draw();
        world.spawn(Transform.at(100, 100), Camera.of(2));
        assertThat(engine.renderer().virtualToWorld(new Vector2f(52, 32))).isEqualTo(new Vector2f(110, 100));
        assertThat(engine.renderer().worldToVirtual(new Vector2f(110, 100))).isEqualTo(new Vector2f(52, 32));
    }

    @Test
    void theContextNamesLimitsTargetAndWindow() {
        open(config -> config.resolution(2));
        draw();
        RenderContext context = engine.renderer().context();

        assertThat(context.maxTextureSize()).isEqualTo(GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE));
        assertThat(context.framebuffer()).isEqualTo(GL33C.glGetInteger(GL33C.GL_DRAW_FRAMEBUFFER_BINDING));
        assertThat(List.of(context.pixelWidth(), context.windowHeight())).containsExactly(128, 128);
        engine.renderer().setWindowSize(100, 50, 200, 100);
        assertThat(engine.renderer().context().windowWidth()).isEqualTo(100);
    }
}
