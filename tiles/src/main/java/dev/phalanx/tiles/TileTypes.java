package dev.phalanx.tiles;

import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.save.SavedType;

/** The components of tile maps, for saves. */
public final class TileTypes {
    /** For {@link SaveFormat.Builder#include}: {@link TileMap}, {@link TileSprite} and {@link RenderTypes}. */
    public static final SaveFormat SAVED = SaveFormat.builder()
            .include(RenderTypes.SAVED)
            .type("phalanx.tile-map", TileMap.class)
            .type(SavedType.of("phalanx.tile-sprite", TileSprite.class).withDefault("blend", Blend.NORMAL))
            .build();

    private TileTypes() {}
}
