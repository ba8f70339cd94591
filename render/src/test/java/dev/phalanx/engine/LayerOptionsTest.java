package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Entity;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.FilterEffect;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.spatial.Transform;
import org.junit.jupiter.api.Test;

class LayerOptionsTest extends PixelTest {
    private static final int CYAN = 0x00FFFFFF;

    @Test
    void unfilteredLayersKeepTheirColoursAndTheirSpace() {
        open(config -> config.layer(Layer.of("labels").unfiltered())
                .layer(Layer.of("hud").unfiltered().screenSpace())
                .filters(FilterEffect.invert()));
        engine.assets().add("red", Pixels.paint(8, 8, (x, y) -> RED));
        Shape square = Shape.rect(8, 8).withFill(RED);
        Shader plain = Shader.ofSource("void main() { fragColor = image(vUV); }");
        world.spawn(Transform.at(132, 32), Camera.of(1));
        world.spawn(Transform.at(104, 4), square);
        world.spawn(Transform.at(112, 4), square.withLayer("labels"));
        world.spawn(Transform.at(120, 4), Mesh.of("red", plain).withLayer("labels"));
        world.spawn(Transform.at(28, 4), square.withLayer("hud"));
        draw();
        assertPicture((x, y) -> y >= 8 || x >= 32 ? WHITE : x < 8 ? CYAN : RED);
        engine.renderer().clearFilters();
        draw();
        assertPicture((x, y) -> y >= 8 || x >= 32 ? BLACK : RED);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(3);
    }

    @Test
    void aFilteredLayerInFrontOfAnUnfilteredOneIsRefused() {
        EngineConfig.Builder config =
                EngineConfig.builder().layer(Layer.of("hud").unfiltered()).layers("rain");
        assertThatThrownBy(config::build)
                .hasMessage("the layer \"rain\" is filtered, but in front of the unfiltered \"hud\";"
                        + " list the unfiltered layers last");
    }

    @Test
    void pickingAndThePointerSeeThroughAnUnpickableLayer() {
        open(config -> config.layer(Layer.of("glow").unpickable()));
        long lamp = world.spawn(Transform.at(32, 32), Shape.rect(8, 8));
        long glow = world.spawn(
                Transform.at(32, 32), Shape.rect(40, 40).withFill(RED).withLayer("glow"));
        engine.input().feed().moveTo(32, 32);
        draw();
        assertPixel(32, 32, RED);
        assertThat(engine.input().pointer().target()).isEqualTo(lamp);
        assertThat(engine.renderer().intersectsWithPoint(32, 32)).containsExactly(lamp);
        assertThat(engine.renderer().intersectsWithRectangle(0, 0, 64, 64)).containsExactly(lamp);
        assertThat(engine.renderer().frontAt(20, 20)).isEqualTo(Entity.NONE);
        assertThat(engine.renderer().bounds(glow)).isEqualTo(new Bounds(12, 12, 52, 52));
    }

    @Test
    void theOptionsCombineInAnyOrder() {
        Layer layer = Layer.of("hud");
        assertThat(layer.unfiltered()
                        .unpickable()
                        .screenSpace()
                        .withParallax(2, 3)
                        .withOrder(SortOrder.UNSORTED))
                .isEqualTo(layer.withOrder(SortOrder.UNSORTED)
                        .withParallax(2, 3)
                        .screenSpace()
                        .unpickable()
                        .unfiltered())
                .hasToString("Layer[name=" + layer.name()
                        + ", order=UNSORTED, screenSpace=true, parallaxX=2.0, parallaxY=3.0,"
                        + " filtered=false, pickable=false]");
    }
}
