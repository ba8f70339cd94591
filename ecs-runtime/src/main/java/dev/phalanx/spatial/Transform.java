package dev.phalanx.spatial;

/**
 * An entity's place relative to its parent: scale, then rotate, then move. An entity without one has the identity.
 *
 * @param x the position to the right
 * @param y the position downwards
 * @param rotation in radians from +x towards +y, which is clockwise on screen
 * @param scaleX the factor along its own x axis
 * @param scaleY the factor along its own y axis
 */
public record Transform(float x, float y, float rotation, float scaleX, float scaleY) {
    /** Changes nothing. */
    public static final Transform IDENTITY = at(0, 0);

    /** A position, unturned and unscaled. */
    public static Transform at(float x, float y) {
        return new Transform(x, y, 0, 1, 1);
    }

    /** A copy at another position. */
    public Transform withPosition(float newX, float newY) {
        return new Transform(newX, newY, rotation, scaleX, scaleY);
    }

    /** A copy with another x. */
    public Transform withX(float newX) {
        return withPosition(newX, y);
    }

    /** A copy with another y. */
    public Transform withY(float newY) {
        return withPosition(x, newY);
    }

    /** A copy that is moved by so much, along its parent's axes. */
    public Transform movedBy(float dx, float dy) {
        return withPosition(x + dx, y + dy);
    }

    /** A copy that is turned by so much more. */
    public Transform rotatedBy(float radians) {
        return withRotation(rotation + radians);
    }

    /** A copy with both scales multiplied by a factor. */
    public Transform scaledBy(float factor) {
        return withScale(scaleX * factor, scaleY * factor);
    }

    /** A copy with another rotation. */
    public Transform withRotation(float radians) {
        return new Transform(x, y, radians, scaleX, scaleY);
    }

    /** A copy with one scale on both axes. */
    public Transform withScale(float scale) {
        return withScale(scale, scale);
    }

    /** A copy with another scale. */
    public Transform withScale(float newScaleX, float newScaleY) {
        return new Transform(x, y, rotation, newScaleX, newScaleY);
    }
}
