package dev.phalanx.render.view;

import dev.phalanx.ecs.EntityId;
import org.jspecify.annotations.Nullable;

/**
 * The event of a {@link SpriteAnimation} that has ended. It is sent once, when the last frame's time is up. That of
 * a local entity reaches no inbox of {@code FIXED}.
 *
 * @param entity whose animation it is
 * @param clip the name of the clip, or null for a list of frames
 */
public record AnimationFinished(
        @EntityId long entity, @Nullable String clip) {}
