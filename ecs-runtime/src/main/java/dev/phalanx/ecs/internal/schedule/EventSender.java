package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.internal.change.EventQueue;
import dev.phalanx.ecs.internal.change.EventRouter;
import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.internal.ClassNames;
import dev.phalanx.internal.Failures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sends a world's events. One that holds a placeholder waits for its spawn, and keeps its place among the others. */
public final class EventSender {
    private final Editor editor;
    private final EventRouter events;
    private final DeferredCall deliver = (entity, number, event) -> deliver(event);
    private final Deque<Delayed> delayed = new ArrayDeque<>();

    private record Delayed(Object event, boolean hasPlaceholder) {}

    public EventSender(Editor editor, EventRouter events) {
        this.editor = editor;
        this.events = events;
    }

    public void send(Object event) {
        Objects.requireNonNull(event, "the event is null");
        EventQueue rewound = editor.guard.isProvisional() ? events.findRewoundReader(event.getClass()) : null;
        if (rewound != null) {
            throw EditGuard.wouldBeUndone(
                    "a " + ClassNames.of(event.getClass()) + " cannot be sent to the FIXED system " + rewound.reader());
        }
        editor.contexts.runOrDefer(deliver, 0, 0, event);
    }

    /** Comes when commands have been carried out. Returns the first failure so far. */
    @Nullable
    Throwable sendDelayed(@Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (int left = delayed.size(); left > 0; left--) {
            Delayed next = delayed.remove();
            failure = Failures.attempt(failure, () -> {
                if (next.hasPlaceholder()) {
                    events.send(editor.placeholders.resolveIn(next.event()), type -> true);
                } else {
                    events.putInQueues(next.event(), type -> true);
                }
            });
        }
        return failure;
    }

    private void deliver(Object event) {
        boolean hasPlaceholder = editor.placeholders.isAnyIn(event);
        if (!hasPlaceholder && delayed.isEmpty()) {
            events.send(event, type -> true);
            return;
        }
        delayed.add(new Delayed(event, hasPlaceholder));
        if (!hasPlaceholder) {
            events.showToTaps(event);
        }
    }
}
