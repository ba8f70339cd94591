package dev.phalanx.samples.migration.old;

import com.artemis.Component;

/** The game's components: mutable objects, as Artemis has them. */
public final class Components {
    private Components() {}

    /** What a body is, and how large. */
    public enum Kind {
        SHIP(7),
        SHIELDED_SHIP(7),
        BULLET(3),
        LARGE_ROCK(28),
        MEDIUM_ROCK(16),
        SMALL_ROCK(9),
        BLAST(20),
        SPARK(2),
        EXHAUST(2),
        DUST(1);

        public final float radius;

        Kind(float radius) {
            this.radius = radius;
        }
    }

    /** The angle is in radians, clockwise from the right. */
    public static final class Position extends Component {
        public float x;
        public float y;
        public float angle;

        /** Replaces all three. */
        public void set(float newX, float newY, float newAngle) {
            x = newX;
            y = newY;
            angle = newAngle;
        }
    }

    /** The change of a position in a second. */
    public static final class Motion extends Component {
        public float x;
        public float y;
        public float spin;
    }

    /** Whatever can be seen. */
    public static final class Body extends Component {
        public Kind kind = Kind.DUST;
        public float alpha = 1;
    }

    /** The seconds until the next shot, and until the shield is gone. */
    public static final class Ship extends Component {
        public float reload;
        public float shield = 3;
    }

    /** The seconds until the entity is deleted. */
    public static final class Expires extends Component {
        public float left;
    }

    /** Marks what must be shot. */
    public static final class Rock extends Component {}

    /** Marks a shot. */
    public static final class Bullet extends Component {}

    /** Marks the scenery, which outlives a round. */
    public static final class Dust extends Component {}
}
