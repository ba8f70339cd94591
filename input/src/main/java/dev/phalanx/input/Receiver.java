package dev.phalanx.input;

/** An entity's receiver as it was when events were last taken in. */
final class Receiver {
    final long entity;

    InputReceiver settings;
    boolean attached = true;
    Listener listener;

    /** Where its listener lists it. */
    int position;

    Receiver(long entity, InputReceiver settings, Listener listener) {
        this.entity = entity;
        this.settings = settings;
        this.listener = listener;
    }

    static int sourcesOf(InputReceiver settings, boolean attached) {
        return attached && settings.enabled() ? settings.sources().heard() : 0;
    }

    /** Whether what it gets can depend on where it is. */
    static boolean isPlaced(InputReceiver settings) {
        return settings.autoCapture() || settings.activationDistance() != Float.POSITIVE_INFINITY;
    }

    boolean isActive() {
        return attached && settings.enabled();
    }
}
