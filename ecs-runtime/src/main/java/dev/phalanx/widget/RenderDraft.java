package dev.phalanx.widget;

import java.util.ArrayList;
import java.util.List;

/** What the running render has declared so far. Renders do not nest, so one draft serves all widgets. */
final class RenderDraft {
    /** Tells this render from all others. */
    long number;

    // The components, as two lists of one length.
    final List<Class<?>> types = new ArrayList<>();
    final List<Object> components = new ArrayList<>();

    /** How many children have come at the same places as in the last render, before any other. */
    int unmoved;

    /** The children after those. */
    final List<Output.Child> rest = new ArrayList<>();

    void reset() {
        number++;
        types.clear();
        components.clear();
        unmoved = 0;
        rest.clear();
    }
}
