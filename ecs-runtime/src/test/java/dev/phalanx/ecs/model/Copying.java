package dev.phalanx.ecs.model;

import dev.phalanx.ecs.World;
import dev.phalanx.ecs.model.Parts.Body;

/** What a world's snapshots do with a {@link Body}. */
enum Copying {
    NO_COPIER,
    SHARED,
    SAME_INSTANCE,
    FRESH_INSTANCE;

    World.Builder applyTo(World.Builder builder) {
        builder.outsideChecksum(Body.class);
        return switch (this) {
            case NO_COPIER -> builder;
            case SHARED -> builder.shared(Body.class);
            case SAME_INSTANCE -> builder.copier(Body.class, body -> body);
            case FRESH_INSTANCE -> builder.copier(Body.class, Body::copy);
        };
    }
}
