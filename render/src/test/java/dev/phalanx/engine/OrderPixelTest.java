package dev.phalanx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Entity;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.SortOrder;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderPixelTest extends PixelTest {
    private long square(float x, float y, int color) {
        return world.spawn(Transform.at(x, y), Shape.rect(10, 10).withFill(color));
    }

    @ParameterizedTest
    @CsvSource({"TOP_LEFT, 0", "TOP_RIGHT, 1", "BOTTOM_LEFT, 2", "BOTTOM_RIGHT, 3"})
    void eachOrderShowsTheCornerThatItNames(SortOrder order, int front) {
        int[] colors = {RED, GREEN, BLUE, WHITE};
        for (boolean perLayer : new boolean[] {false, true}) {
            open(config -> perLayer
                    ? config.sortOrder(SortOrder.UNSORTED)
                            .layer(Layer.of("default").withOrder(order))
                    : config.sortOrder(order));
            for (int corner : new int[] {2, 0, 3, 1}) {
                square(30 + 4 * (corner & 1), 30 + 2 * (corner & 2), colors[corner]);
            }
            draw();
            assertPixel(32, 32, colors[front]);
        }
    }

    @Test
    void anUnsortedLayerKeepsTheVisitingOrder() {
        open(config -> config.sortOrder(SortOrder.UNSORTED));
        square(34, 34, RED);
        square(30, 30, GREEN);
        square(32, 32, BLUE);
        draw();
        assertPixel(32, 32, BLUE);
        assertPixel(34, 26, GREEN);
    }

    @Test
    void layersGoBackToFrontWhateverThePositionsWithDefaultAtTheBack() {
        open(config -> config.layers("ground", "actors"));
        world.spawn(Transform.at(32, 30), Shape.rect(10, 10).withFill(BLUE).withLayer("actors"));
        world.spawn(Transform.at(32, 32), Shape.rect(20, 20).withFill(GREEN).withLayer("ground"));
        world.spawn(Transform.at(32, 34), Shape.rect(40, 40).withFill(RED));
        draw();
        assertPicture((x, y) -> inBox(x, y, 27, 25, 36, 34)
                ? BLUE
                : inBox(x, y, 22, 22, 41, 41) ? GREEN : inBox(x, y, 12, 14, 51, 53) ? RED : BLACK);
        assertThat(engine.renderer().stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void aSortOffsetPutsATreeInFront() {
        Shape tree = Shape.rect(20, 64).withFill(GREEN);
        long entity = world.spawn(Transform.at(32, 20), tree);
        square(32, 40, RED);
        draw();
        assertPixel(32, 40, RED);
        world.set(entity, tree.withSortOffset(0, 32));
        draw();
        assertPixel(32, 40, GREEN);
    }

    @Test
    void theOrderFollowsMovementInEveryFrame() {
        long walker = square(32, 30, RED);
        square(32, 32, GREEN);
        for (int y : new int[] {30, 33, 31, 34}) {
            world.set(walker, Transform.at(32, y));
            draw();
            assertPixel(32, 32, y > 32 ? RED : GREEN);
        }
    }

    @Test
    void ofEqualSquaresTheLaterSpawnShowsWhereverItsRowIs() {
        record Extra(int value) {}
        long bystander = square(5, 5, BLUE);
        long earlier = square(32, 32, RED);
        square(32, 32, GREEN);
        for (Runnable edit : List.<Runnable>of(
                () -> world.set(earlier, new Extra(1)),
                () -> world.remove(earlier, Extra.class),
                () -> world.destroy(bystander))) {
            edit.run();
            draw();
            assertPixel(32, 32, GREEN);
        }
    }

    @Test
    void ofThreeEqualSpritesOneStaysOnTopWhileRowsComeAndGo() {
        record Extra(int value) {}
        Random random = new Random(2);
        Deque<Long> others = new ArrayDeque<>();
        List<Long> three = new ArrayList<>();
        for (int color : new int[] {RED, BLUE, GREEN}) {
            engine.assets().add("tone" + color, Pixels.paint(8, 8, (x, y) -> color));
            IntStream.range(0, 34).forEach(i -> others.add(world.spawn(Transform.at(4, 4), Sprite.of("tone" + RED))));
            three.add(world.spawn(Transform.at(32, 32), Sprite.of("tone" + color)));
        }
        for (int frame = 0; frame < 100; frame++) {
            long one = three.get(random.nextInt(3));
            if (!world.remove(one, Extra.class)) {
                world.set(one, new Extra(frame));
            }
            world.destroy(others.remove());
            draw();
            assertPixel(32, 32, GREEN);
        }
    }

    @Test
    void anEntitysSpriteIsInFrontOfItsShapeAndLocalsInFrontOfAll() {
        engine.assets().add("green", Pixels.paint(8, 8, (x, y) -> GREEN));
        long local = world.spawnLocal(Transform.at(32, 32), Shape.rect(2, 2).withFill(BLUE));
        long both = world.spawn(
                Transform.at(32, 32), Sprite.of("green"), Shape.rect(12, 12).withFill(RED));
        draw();
        assertPixel(32, 32, BLUE);
        assertPixel(29, 29, GREEN);
        assertPixel(26, 26, RED);
        assertThat(engine.renderer().drawOrder()).containsExactly(both, both, local);
    }

    @Test
    void anUnknownLayerNamesTheEntityAndListsTheLayers() {
        open(config -> config.layers("ground"));
        long lost = world.spawn(Shape.rect(4, 4).withLayer("gruond"));
        assertThatThrownBy(this::draw)
                .hasMessageContainingAll(Entity.toString(lost), "\"gruond\"", "[default, ground]");
        world.set(lost, Shape.rect(4, 4));
        draw();
        assertPixel(0, 0, WHITE);
    }
}
