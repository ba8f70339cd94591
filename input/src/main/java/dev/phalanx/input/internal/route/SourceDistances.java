package dev.phalanx.input.internal.route;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.input.internal.binding.SourceNumbers;
import dev.phalanx.spatial.WorldTransforms;
import org.joml.Matrix3x2f;

/** Where each source is in the world, and how far a receiver is from it. */
public final class SourceDistances {
    private final World world;
    private final WorldTransforms transforms;
    private final PointerState pointer;
    private final long[] avatars = new long[SourceNumbers.ALL.size()];
    private final Matrix3x2f matrix = new Matrix3x2f();
    private int source;
    private boolean located;
    private float x;
    private float y;

    public SourceDistances(World world, PointerState pointer) {
        this.world = world;
        this.pointer = pointer;
        transforms = new WorldTransforms(world);
    }

    public void setAvatar(int ofSource, long entity) {
        avatars[ofSource] = entity;
    }

    /** Starts measuring from a source. No transform may change until the next call. */
    void measureFrom(int newSource) {
        source = newSource;
        located = false;
    }

    boolean isAlive(long entity) {
        return world.isAlive(entity);
    }

    /** Infinite if the source's avatar is dead, or a position is NaN. */
    double distanceTo(long entity) {
        if (!located) {
            locateSource();
        }
        transforms.toWorldInPass(entity, matrix);
        double dx = (double) matrix.m20 - x;
        double dy = (double) matrix.m21 - y;
        double distance = Math.sqrt(dx * dx + dy * dy);
        return Double.isNaN(distance) ? Double.POSITIVE_INFINITY : distance;
    }

    private void locateSource() {
        located = true;
        transforms.beginPass();
        long avatar = source == SourceNumbers.VIRTUAL && avatars[source] == Entity.NONE
                ? avatars[SourceNumbers.KEYBOARD]
                : avatars[source];
        if (avatar == Entity.NONE) {
            x = pointer.worldX;
            y = pointer.worldY;
        } else if (world.isAlive(avatar)) {
            transforms.toWorldInPass(avatar, matrix);
            x = matrix.m20;
            y = matrix.m21;
        } else {
            x = Float.NaN;
        }
    }
}
