package dev.phalanx.samples.migration.old;

/** What the systems share, by {@code @Wire}: the player's wishes and how the round stands. */
public final class Session {
    public static final int WAVES = 3;
    public static final int SHIPS = 3;

    /** The screen that the game is on. */
    public enum State {
        TITLE,
        PLAYING,
        WON,
        LOST
    }

    /** From -1 for left to 1 for right. */
    public float turn;

    public boolean thrust;
    public boolean fire;
    public boolean startWanted;

    public State state = State.TITLE;
    public int score;
    public int ships;
    public int wave;
    public float seconds;
}
