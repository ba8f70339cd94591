package dev.phalanx.samples.common;

/** What a running sample tells the command line. */
public interface Game {
    /** Whether the game can be won or lost at all. */
    default boolean hasEnd() {
        return true;
    }

    /** Whether the game shows its end, until it is restarted. */
    boolean isOver();

    /** Where the game stands, in one line, such as "won with 2 balls left". */
    String status();
}
