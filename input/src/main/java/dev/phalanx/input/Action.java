package dev.phalanx.input;

import java.util.List;

/** What an action's name stands for. */
sealed interface Action {
    String howToRead();

    record Button(List<Control> controls) implements Action {
        @Override
        public String howToRead() {
            return "a button; read it with justPressed, held or justReleased";
        }
    }

    record Scalar(List<Axis> axes) implements Action {
        @Override
        public String howToRead() {
            return "an axis; read it with axis";
        }
    }

    record Direction(List<Stick> sticks) implements Action {
        @Override
        public String howToRead() {
            return "a vector; read it with vector";
        }
    }
}
