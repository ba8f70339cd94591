package dev.phalanx.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix3x2f;
import org.joml.Vector2i;
import org.junit.jupiter.api.Test;

/** Where cells lie, and how the values of cells are flipped. */
class MapGridTest {
    /** One of each kind, whose cells are 16 x 8. */
    static List<MapGrid> grids(int columns, int rows) {
        List<MapGrid> all = new ArrayList<>(
                List.of(MapGrid.orthogonal(columns, rows, 16, 8), MapGrid.isometric(columns, rows, 16, 8)));
        for (MapGrid.Stagger stagger : List.of(MapGrid.Stagger.values()).subList(1, 5)) {
            all.add(MapGrid.staggered(columns, rows, 16, 8, stagger));
            all.add(MapGrid.hexagonal(columns, rows, 16, 8, 4, stagger));
        }
        return all;
    }

    @Test
    void cellsLieWhereTiledPutsThem() {
        assertThat(grids(3, 2))
                .extracting(grid -> (int) grid.centerX(2, 1) + "," + (int) grid.centerY(2, 1) + " in "
                        + (int) grid.width() + "x" + (int) grid.height())
                .containsExactly(
                        "40,12 in 48x16",
                        "24,16 in 40x20",
                        "48,8 in 56x12",
                        "48,10 in 56x14",
                        "40,8 in 56x12",
                        "40,10 in 56x14",
                        "24,12 in 32x20",
                        "28,12 in 36x20",
                        "24,16 in 32x20",
                        "28,16 in 36x20");
        assertThat(MapGrid.hexagonal(5, 5, 60, 39, 30, MapGrid.Stagger.EVEN_COLUMNS)
                        .height())
                .isEqualTo(209);
    }

    @Test
    void aPointLiesInsideTheOutlineOfItsCell() {
        Random random = new Random(1);
        Vector2i cell = new Vector2i();
        for (MapGrid grid : grids(5, 7)) {
            for (int i = 0; i < 2000; i++) {
                float x = random.nextFloat(-200, 200);
                float y = random.nextFloat(-200, 200);
                grid.cellAt(x, y, cell);
                float across = Math.abs(x - grid.centerX(cell.x, cell.y)) / 8;
                float down = Math.abs(y - grid.centerY(cell.x, cell.y)) / 4;
                float slanted = switch (grid.orientation()) {
                    case ORTHOGONAL -> 0;
                    case ISOMETRIC, STAGGERED -> across + down;
                    case HEXAGONAL ->
                        grid.stagger().name().endsWith("ROWS") ? down + across / 2 : across + down * 3 / 4;
                };
                assertThat(Math.max(slanted, Math.max(across, down)))
                        .as("%s %s", grid, grid.stagger())
                        .isLessThan(1.0001f);
            }
        }
    }

    @Test
    void aTurnTurnsThePictureWhateverItsFlips() {
        for (MapGrid grid : List.of(grids(1, 1).get(0), grids(1, 1).get(3))) {
            boolean hexagonal = grid.orientation() == MapGrid.Orientation.HEXAGONAL;
            MapData map = MapData.builder(grid)
                    .tileset(Tileset.builder("t", 1, 1, 8, 8).build())
                    .build();
            for (int flips = 0; flips < 16; flips += hexagonal ? 1 : 2) {
                int cell = flips << 28 | 1;
                Matrix3x2f expected = new Matrix3x2f()
                        .rotate((float) Math.PI / (hexagonal ? 3 : 2))
                        .mul(map.placeTile(0, 0, cell, new Matrix3x2f()));
                Matrix3x2f turned = map.placeTile(
                        0, 0, hexagonal ? TileFlips.turn60(cell) : TileFlips.turn90(cell), new Matrix3x2f());
                assertThat(new float[] {turned.m00, turned.m01, turned.m10, turned.m11})
                        .as("flips %d", flips)
                        .containsExactly(
                                new float[] {expected.m00, expected.m01, expected.m10, expected.m11}, within(1e-5f));
            }
        }
        assertThat(List.of(TileFlips.flipX(0), TileFlips.turn90(0), TileFlips.turn60(0)))
                .containsOnly(0);
    }

    @Test
    void impossibleGridsAndTilesetsAreRefused() {
        assertThatThrownBy(() -> MapGrid.orthogonal(0, 1, 8, 8))
                .hasMessage("the number of columns is 0, but must be from 1 to 32768");
        assertThatThrownBy(() -> MapGrid.hexagonal(1, 1, 8, 8, 9, MapGrid.Stagger.ODD_ROWS))
                .hasMessageContaining("side of a hexagon is 9");
        assertThatThrownBy(() -> MapGrid.staggered(1, 1, 8, 8, MapGrid.Stagger.NONE))
                .hasMessageContaining("must shift");
        assertThatThrownBy(() -> Tileset.builder("t", 2, 2, 8, 8).box(4, 0, 0, 1, 1))
                .hasMessageContaining("no tile 4");
        assertThatThrownBy(() -> Tileset.builder("t", 2000, 2, 8, 8).build()).hasMessageContaining("16000 x 16 pixels");
    }
}
