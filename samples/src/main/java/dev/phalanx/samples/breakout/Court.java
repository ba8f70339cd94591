package dev.phalanx.samples.breakout;

/** Where the game is played: open at the bottom, and with a panel on each side for the score and the gamepad. */
final class Court {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;
    static final int LEFT = 152;
    static final int RIGHT = WIDTH - LEFT;
    static final int TOP = 8;
    static final int MIDDLE = WIDTH / 2;

    private Court() {}

    /** The nearest x at which a thing of this half width is inside. */
    static float clamp(float x, float halfWidth) {
        return Math.max(LEFT + halfWidth, Math.min(RIGHT - halfWidth, x));
    }
}
