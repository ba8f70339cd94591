package dev.phalanx.loops.random;

import org.joml.Vector2f;
import org.joml.Vector2fc;

/** The components and other classes that random bodies use, from another package than theirs. */
public final class Parts {
    private Parts() {}

    public enum Mode {
        IDLE,
        CHASE,
        FLEE
    }

    public record Pos(float x, float y) {
        public static final Pos ORIGIN = new Pos(0, 0);

        public Pos moved(float dx, float dy) {
            return new Pos(x + dx, y + dy);
        }

        public Pos clamped(float limit) {
            return x > limit ? new Pos(limit, y) : this;
        }
    }

    public record All(
            boolean z, byte b, short s, char c, int i, long l, double d, Mode mode, String name, long target) {
        public All withI(int newI) {
            return new All(z, b, s, c, newI, l, d, mode, name, target);
        }
    }

    /** Optional, and it checks its value. */
    public record Shield(int points) {
        public Shield {
            if (points == 13) {
                throw new IllegalArgumentException("a shield of " + points);
            }
        }
    }

    /** Its constructor changes the value each time, and its accessor does too. */
    public record Odd(int n) {
        public Odd {
            n = n * 3 % 1000;
        }

        @Override
        public int n() {
            return n + 1;
        }
    }

    public record Box(Pos corner, Vector2f size, Vector2fc pivot) {}

    public record Frozen() {}

    public record Lit() {}

    /** Held by reference as a component, and made as a mutable helper. */
    public static class Cell {
        public int value;
        public Pos at;

        public Cell(int value) {
            this.value = value;
        }

        Cell copy() {
            Cell copy = new Cell(value);
            copy.at = at;
            return copy;
        }

        public Cell plus(int amount) {
            value += amount;
            return this;
        }
    }
}
