package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacingPixelTest extends PixelTest {
    private static final float QUARTER = (float) Math.PI / 2;

    @Test
    void aChildFollowsItsParent() {
        long parent = world.spawn(Transform.at(32, 32).withRotation(QUARTER));
        long child = world.spawn(Transform.at(10, 0), Shape.rect(20, 4));
        world.setParent(child, parent);
        draw();
        assertPicture((x, y) -> inBox(x, y, 30, 32, 33, 51) ? WHITE : BLACK);

        world.set(parent, Transform.at(4, 10).withScale(2));
        draw();
        assertPicture((x, y) -> inBox(x, y, 4, 6, 43, 13) ? WHITE : BLACK);
    }

    @Test
    void rootsAndChildrenTurnAlike() {
        for (float angle : new float[] {0.3f, -2.1f, 1000.5f, 3e7f}) {
            long view = world.spawn(Transform.at(32, 32).withRotation(angle).withScale(2, 1), Shape.rect(20, 9));
            Pixels asRoot = draw();
            world.setParent(view, world.spawn());
            draw();
            assertPicture(asRoot::rgba);
            assertPixel(
                    32 + (int) Math.round(16 * Math.cos(angle)), 32 + (int) Math.round(16 * Math.sin(angle)), WHITE);
            world.destroy(view);
        }
    }

    @Test
    void anAnchorNamesThePointAtThePosition() {
        engine.assets().add("green", Pixels.paint(8, 6, (x, y) -> GREEN));
        world.spawn(Transform.at(10, 10), new Anchor(0, 0), Sprite.of("green").withFlip(true, true));
        world.spawn(Transform.at(50, 50), new Anchor(1, 0.5f), Shape.rect(10, 4));
        draw();
        assertPicture((x, y) -> inBox(x, y, 10, 10, 17, 15) ? GREEN : inBox(x, y, 40, 48, 49, 51) ? WHITE : BLACK);
    }

    @Test
    void hiddenHidesASubtreeAndVisibleOneView() {
        engine.assets().add("green", Pixels.paint(8, 8, (x, y) -> GREEN));
        long root = world.spawn(Transform.at(10, 10), Shape.rect(4, 4), new Hidden());
        long middle = world.spawn(
                Transform.at(10, 0),
                Sprite.of("green").withVisible(false),
                Shape.rect(4, 4).withVisible(false));
        long leaf = world.spawn(Transform.at(10, 0), Sprite.of("green"), Shape.rect(20, 2));
        world.setParent(middle, root);
        world.setParent(leaf, middle);
        draw();
        assertPicture((x, y) -> BLACK);
        world.remove(root, Hidden.class);
        draw();
        assertThat(engine.renderer().drawOrder()).containsExactly(root, leaf, leaf);
        assertPixel(30, 10, GREEN);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 50})
    void anyShareOfViewsCanBeHidden(int every) {
        engine.assets().add("white", Pixels.paint(1, 1, (x, y) -> WHITE));
        for (int i = 0; i < 64 * 64; i++) {
            long entity = world.spawn(
                    Transform.at(i % 64 + 0.5f, i / 64 + 0.5f), i % 3 == 0 ? Shape.rect(1, 1) : Sprite.of("white"));
            if (i % every == 0) {
                world.set(entity, new Hidden());
            }
        }
        draw();
        assertPicture((x, y) -> (64 * y + x) % every == 0 ? BLACK : WHITE);
    }

    @Test
    void aCameraZoomsAboutItsPosition() {
        world.spawn(Transform.at(100, 100), Camera.of(2));
        world.spawn(Transform.at(110, 100), Shape.rect(4, 4));
        draw();
        assertPicture((x, y) -> inBox(x, y, 48, 28, 55, 35) ? WHITE : BLACK);
        assertThat(engine.renderer().virtualToWorld(new Vector2f(52, 32))).isEqualTo(new Vector2f(110, 100));
    }

    @Test
    void turningTheCameraTurnsTheWorldTheOtherWay() {
        world.spawn(Transform.at(0, 0).withRotation(QUARTER), Camera.of(1));
        world.spawn(Transform.at(20, 0), Shape.rect(4, 4));
        draw();
        assertPicture((x, y) -> inBox(x, y, 30, 10, 33, 13) ? WHITE : BLACK);
        assertThat(engine.renderer().worldToVirtual(new Vector2f(20, 0)).equals(new Vector2f(32, 12), 1e-4f))
                .isTrue();
        assertThat(engine.renderer().virtualToWorld(new Vector2f(32, 12)).equals(new Vector2f(20, 0), 1e-4f))
                .isTrue();
    }

    @Test
    void screenSpaceAndParallaxLayersFollowTheChosenCameraLess() {
        open(config -> config.layer(Layer.of("far").withParallax(0.5f, 0))
                .layer(Layer.of("hud").screenSpace()));
        long first = world.spawn(Camera.of(3));
        long second = world.spawn(Transform.at(1000, 1000), Camera.of(1));
        world.spawn(Transform.at(500, 0), Shape.rect(4, 4).withFill(RED).withLayer("far"));
        long hud =
                world.spawn(Transform.at(4, 4), Shape.rect(4, 4).withFill(GREEN).withLayer("hud"));
        assertThat(engine.renderer().camera()).isEqualTo(first);
        engine.renderer().setCamera(second);
        assertThatThrownBy(() -> engine.renderer().setCamera(hud)).hasMessageContaining("has no Camera");
        draw();
        assertPicture((x, y) -> inBox(x, y, 30, 30, 33, 33) ? RED : inBox(x, y, 2, 2, 5, 5) ? GREEN : BLACK);
    }

    @Test
    void cullingChangesNoPixel() {
        // The same scene is drawn in a small picture, and in the middle of one that is large enough to cull nothing.
        Pixels[] pictures = new Pixels[2];
        for (int margin : new int[] {96, 0}) {
            open(config -> config.size(64 + 2 * margin, 64 + 2 * margin));
            engine.assets().add("white", Pixels.paint(2, 2, (x, y) -> WHITE));
            Random random = new Random(5);
            for (int i = 0; i < 200; i++) {
                Transform at = Transform.at(margin + random.nextInt(-40, 104), margin + random.nextInt(-40, 104))
                        .withRotation(QUARTER * random.nextInt(4));
                int width = 2 * random.nextInt(1, 9);
                int color = random.nextInt() | 0xFF;
                world.spawn(
                        at,
                        new Anchor(random.nextInt(2), 0),
                        i % 2 == 0
                                ? Sprite.of("white").withSize(width, 4).withTint(color)
                                : Shape.rect(width, 2).withStroke(color, 4));
            }
            pictures[margin == 0 ? 1 : 0] = draw();
            assertThat(engine.renderer().stats().culled() > 50).isEqualTo(margin == 0);
        }
        assertPicture((x, y) -> pictures[0].rgba(x + 96, y + 96));
    }
}
