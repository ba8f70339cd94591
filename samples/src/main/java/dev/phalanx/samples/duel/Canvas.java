package dev.phalanx.samples.duel;

import dev.phalanx.ecs.World;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a picture anew in each frame, on local entities that it uses again. A renderer shows one world and this game
 * has two, so their contents are copied here; a game with one peer would give its own entities views.
 */
final class Canvas {
    private final World world;
    private final Pool sprites = new Pool();
    private final Pool shapes = new Pool();
    private final Pool texts = new Pool();

    Canvas(World world) {
        this.world = world;
    }

    void draw(Sprite sprite, Transform place) {
        sprites.draw(sprite, place);
    }

    void draw(Shape shape, float x, float y) {
        shapes.draw(shape, Transform.at(x, y));
    }

    /** Fills a rectangle, given by its top left corner. */
    void fill(int color, float x, float y, float width, float height) {
        draw(Art.DOT.withTint(color).withSize(width, height), Transform.at(x + width / 2, y + height / 2));
    }

    /** Writes a line that has its left end at x for an {@code anchor} of 0, and its right end for 1. */
    void write(String line, int color, float x, float y, float anchor) {
        texts.draw(BitmapText.of(line).withColor(color).withLayer("hud"), Transform.at(x, y), new Anchor(anchor, 0));
    }

    /** Takes away what has not been drawn again since the last call. */
    void finish() {
        sprites.finish();
        shapes.finish();
        texts.finish();
    }

    private final class Pool {
        private final List<Long> entities = new ArrayList<>();
        private int used;

        void draw(Object... components) {
            if (used == entities.size()) {
                entities.add(world.spawnLocal(components));
            } else {
                for (Object component : components) {
                    world.set(entities.get(used), component);
                }
            }
            used++;
        }

        void finish() {
            while (entities.size() > used) {
                world.destroy(entities.remove(entities.size() - 1));
            }
            used = 0;
        }
    }
}
