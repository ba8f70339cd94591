package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.edit.Editor;
import java.util.Objects;
import java.util.function.Consumer;

/** A world's events as an add-on sees them, from {@link Extensions#events()}. */
public final class WorldEvents {
    private final Editor editor;
    private final EventRouter events;

    WorldEvents(Editor editor, EventRouter events) {
        this.editor = editor;
        this.events = events;
    }

    /** Calls a tap with every event, as it is put into the inboxes. */
    public Registration tap(Consumer<Object> tap) {
        return Registration.append(editor, "tap", tap, events.taps);
    }

    /** Whether an inbox would get an event of this class. Taps do not count. */
    public boolean hasReader(Class<?> eventType) {
        return events.hasReader(Objects.requireNonNull(eventType, "the event type is null"));
    }

    /** Counts as an inbox of this type for {@link #hasReader}: for a tap that needs what is only sent to readers. */
    public Registration addReader(Class<?> eventType) {
        editor.guard.requireSerial("addReader");
        return new Registration(
                editor.contexts, events.addReader(Objects.requireNonNull(eventType, "the event type is null")));
    }

    /** Runs a task each time an inbox has been opened or closed, so that {@link #hasReader} may have changed. */
    public Registration onReadersChanged(Runnable task) {
        return Registration.append(editor, "onReadersChanged", task, events.readerTasks);
    }

    /** Sends an event that is outside the simulation, such as one about a local entity. FIXED inboxes skip it. */
    public void sendLocal(Object event) {
        editor.guard.requireSerial("sendLocal");
        events.send(Objects.requireNonNull(event, "the event is null"), type -> false);
    }

    /**
     * Sends an event that a replay would not repeat, such as the notification of a restore. A FIXED inbox gets it only
     * if it is for exactly this class.
     */
    public void sendUnrepeatable(Object event) {
        editor.guard.requireSerial("sendUnrepeatable");
        events.send(Objects.requireNonNull(event, "the event is null"), event.getClass()::equals);
    }

    /** Sends an event only to the inboxes of FIXED systems, which {@link #sendLocal} skips. Taps do not get it. */
    public void sendToFixed(Object event) {
        editor.guard.requireSerial("sendToFixed");
        events.sendToSimulated(Objects.requireNonNull(event, "the event is null"));
    }

    /** Whether the inbox of a FIXED system would get an event of this class. */
    public boolean hasFixedReader(Class<?> eventType) {
        return events.hasSimulatedReader(Objects.requireNonNull(eventType, "the event type is null"));
    }
}
