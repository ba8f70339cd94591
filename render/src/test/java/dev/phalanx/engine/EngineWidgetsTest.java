package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Shape;
import dev.phalanx.scene.Tween;
import dev.phalanx.spatial.Transform;
import dev.phalanx.widget.Due;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Root;
import dev.phalanx.widget.Widget;
import dev.phalanx.widget.Widgets;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The engine's scene and widgets. */
class EngineWidgetsTest extends PixelTest {
    private final List<String> updated = new ArrayList<>();

    /** A square at an x. The one named "group" has no view, and such a square as its child. */
    private final class Square extends Widget<Integer, Void> {
        private final String name;
        private final Due due;

        Square(String name, Due due) {
            this.name = name;
            this.due = due;
        }

        @Override
        protected Due shouldUpdate(Integer x) {
            return due;
        }

        @Override
        protected void update(float delta, Integer x) {
            updated.add(name);
        }

        @Override
        protected void render(float delta, Integer x, Output out) {
            if (name.equals("group")) {
                out.child("inner", () -> new Square("inner", Due.SKIP), x);
            } else {
                out.set(Transform.at(x, 10));
                out.set(Shape.rect(4, 4).withFill(RED));
            }
        }
    }

    @Test
    void theScenesSizeIsTheVirtualOneWhateverTheWindows() {
        open(config -> config.size(40, 20).resolution(2).resizeToScreen(true));
        engine.resize(200, 200);
        assertThat(engine.scene().size()).isEqualTo(new Vector2f(40, 20));
        assertThat(engine.scene().world()).isSameAs(world);
        assertThat(Widgets.install(engine.scene())).isSameAs(engine.widgets());
    }

    @Test
    void aBehavioursEditAndAWidgetsRenderShowInTheirFrame() {
        engine.scene()
                .builder()
                .relativePos(0.5f, 0.5f)
                .with(Shape.rect(2, 2))
                .build()
                .addBehaviour(Tween.moveBy(10, 0, 0));
        Root<Integer> root = engine.widgets().mount(new Square("a", Due.SKIP), 10);
        draw();
        assertPicture((x, y) -> inBox(x, y, 8, 8, 11, 11) ? RED : inBox(x, y, 41, 31, 42, 32) ? WHITE : BLACK);
        root.setActive(false);
        draw();
        assertPixel(10, 10, BLACK);
    }

    @Test
    void aWidgetIsInSightIfTheLastFrameDrewItOrADescendant() {
        // This one uses up the budget, so that only those in sight update besides.
        engine.widgets().budget(1).mount(new Square("busy", Due.priority(1)), 500);
        Root<Integer> edge = engine.widgets().mount(new Square("edge", Due.ON_SCREEN), 65);
        engine.widgets().mount(new Square("far", Due.ON_SCREEN), 200);
        engine.widgets().mount(new Square("group", Due.ON_SCREEN), 30);
        draw();
        assertThat(updatesOfAFrame()).containsExactly("edge", "group", "busy");

        world.set(edge.entity(), new Hidden());
        draw();
        assertThat(updatesOfAFrame()).containsExactly("group", "busy");

        world.spawn(Transform.at(200, 10), Camera.of(1));
        draw();
        world.destroy(edge.entity());
        assertThat(updatesOfAFrame()).containsExactly("far", "busy");
    }

    @Test
    void closingUnmountsAndThenRefusesBoth() {
        Root<Integer> root = engine.widgets().mount(new Square("a", Due.NOW), 10);
        draw();
        engine.close();
        assertThat(root.isMounted()).isFalse();
        assertThatIllegalStateException().isThrownBy(engine::scene);
        assertThatIllegalStateException().isThrownBy(engine::widgets);
    }

    private List<String> updatesOfAFrame() {
        updated.clear();
        draw();
        return updated;
    }
}
