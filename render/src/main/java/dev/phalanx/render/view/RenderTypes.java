package dev.phalanx.render.view;

import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.SpatialTypes;

/** The renderer's components, for saves. */
public final class RenderTypes {
    /** For {@link SaveFormat.Builder#include}: this package's components and {@link SpatialTypes}. */
    public static final SaveFormat SAVED = SaveFormat.builder()
            .include(SpatialTypes.SAVED)
            .type("phalanx.sprite", Sprite.class)
            .type("phalanx.shape", Shape.class)
            .type("phalanx.bitmapText", BitmapText.class)
            .type("phalanx.spriteAnimation", SpriteAnimation.class)
            .type("phalanx.animationFinished", AnimationFinished.class)
            .type("phalanx.hidden", Hidden.class)
            .type("phalanx.camera", Camera.class)
            .type("phalanx.interpolation", Interpolation.class)
            .type("phalanx.mesh", Mesh.class)
            .build();

    private RenderTypes() {}
}
