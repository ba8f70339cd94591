package dev.phalanx.input;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** The listeners that have equal bindings. */
final class Audience {
    final List<Listener> listeners = new ArrayList<>();

    /** By mask of sources, the listener that a newcomer may share if it is still blank. */
    final Int2ObjectMap<Listener> open = new Int2ObjectOpenHashMap<>(1);

    Layout layout;

    /** Where {@link Receivers} lists it. */
    int position;

    Audience(Layout layout) {
        this.layout = layout;
    }

    void add(Listener listener) {
        listener.position = listeners.size();
        listeners.add(listener);
    }

    void remove(Listener listener) {
        Listener last = listeners.remove(listeners.size() - 1);
        if (listener.position < listeners.size()) {
            last.position = listener.position;
            listeners.set(last.position, last);
        }
        open.remove(listener.sources, listener);
    }
}
