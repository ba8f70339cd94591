package dev.phalanx.ecs.model;

import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Body;

/** What a world's snapshots do with a {@link Body}. */
enum Copying {
    NO_COPIER,
    SAME_INSTANCE,
    FRESH_INSTANCE;

    World.Builder applyTo(World.Builder builder) {
        builder.outsideChecksum(Body.class);
        return this == NO_COPIER
                ? builder
                : builder.copier(Body.class, this == FRESH_INSTANCE ? Body::copy : body -> body);
    }
}
