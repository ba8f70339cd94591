package dev.phalanx.render.view;

import dev.phalanx.input.InputTypes;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.SpatialTypes;

/** The renderer's components, for saves. */
public final class RenderTypes {
    /** For {@link SaveFormat.Builder#include}: these components, {@link SpatialTypes} and {@link InputTypes}. */
    public static final SaveFormat SAVED = SaveFormat.builder()
            .include(SpatialTypes.SAVED)
            .include(InputTypes.SAVED)
            .type("phalanx.sprite", Sprite.class)
            .type("phalanx.shape", Shape.class)
            .type("phalanx.bitmap-text", BitmapText.class)
            .type("phalanx.sprite-animation", SpriteAnimation.class)
            .type("phalanx.animation-finished", AnimationFinished.class)
            .type("phalanx.hidden", Hidden.class)
            .type("phalanx.camera", Camera.class)
            .type("phalanx.interpolation", Interpolation.class)
            .type("phalanx.mesh", Mesh.class)
            .type("phalanx.particle-emitter", ParticleEmitter.class)
            .type("phalanx.particle-burst", ParticleBurst.class)
            .build();

    private RenderTypes() {}
}
