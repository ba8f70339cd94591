package dev.phalanx.tiles;

import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.save.SaveFormat;

/** The components of tile maps, for saves. */
public final class TileTypes {
    /** For {@link SaveFormat.Builder#include}: {@link TileMap}, {@link TileSprite} and {@link RenderTypes}. */
    public static final SaveFormat SAVED = SaveFormat.builder()
            .include(RenderTypes.SAVED)
            .type("phalanx.tile-map", TileMap.class)
            .type("phalanx.tile-sprite", TileSprite.class)
            .build();

    private TileTypes() {}
}
