package dev.phalanx.samples.breakout;

import dev.phalanx.render.view.Sprite;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.Tween;
import dev.phalanx.spatial.Transform;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Vector2fc;

/** The shrinking dots behind the balls. Each ball leaves one in every step, so they are used again, not built anew. */
final class Trail {
    private static final Attribute<Trail> KEY = Attribute.of("trail");
    static final Sprite COOL = Effects.GLOW.withTint(0x5CA8FF90);
    private static final Sprite BURNING = Effects.GLOW.withTint(Power.FIRE.color);

    private record Dot(GameObject object, Chain shrinking) {}

    private final Scene scene;
    private final Deque<Dot> spare = new ArrayDeque<>();

    private Trail(Scene scene) {
        this.scene = scene;
    }

    static void build(Scene scene) {
        scene.setGlobalAttribute(KEY, new Trail(scene));
    }

    static Trail of(Scene scene) {
        return scene.globalAttribute(KEY);
    }

    void leaveDot(Vector2fc at, boolean burning) {
        Dot dot = spare.isEmpty() ? newDot() : spare.remove();
        dot.object().set(burning ? BURNING : COOL);
        dot.object().set(Transform.at(at.x(), at.y()).withScale(burning ? 1 : 0.6f));
        dot.shrinking().runOn(dot.object());
    }

    private Dot newDot() {
        Dot dot = new Dot(scene.builder().build(), new Chain("shrinking"));
        dot.shrinking().waitFor(() -> Tween.scaleTo(0, 0.3f)).call(chain -> spare.add(dot));
        return dot;
    }
}
