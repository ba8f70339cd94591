package dev.phalanx.samples.breakout;

/** The game's messages. A sender does not know who listens, so the score and the effects stay out of the physics. */
final class News {
    /** The last row of bricks has landed. */
    record WallBuilt() {}

    /** The player wants the waiting ball to fly. */
    record Serve() {}

    /** The paddle has returned a ball. */
    record Returned() {}

    /** A hit has damaged the wall, and broken this many bricks, which may be none. */
    record Smashed(float x, float y, int bricks, int color) {}

    record Exploded(float x, float y) {}

    /** The paddle has caught a capsule. */
    record Caught(Power power) {}

    record Scored(float x, float y, long points) {}

    /** The last ball in play has gone past the paddle. */
    record Missed() {}

    /** What the scoreboard shows has changed. */
    record Standing(long score, int combo, int balls) {}

    record GameOver(boolean won) {}

    private News() {}
}
