package dev.phalanx.audio.internal.game;

import dev.phalanx.audio.internal.mix.Voice;
import dev.phalanx.render.Renderer;
import org.joml.Vector2f;

/** Works out how a place in the world sounds, from where the camera shows it. */
final class CameraPanner {
    /** Less than 1, because a sound in one ear alone is unpleasant in headphones. */
    private static final float PAN_AT_THE_EDGE = 0.8f;

    private final Renderer renderer;
    private final float width;
    private final float height;
    private final Vector2f centre = new Vector2f();

    /** From the centre of the picture to the middle of its right edge, in the world. */
    private final Vector2f right = new Vector2f();

    private boolean current;

    CameraPanner(Renderer renderer) {
        this.renderer = renderer;
        width = renderer.layout().width();
        height = renderer.layout().height();
    }

    void beginFrame() {
        current = false;
    }

    void place(Voice voice) {
        if (!current) {
            current = true;
            renderer.virtualToWorld(centre.set(width / 2, height / 2));
            renderer.virtualToWorld(right.set(width, height / 2)).sub(centre);
        }
        float dx = voice.x - centre.x;
        float dy = voice.y - centre.y;
        // In halves of the picture's width.
        float across = (dx * right.x + dy * right.y) / right.lengthSquared();
        float down = (dy * right.x - dx * right.y) / right.lengthSquared();
        float loss = voice.range > 0
                ? Vector2f.length(dx, dy) / voice.range
                : Vector2f.length(Math.max(0, Math.abs(across) - 1), Math.max(0, Math.abs(down) - height / width));
        // A place that is not a number is out of earshot.
        boolean near = loss < 1 && Float.isFinite(across);
        voice.placeGain = near ? 1 - loss : 0;
        voice.placePan = near ? PAN_AT_THE_EDGE * Math.max(-1, Math.min(1, across)) : 0;
    }
}
