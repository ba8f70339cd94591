package dev.phalanx.bench.frame;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import java.util.Arrays;
import java.util.List;

/**
 * The map as libGDX's {@code TmxMapLoader} would build it, and its {@link OrthogonalTiledMapRenderer}. Its y points up.
 */
final class GdxTiles implements TileDrawing {
    static final int LARGEST_BATCH = 8191;

    private final OrthographicCamera camera = new OrthographicCamera(TileLevel.WIDTH, TileLevel.HEIGHT);
    private final OrthogonalTiledMapRenderer renderer;
    private final float height;

    GdxTiles(TileLevel level, Texture sheet, SpriteBatch batch) {
        List<StaticTiledMapTile> tiles = Arrays.stream(TextureRegion.split(sheet, TileLevel.TILE, TileLevel.TILE))
                .flatMap(Arrays::stream)
                .map(StaticTiledMapTile::new)
                .toList();
        TiledMap map = new TiledMap();
        int side = level.side();
        for (int index = 0; index < TileLevel.LAYERS; index++) {
            TiledMapTileLayer layer = new TiledMapTileLayer(side, side, TileLevel.TILE, TileLevel.TILE);
            for (int row = 0; row < side; row++) {
                for (int column = 0; column < side; column++) {
                    int cell = level.cell(index, column, row);
                    if (cell != 0) {
                        layer.setCell(
                                column,
                                side - 1 - row,
                                new TiledMapTileLayer.Cell()
                                        .setTile(tiles.get((cell & Integer.MAX_VALUE) - 1))
                                        .setFlipHorizontally(cell < 0));
                    }
                }
            }
            map.getLayers().add(layer);
        }
        renderer = new OrthogonalTiledMapRenderer(map, batch);
        height = side * TileLevel.TILE;
    }

    @Override
    public void frame(float cameraX, float cameraY) {
        camera.position.set(cameraX, height - cameraY, 0);
        camera.update();
        renderer.setView(camera);
        renderer.render();
    }
}
