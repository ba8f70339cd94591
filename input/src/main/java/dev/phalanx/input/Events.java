package dev.phalanx.input;

/** Presses and releases packed into ints: a control's number, then the two flags. */
final class Events {
    private static final int KEYS = Key.values().length;

    static final int CONTROLS = KEYS + MouseButton.values().length;
    static final int DOWN = 1;
    /** A press that holds its control down but counts as no edge. */
    static final int SILENT = 2;

    private Events() {}

    @SuppressWarnings("EnumOrdinal") // the numbers are never stored
    static int number(Control control) {
        return control instanceof Key key ? key.ordinal() : KEYS + ((MouseButton) control).ordinal();
    }

    static int of(int number, boolean down) {
        return number << 2 | (down ? DOWN : 0);
    }

    static int numberIn(int event) {
        return event >>> 2;
    }

    static boolean isDown(int event) {
        return (event & DOWN) != 0;
    }
}
