package dev.phalanx.scene.internal.spec;

import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** What a builder has been given for an object's transform. Null stands for what has not been set. */
public final class TransformSpec {
    public @Nullable Vector2fc relative;

    public @Nullable Vector2fc local;

    public @Nullable Vector2fc global;

    public @Nullable Vector2fc scale;

    public @Nullable Float rotation;

    public @Nullable VirtualAnchor virtualAnchor;

    public record VirtualAnchor(float x, float y, float width, float height) {}

    TransformSpec copy() {
        TransformSpec copy = new TransformSpec();
        copy.relative = relative;
        copy.local = local;
        copy.global = global;
        copy.scale = scale;
        copy.rotation = rotation;
        copy.virtualAnchor = virtualAnchor;
        return copy;
    }

    public boolean isEmpty() {
        return Stream.of(relative, local, global, scale, rotation, virtualAnchor)
                .allMatch(Objects::isNull);
    }

    /** The transform below a parent, or below none. What has not been set comes from {@code base}. */
    public Transform applyTo(
            Transform base, CoordinateSpace space, Vector2fc size, long parent, @Nullable Anchor anchor) {
        Vector2f position = new Vector2f();
        if (global != null) {
            space.toLocal(parent, global.x(), global.y(), position);
        } else if (relative == null && local == null) {
            position.set(base.x(), base.y());
        } else {
            if (relative != null) {
                space.toLocal(parent, relative.x() * size.x(), relative.y() * size.y(), position);
            }
            if (local != null) {
                position.add(local);
            }
        }
        float scaleX = scale != null ? scale.x() : base.scaleX();
        float scaleY = scale != null ? scale.y() : base.scaleY();
        if (virtualAnchor != null) {
            position.x += ((anchor != null ? anchor.x() : 0.5f) - virtualAnchor.x()) * virtualAnchor.width() * scaleX;
            position.y += ((anchor != null ? anchor.y() : 0.5f) - virtualAnchor.y()) * virtualAnchor.height() * scaleY;
        }
        return new Transform(position.x, position.y, rotation != null ? rotation : base.rotation(), scaleX, scaleY);
    }
}
