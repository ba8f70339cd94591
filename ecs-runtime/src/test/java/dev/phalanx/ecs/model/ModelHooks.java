package dev.phalanx.ecs.model;

import static dev.phalanx.ecs.model.Expect.require;
import static dev.phalanx.ecs.model.Expect.requireEqual;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The hooks that a world has, and the calls that they are owed, oldest first. */
final class ModelHooks {
    /** {@code serial} tells apart two hooks for the same event. */
    record Hook(Class<?> type, boolean onAdd, int serial) {}

    private record Owed(Hook hook, ModelEntity entity, Object value) {}

    private final List<Hook> hooks = new ArrayList<>();
    private final Deque<Owed> owed = new ArrayDeque<>();
    private final Set<List<Object>> lostWhileOwed = new HashSet<>();

    boolean any() {
        return !hooks.isEmpty();
    }

    boolean concern(Class<?> type) {
        return hooks.stream().anyMatch(hook -> hook.type == type);
    }

    /** Makes a call the next. A restore promises no order, but that all removals come before the additions. */
    void bringForward(Hook hook, long id) {
        Owed call = owed.stream()
                .filter(due -> due.hook.equals(hook) && due.entity.id == id)
                .findFirst()
                .orElseThrow(() -> new AssertionError(hook + " is owed no call for " + id));
        require(!hook.onAdd || owed.element().hook.onAdd, "an addition comes before a removal", call);
        owed.remove(call);
        owed.addFirst(call);
    }

    boolean isAnyOwed() {
        return !owed.isEmpty();
    }

    void add(Hook hook) {
        hooks.add(hook);
    }

    void remove(Hook hook) {
        hooks.remove(hook);
        owed.removeIf(call -> call.hook.equals(hook));
    }

    void note(ModelEntity entity, Map<Class<?>, Object> components, boolean added) {
        if (!added && isAnyOwed()) {
            components.keySet().forEach(type -> lostWhileOwed.add(List.of(entity, type)));
        }
        for (Hook hook : hooks) {
            Object value = components.get(hook.type);
            if (value != null && hook.onAdd == added) {
                owed.add(new Owed(hook, entity, value));
            }
        }
    }

    /** Checks that this call is the next that is owed, and returns its entity. */
    ModelEntity called(Hook hook, long id, Object value) {
        Owed call = owed.remove();
        requireEqual(List.of(hook, id), List.of(call.hook, call.entity.id), "the next call", "a hook");

        // An added record is given as it is by now, so that the hook sees what a template's init made of it.
        boolean mayBeWritten = hook.onAdd && hook.type.isRecord();
        Object present = call.entity.components.get(hook.type);
        if (mayBeWritten && !lostWhileOwed.contains(List.of(call.entity, hook.type))) {
            requireEqual(value, present, "the value", call);
        } else if (!mayBeWritten || !value.equals(present)) {
            requireEqual(value, call.value, "the value", call);
        }
        if (owed.isEmpty()) {
            lostWhileOwed.clear();
        }
        return call.entity;
    }

    @Override
    public String toString() {
        return owed.toString();
    }
}
