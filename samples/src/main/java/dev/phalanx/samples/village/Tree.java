package dev.phalanx.samples.village;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** A tree that the key may lie behind. The three clues each name one thing about it. */
record Tree(Kind kind, Vector2fc foot) {
    enum Kind {
        APPLE("an apple tree"),
        CHERRY("a pink cherry tree"),
        PINE("a pine");

        final String text;

        Kind(String text) {
            this.text = text;
        }
    }

    String bank() {
        return (foot.x() < Outdoors.BRIDGE.x() ? "west" : "east") + " of the water";
    }

    String side() {
        return (foot.y() < Outdoors.BRIDGE.y() ? "north" : "south") + " of the road";
    }

    List<String> clues() {
        return List.of("behind " + kind.text, bank(), side());
    }

    /** Where the crown hides whatever lies on the ground. */
    Vector2f behind() {
        return new Vector2f(foot).sub(0, 14);
    }
}
