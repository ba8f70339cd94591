package dev.phalanx.ecs.internal.schedule;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.context.DeferredCallQueue;
import dev.phalanx.ecs.internal.context.ExecutionContext;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.EditorPart;
import dev.phalanx.ecs.internal.edit.HookRunner;
import dev.phalanx.ecs.internal.edit.Placeholders;
import dev.phalanx.ecs.internal.spawn.SpawnLayout;
import dev.phalanx.ecs.internal.spawn.TemplateSpawner;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks commands as they are given, keeps them with the execution context that gave them, and carries them out. */
public final class CommandQueue extends EditorPart {
    private final Placeholders placeholders = editor.placeholders;

    // The number of a switch is 1 for on and 0 for off. That of a flag is negative to clear it.
    public final DeferredCall spawn =
            (placeholder, number, value) -> placeholders.fill(placeholder, spawnNow(value, false));
    public final DeferredCall spawnLocal =
            (placeholder, number, value) -> placeholders.fill(placeholder, spawnNow(value, true));
    public final DeferredCall set = ifAlive((entity, number, value) ->
            editor.set(entity, store.components.of(TemplateSpawner.classOf(value)), placeholders.resolveIn(value)));
    public final DeferredCall setAs = ifAlive((entity, number, typed) -> editor.set(
            entity, store.components.of(((Typed) typed).type()), placeholders.resolveIn(((Typed) typed).value())));
    public final DeferredCall remove =
            ifAlive((entity, number, type) -> editor.remove(entity, store.components.of((Class<?>) type)));
    public final DeferredCall destroy = ifAlive((entity, number, value) -> editor.destroyer.destroy(entity));
    public final DeferredCall touch = ifAlive((entity, number, value) -> editor.touch(entity));
    public final DeferredCall setTag = ifAlive((entity, on, tag) -> editor.bits.setTag(entity, (String) tag, on != 0));
    public final DeferredCall setFlag =
            ifAlive((entity, flag, value) -> editor.bits.setFlag(entity, Math.abs((int) flag), flag > 0));
    public final DeferredCall setState = ifAlive((entity, state, value) -> editor.bits.setState(entity, (int) state));
    public final DeferredCall setName =
            ifAlive((entity, on, name) -> editor.tree.setName(entity, on != 0 ? (String) name : null));
    public final DeferredCall setDetached = ifAlive((entity, on, value) -> editor.tree.setDetached(entity, on != 0));
    public final DeferredCall setParent = ifAlive((entity, parent, value) -> {
        if (parent == Entity.NONE || store.isAlive(placeholders.resolve(parent))) {
            editor.tree.setParent(entity, placeholders.resolve(parent));
        }
    });

    private final TemplateSpawner spawning;
    private final EventSender sender;
    private boolean applying;

    /** A component with the type that it is held under. */
    public record Typed(Class<?> type, Object value) {}

    public CommandQueue(Editor editor, TemplateSpawner spawning, EventSender sender) {
        super(editor);
        this.sender = sender;
        this.spawning = spawning;
    }

    public long spawn(DeferredCall call, Object value) {
        guard.requireOpen();
        guard.requireNotRestoring("a command");
        long placeholder = placeholders.issue();
        editor.contexts.current().commands.add(call, placeholder, 0, value);
        return placeholder;
    }

    public void add(DeferredCall call, long entity, long number, Object value) {
        guard.requireNotRestoring("a command");
        editor.contexts.current().commands.add(call, requireKnown(entity), number, value);
    }

    public long requireKnown(long entity) {
        return placeholders.requireKnown(entity);
    }

    /** A copy that the caller's later writes to a vector cannot reach. One that could not be stored is refused now. */
    public Object copy(Object component) {
        Object copy = ComponentLayout.of(TemplateSpawner.classOf(component)).copyOf(component);
        placeholders.requireKnownIn(copy);
        return copy;
    }

    public Object[] copyAll(Object[] components) {
        Object[] copies = new Object[components.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = copy(components[i]);
            for (int earlier = 0; earlier < i; earlier++) {
                if (TemplateSpawner.classOf(copies[earlier]) == TemplateSpawner.classOf(copies[i])) {
                    throw SpawnLayout.twoOfAType(
                            TemplateSpawner.classOf(copies[i]).getSimpleName());
                }
            }
        }
        return copies;
    }

    /** Carries out a context's commands and those that they cause. Returns the first failure so far. */
    @Nullable
    Throwable apply(ExecutionContext context, @Nullable Throwable earlier) {
        DeferredCallQueue calls = editor.contexts.root.commands;
        if (context != editor.contexts.root) {
            context.commands.moveTo(calls);
        }
        if (applying || calls.isEmpty()) {
            return applying ? earlier : sender.sendDelayed(earlier);
        }
        Throwable failure = earlier;
        applying = true;
        for (long left = calls.size() + HookRunner.budget(store); left > 0 && !calls.isEmpty(); left--) {
            failure = applyNext(calls, failure);
        }
        applying = false;
        failure = sender.sendDelayed(failure);
        if (!calls.isEmpty()) {
            calls.clear();
            return Failures.add(
                    failure,
                    new IllegalStateException("commands and hooks keep causing each other: after "
                            + HookRunner.CHAIN_LIMIT + " commands the rest are dropped; give the chain an end"));
        }
        return failure;
    }

    /** Comes when all contexts' commands have been carried out. */
    void expirePlaceholders() {
        if (!applying) {
            placeholders.expire();
        }
    }

    public void trim() {
        placeholders.trim();
    }

    private @Nullable Throwable applyNext(DeferredCallQueue calls, @Nullable Throwable earlier) {
        // Held, so that a hook which throws cannot keep a spawn's id from its placeholder.
        hooks.hold();
        Throwable failure = earlier;
        try {
            calls.runNext();
        } catch (Throwable e) {
            failure = Failures.add(failure, e);
        }
        try {
            hooks.release();
        } catch (Throwable e) {
            failure = Failures.add(failure, e);
        }
        return failure;
    }

    private long spawnNow(Object value, boolean local) {
        if (value instanceof Template template) {
            return local ? spawning.spawn(template, true) : spawning.spawn(template);
        }
        Object[] components = (Object[]) value;
        Arrays.setAll(components, i -> placeholders.resolveIn(components[i]));
        return spawning.spawn(components, local);
    }

    private DeferredCall ifAlive(DeferredCall edit) {
        return (given, number, value) -> {
            long entity = placeholders.resolve(given);
            if (store.isAlive(entity)) {
                edit.run(entity, number, value);
            }
        };
    }
}
