package dev.phalanx.bench.frame;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.Camera;
import dev.phalanx.spatial.Transform;
import dev.phalanx.tiles.TileMaps;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Both contestants of {@code tiles} draw the same. */
class TileDrawingTest {
    private static final int WIDTH = TileLevel.WIDTH;
    private static final int HEIGHT = TileLevel.HEIGHT;
    private static final int TILE = TileLevel.TILE;

    @Test
    void thePeersQuadsMakeOurPicture() {
        TileLevel level = new TileLevel(80);
        int left = 333;
        int top = 777;
        int[] expected = new int[WIDTH * HEIGHT];
        int[] quads = {0};
        Texture sheet = IdleGdx.install(TileLevel.SHEET_SIDE);
        SpriteBatch painter = new SpriteBatch() {
            /** A vertex is x, y, colour, u and v. The second is at the top left. */
            @Override
            public void draw(Texture texture, float[] vertices, int offset, int count) {
                int x = (int) vertices[5] - left;
                int y = level.side() * TILE - (int) vertices[6] - top;
                quads[0] += x > -TILE && x < WIDTH && y > -TILE && y < HEIGHT ? 1 : 0;
                for (int i = 0; i < TILE * TILE; i++) {
                    int column = x + i % TILE;
                    int row = y + i / TILE;
                    float u = vertices[8] + (vertices[13] - vertices[8]) * (i % TILE + 0.5f) / TILE;
                    int v = (int) (vertices[9] * TileLevel.SHEET_SIDE) + i / TILE;
                    if (column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT) {
                        expected[row * WIDTH + column] = PhalanxTiles.colorAt((int) (u * TileLevel.SHEET_SIDE), v);
                    }
                }
            }
        };
        new GdxTiles(level, sheet, painter).frame(left + WIDTH / 2f, top + HEIGHT / 2f);

        PhalanxTiles ours = new PhalanxTiles(level);
        ours.frame(left + WIDTH / 2f, top + HEIGHT / 2f);
        assertThat(ours.builder.frame().quads()).isEqualTo(quads[0]).isGreaterThan(3000);
        try (Engine engine = Engine.open(
                EngineConfig.builder().size(WIDTH, HEIGHT).offscreen(true).build())) {
            TileMaps.install(engine);
            PhalanxTiles.populate(engine.world(), engine.assets(), level);
            engine.world().spawn(Transform.at(left + WIDTH / 2f, top + HEIGHT / 2f), Camera.of(1));
            engine.frame(0);
            Pixels shown = engine.screenshot();
            assertThat(IntStream.range(0, expected.length)
                            .filter(i -> shown.rgba(i % WIDTH, i / WIDTH) != expected[i])
                            .count())
                    .isZero();
        }
    }

    @Test
    void theScreenStaysOnEvenTheSmallMap() {
        TileLevel level = TileLevel.ofCells(3 * 64 * 64);
        for (int frame = 0; frame < 1000; frame++) {
            assertThat(level.cameraX(frame)).isBetween(WIDTH / 2f, 64 * TILE - WIDTH / 2f);
            assertThat(level.cameraY(frame)).isBetween(HEIGHT / 2f, 64 * TILE - HEIGHT / 2f);
        }
    }
}
