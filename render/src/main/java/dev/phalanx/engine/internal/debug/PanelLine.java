package dev.phalanx.engine.internal.debug;

/** A line of the debug panel: a head that stands out, and the rest. Either may be empty. */
record PanelLine(String head, String rest) {
    static PanelLine plain(String text) {
        return new PanelLine("", text);
    }
}
