/** Tile maps, read from Tiled's files or made in code. */
module dev.phalanx.tiles {
    requires transitive dev.phalanx.render;
    requires com.fasterxml.jackson.core;
    requires org.lwjgl.zstd;

    exports dev.phalanx.tiles;

    // For the codecs of changed cells.
    opens dev.phalanx.tiles to
            dev.phalanx.ecs;
    opens dev.phalanx.tiles.internal.cells to
            dev.phalanx.ecs;
}
