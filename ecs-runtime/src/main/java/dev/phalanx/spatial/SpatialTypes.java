package dev.phalanx.spatial;

import dev.phalanx.save.SaveFormat;

/** This package's components, for saves. */
public final class SpatialTypes {
    /** For {@link SaveFormat.Builder#include}: {@link Transform} and {@link Anchor}. */
    public static final SaveFormat SAVED = SaveFormat.builder()
            .type("phalanx.transform", Transform.class)
            .type("phalanx.anchor", Anchor.class)
            .build();

    private SpatialTypes() {}
}
