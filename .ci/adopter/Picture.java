package game;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;

/** Draws an image from the game's own jar, then shows a record of its own in the debug panel. */
public class Picture {
    private record Secret(int number) {}

    /** Throws if the picture is wrong. */
    public static void main(String[] args) {
        try (Engine engine = Engine.open(
                EngineConfig.builder().offscreen(true).transparent(true).build())) {
            Pixels image = engine.assets().loadImage("art/mesh.png");
            long entity = engine.world()
                    .spawn(Transform.at(0, 0), new Anchor(0, 0), Sprite.of("art/mesh.png"), new Secret(7));
            engine.frame(0);
            Pixels drawn = engine.screenshot();
            for (int y = 0; y < image.height(); y++) {
                for (int x = 0; x < image.width(); x++) {
                    if (drawn.rgba(x, y) != image.rgba(x, y)) {
                        throw new AssertionError("the pixel at " + x + ", " + y + " is not the image's");
                    }
                }
            }
            engine.debug().show();
            engine.debug().inspect(entity);
            engine.frame(1);
            engine.frame(1);
            if (engine.renderer().stats().views() < 10) {
                throw new AssertionError("the debug panel is not drawn");
            }
        }
    }
}
