package dev.phalanx.render.view;

/** The checks that the views share. */
final class ViewChecks {
    private ViewChecks() {}

    static float size(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(
                    "the " + what + " is " + value + ", but must be finite and zero or more");
        }
        return value;
    }

    static float finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("the " + what + " is " + value + ", but must be finite");
        }
        return value;
    }

    static void sheet(int columns, int rows, int margin, int spacing) {
        if (margin < 0 || spacing < 0) {
            throw new IllegalArgumentException("a sheet has a margin of " + margin + " and a spacing of " + spacing
                    + ", but neither can be negative");
        }
        if (columns < 1 || rows < 1) {
            throw new IllegalArgumentException(
                    "a sheet of " + columns + " x " + rows + " frames has none; both must be at least 1");
        }
    }

    static float opacity(float value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException("the opacity is " + value + ", but must be from 0 to 1");
        }
        return value;
    }
}
