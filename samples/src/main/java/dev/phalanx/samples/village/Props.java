package dev.phalanx.samples.village;

import dev.phalanx.engine.Box;
import dev.phalanx.engine.Element;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.Label;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Ease;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.GameObjectBuilder;
import dev.phalanx.scene.Tween;
import dev.phalanx.widget.Root;
import org.joml.Vector2fc;

/** Makes the things that stand about in a scene. */
final class Props {
    /** Each picture has this much shadow below the point that it stands on. */
    static final int SHADOW = 3;

    private final Engine engine;

    Props(Engine engine) {
        this.engine = engine;
    }

    /** Something small, whose position is at its feet. So it is sorted by them, and reach is measured to them. */
    GameObjectBuilder standing(String name, Sprite sprite, Vector2fc feet) {
        return engine.scene()
                .builder()
                .withName(name)
                .with(sprite.withLayer("actors"))
                .globalPos(feet)
                .anchor(0.5f, 1 - SHADOW / heightOf(sprite));
    }

    /** Something tall, whose position is at its centre. A sort offset leads from there down to its foot. */
    GameObjectBuilder tall(String name, Sprite sprite, Vector2fc foot) {
        float down = heightOf(sprite) / 2 - SHADOW;
        return engine.scene()
                .builder()
                .withName(name)
                .with(sprite.withLayer("actors").withSortOffset(0, down))
                .globalPos(foot.x(), foot.y() - down);
    }

    /** Shows an object's name above it. As its child, the label moves and dies with it. */
    GameObject labelled(GameObject object, int color) {
        Root<Element<?>> label = Box.row(Label.of(String.valueOf(object.name())).withColor(color))
                .withPadding(1)
                .withBackground(0x0C0E1660)
                .withAnchor(0.5f, 1)
                .at(0, -heightOf(object.get(Sprite.class)) + 1)
                .withLayer("labels")
                .mount(engine.widgets());
        engine.world().setParent(label.entity(), object.id());
        return object;
    }

    /** Lets something that has been found fly up and fade. */
    void showFind(String picture, Vector2fc at) {
        engine.scene()
                .builder()
                .with(Sprite.of(picture).withLayer("labels"))
                .globalPos(at.x(), at.y() - 16)
                .withBehaviour(Tween.scaleTo(2, 0.4f).ease(Ease.BACK_OUT))
                .withBehaviour(new Chain()
                        .waitFor(Tween.moveBy(0, -24, 0.6f).ease(Ease.CUBIC_OUT))
                        .waitFor(Tween.field(Sprite.class, Sprite::opacity, 0, 0.6f))
                        .destroy())
                .build();
    }

    private float heightOf(Sprite sprite) {
        return engine.assets().loadImage(sprite.image().path()).height();
    }
}
