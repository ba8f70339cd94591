package dev.phalanx.input.internal.device;

/** One thing that a device did. The queue reuses these. */
public final class DeviceEvent {
    public Type type = Type.PRESS;
    public int source;
    public int control;

    /** A position, a stick's or trigger's value, or the wheel's turn. */
    public float x;

    public float y;
    public float deltaX;
    public float deltaY;
    public int codePoint;

    /** For a press or an axis: it happened while the device was not being read. */
    public boolean whileUnread;

    /** For the release of a mouse button: the pointer has been too far from where it went down for a tap. */
    public boolean movedTooFarForTap;

    /** For an axis: its y has not been set since its x. */
    public boolean onlyX;

    public enum Type {
        PRESS,
        REPEAT,
        RELEASE,
        AXIS,
        MOVE,
        LEAVE,
        SCROLL,
        TEXT,
        PLUG,
        UNPLUG,
        FOCUS_LOST
    }
}
