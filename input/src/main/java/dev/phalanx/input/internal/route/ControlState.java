package dev.phalanx.input.internal.route;

import org.jspecify.annotations.Nullable;

/** One control of one source, and its present press. A stick or trigger is held while it is outside the dead zone. */
public final class ControlState {
    public final int source;
    public final int control;

    /** The number of the present or last press, which no other press has. */
    long press;

    public boolean down;

    /** For a stick or trigger, after the dead zone. A key has an x of 1. */
    public float x = 1;

    public float y;

    /** For the mouse or its wheel: how far it has gone since it last turned round, so that fractions add up. */
    double travelX;

    double travelY;

    /** The receiver that has this press alone by auto-capture. */
    @Nullable
    ActionEvaluator owner;

    /** Whether the rebinding callback has taken this press from everyone. */
    public boolean takenByRebinding;

    /** The {@link InputPeriod#bit}s in which this press has been consumed. */
    int consumed;

    public ControlState(int source, int control) {
        this.source = source;
        this.control = control;
    }

    public void moveBy(float deltaX, float deltaY) {
        x = deltaX;
        y = deltaY;
        travelX = deltaX * travelX < 0 ? deltaX : travelX + deltaX;
        travelY = deltaY * travelY < 0 ? deltaY : travelY + deltaY;
    }

    public float strength() {
        return x * x + y * y;
    }
}
