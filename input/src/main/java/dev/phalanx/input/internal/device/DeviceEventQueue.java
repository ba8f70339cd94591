package dev.phalanx.input.internal.device;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The events that have been fed, and wait for the next frame or step. */
public final class DeviceEventQueue {
    private static final int CAPACITY = 4096;

    public long dropped;

    private final ArrayDeque<DeviceEvent> waiting = new ArrayDeque<>();
    private final ArrayDeque<DeviceEvent> spare = new ArrayDeque<>();

    /** Whether another event may be added. If not, it counts as dropped. */
    public boolean hasRoom() {
        dropped += waiting.size() < CAPACITY ? 0 : 1;
        return waiting.size() < CAPACITY;
    }

    public @Nullable DeviceEvent last() {
        return waiting.peekLast();
    }

    public DeviceEvent add(DeviceEvent.Type type, int source, int control) {
        DeviceEvent event = spare.isEmpty() ? new DeviceEvent() : spare.remove();
        event.type = type;
        event.source = source;
        event.control = control;
        event.deltaX = 0;
        event.deltaY = 0;
        event.whileUnread = false;
        event.movedTooFarForTap = false;
        event.onlyX = false;
        waiting.add(event);
        return event;
    }

    /** Hands over the events that wait now. If one of them throws, the later ones go on waiting. */
    public void drainTo(DeviceTracker devices) {
        for (int left = waiting.size(); left > 0; left--) {
            DeviceEvent event = waiting.remove();
            devices.handle(event);
            spare.add(event);
        }
    }
}
