package dev.phalanx.bench.frame;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.phalanx.bench.common.Contestant;

/** One contestant's map and camera. */
interface TileDrawing {
    /** Moves the camera, and does all the work of a frame short of OpenGL. */
    void frame(float cameraX, float cameraY);

    static TileDrawing of(Contestant contestant, TileLevel level) {
        return switch (contestant) {
            case PHALANX -> new PhalanxTiles(level);
            case GDX -> {
                Texture sheet = IdleGdx.install(TileLevel.SHEET_SIDE);
                yield new GdxTiles(level, sheet, new SpriteBatch(GdxTiles.LARGEST_BATCH));
            }
            default -> throw contestant.notIn("tiles");
        };
    }
}
