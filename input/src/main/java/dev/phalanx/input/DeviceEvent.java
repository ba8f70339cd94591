package dev.phalanx.input;

/** One thing that a device did. The feed reuses these. */
final class DeviceEvent {
    Type type = Type.PRESS;
    int source;
    int control;

    /** A position, a stick's or trigger's value, or the wheel's turn. */
    float x;

    float y;
    float deltaX;
    float deltaY;
    int codePoint;

    /** For a press or an axis: it happened while nobody was listening. */
    boolean silent;

    /** For the release of a mouse button: the pointer has been too far from where it went down for a tap. */
    boolean strayed;

    /** For an axis: its y has not been set since its x. */
    boolean onlyX;

    enum Type {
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

    DeviceEvent reset(Type newType, int newSource, int newControl) {
        type = newType;
        source = newSource;
        control = newControl;
        deltaX = 0;
        deltaY = 0;
        silent = false;
        strayed = false;
        onlyX = false;
        return this;
    }
}
