package dev.phalanx.scene;

import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.Transform;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** What a builder has been told of an object's transform. Null stands for what has not been set. */
final class Placement {
    @Nullable
    Vector2fc relative;

    @Nullable
    Vector2fc local;

    @Nullable
    Vector2fc global;

    @Nullable
    Vector2fc scale;

    @Nullable
    Float rotation;

    @Nullable
    VirtualAnchor virtualAnchor;

    record VirtualAnchor(float x, float y, float width, float height) {}

    Placement copy() {
        Placement copy = new Placement();
        copy.relative = relative;
        copy.local = local;
        copy.global = global;
        copy.scale = scale;
        copy.rotation = rotation;
        copy.virtualAnchor = virtualAnchor;
        return copy;
    }

    boolean isEmpty() {
        return Stream.of(relative, local, global, scale, rotation, virtualAnchor)
                .allMatch(Objects::isNull);
    }

    /** The transform below a parent, or below none. What has not been set comes from {@code base}. */
    Transform applyTo(Transform base, Scene scene, long parent, @Nullable Anchor anchor) {
        Vector2f position = new Vector2f();
        if (global != null) {
            scene.space.toLocal(parent, global.x(), global.y(), position);
        } else if (relative == null && local == null) {
            position.set(base.x(), base.y());
        } else {
            if (relative != null) {
                scene.space.toLocal(
                        parent,
                        relative.x() * scene.size().x(),
                        relative.y() * scene.size().y(),
                        position);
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
