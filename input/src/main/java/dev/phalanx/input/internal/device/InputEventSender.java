package dev.phalanx.input.internal.device;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.input.internal.route.SceneFinder;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/**
 * Sends input's events. FIXED inboxes get theirs apart from the rest, when a live step begins, so that a recording can
 * stand in for them and a rollback does not read them twice.
 */
public final class InputEventSender {
    private final Extensions extensions;
    private final SceneFinder scenes;
    private final List<Object> forNextStep = new ArrayList<>();

    public InputEventSender(Extensions extensions, SceneFinder scenes) {
        this.extensions = extensions;
        this.scenes = scenes;
    }

    boolean isWanted(Class<?> type) {
        Scene scene = scenes.find();
        return extensions.events().hasReader(type) || (scene != null && scene.hasSubscriber(type));
    }

    void send(Object event) {
        if (extensions.events().hasFixedReader(event.getClass())) {
            forNextStep.add(event);
        }
        extensions.events().sendLocal(event);
    }

    public List<Object> takeForStep() {
        if (forNextStep.isEmpty()) {
            return List.of();
        }
        List<Object> events = List.copyOf(forNextStep);
        forNextStep.clear();
        return events;
    }
}
