package dev.phalanx.samples.duel;

import dev.phalanx.ecs.FloatField;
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
    private final FloatField x;
    private final FloatField y;
    private final Pool sprites = new Pool();
    private final Pool dots = new Pool();
    private final Pool shapes = new Pool();
    private final Pool texts = new Pool();

    Canvas(World world) {
        this.world = world;
        x = world.mapper(Transform.class).floatField(Transform::x);
        y = world.mapper(Transform.class).floatField(Transform::y);
    }

    void draw(Sprite sprite, Transform place) {
        world.set(sprites.next(sprite), place);
    }

    /** For what comes in thousands: it makes no garbage, since these entities are never turned or scaled. */
    void drawDot(Sprite sprite, float atX, float atY) {
        long entity = dots.next(sprite);
        x.set(entity, atX);
        y.set(entity, atY);
    }

    void draw(Shape shape, float atX, float atY) {
        world.set(shapes.next(shape), Transform.at(atX, atY));
    }

    /** Fills a rectangle, given by its top left corner. */
    void fill(int color, float left, float top, float width, float height) {
        draw(Art.DOT.withTint(color).withSize(width, height), Transform.at(left + width / 2, top + height / 2));
    }

    /** Writes a line that has its left end at {@code atX} for an {@code anchor} of 0, and its right end for 1. */
    void write(String line, int color, float atX, float atY, float anchor) {
        long entity = texts.next(BitmapText.of(line).withColor(color).withLayer("hud"));
        world.set(entity, Transform.at(atX, atY));
        world.set(entity, new Anchor(anchor, 0));
    }

    /** Takes away what has not been drawn again since the last call. */
    void finish() {
        sprites.finish();
        dots.finish();
        shapes.finish();
        texts.finish();
    }

    private final class Pool {
        private final List<Long> entities = new ArrayList<>();
        private int used;

        /** The next entity, which now has this view. */
        long next(Object view) {
            if (used == entities.size()) {
                entities.add(world.spawnLocal(view, Transform.IDENTITY));
            } else {
                world.set(entities.get(used), view);
            }
            return entities.get(used++);
        }

        void finish() {
            while (entities.size() > used) {
                world.destroy(entities.remove(entities.size() - 1));
            }
            used = 0;
        }
    }
}
