package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Call;
import dev.phalanx.ecs.internal.edit.Calls;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Hooks;
import dev.phalanx.ecs.internal.edit.Placeholders;
import dev.phalanx.ecs.internal.edit.Recipe;
import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.Layout;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks commands as they are given, keeps them with the strand of work that gave them, and carries them out. */
final class CommandQueue {
    // The number of a switch is 1 for on and 0 for off. That of a flag is negative to clear it.
    final Call spawn;
    final Call spawnLocal;
    final Call set;
    final Call setAs;
    final Call remove;
    final Call destroy;
    final Call touch;
    final Call setTag;
    final Call setFlag;
    final Call setState;
    final Call setName;
    final Call setParent;
    final Call setDetached;

    private final Editor editor;
    private final Store store;
    private final Spawning spawning;
    private final EventSender sender;
    private final Placeholders placeholders;
    private boolean applying;

    /** A component with the type that it is held under. */
    record Typed(Class<?> type, Object value) {}

    CommandQueue(Editor editor, Spawning spawning, EventSender sender) {
        this.sender = sender;
        this.editor = editor;
        this.spawning = spawning;
        store = editor.store;
        placeholders = editor.placeholders;
        spawn = (placeholder, number, value) -> placeholders.fill(placeholder, spawnNow(value, false));
        spawnLocal = (placeholder, number, value) -> placeholders.fill(placeholder, spawnNow(value, true));
        set = ifAlive((entity, number, value) ->
                editor.set(entity, store.components.of(Spawning.classOf(value)), placeholders.resolveIn(value)));
        setAs = ifAlive((entity, number, typed) -> editor.set(
                entity, store.components.of(((Typed) typed).type()), placeholders.resolveIn(((Typed) typed).value())));
        remove = ifAlive((entity, number, type) -> editor.remove(entity, store.components.of((Class<?>) type)));
        destroy = ifAlive((entity, number, value) -> editor.destroyer.destroy(entity));
        touch = ifAlive((entity, number, value) -> editor.touch(entity));
        setTag = ifAlive((entity, on, tag) -> editor.bits.setTag(entity, (String) tag, on != 0));
        setFlag = ifAlive((entity, flag, value) -> editor.bits.setFlag(entity, Math.abs((int) flag), flag > 0));
        setState = ifAlive((entity, state, value) -> editor.bits.setState(entity, (int) state));
        setName = ifAlive((entity, on, name) -> editor.tree.setName(entity, on != 0 ? (String) name : null));
        setDetached = ifAlive((entity, on, value) -> editor.tree.setDetached(entity, on != 0));
        setParent = ifAlive((entity, parent, value) -> {
            if (parent == Entity.NONE || store.isAlive(placeholders.resolve(parent))) {
                editor.tree.setParent(entity, placeholders.resolve(parent));
            }
        });
    }

    long spawn(Call call, Object value) {
        editor.guard.requireOpen();
        editor.guard.requireNotRestoring("a command");
        long placeholder = placeholders.issue();
        editor.works.current().commands.add(call, placeholder, 0, value);
        return placeholder;
    }

    void add(Call call, long entity, long number, Object value) {
        editor.guard.requireNotRestoring("a command");
        editor.works.current().commands.add(call, requireKnown(entity), number, value);
    }

    long requireKnown(long entity) {
        return placeholders.requireKnown(entity);
    }

    /** A copy that the caller's later writes to a vector cannot reach. One that could not be stored is refused now. */
    Object copy(Object component) {
        Object copy = Layout.of(Spawning.classOf(component)).copyOf(component);
        placeholders.requireKnownIn(copy);
        return copy;
    }

    Object[] copyAll(Object[] components) {
        Object[] copies = new Object[components.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = copy(components[i]);
            for (int earlier = 0; earlier < i; earlier++) {
                if (Spawning.classOf(copies[earlier]) == Spawning.classOf(copies[i])) {
                    throw Recipe.twoOfAType(Spawning.classOf(copies[i]).getSimpleName());
                }
            }
        }
        return copies;
    }

    /** Carries out a strand's commands and those that they cause. Returns the first failure so far. */
    @Nullable
    Throwable apply(Work strand, @Nullable Throwable earlier) {
        Calls calls = editor.works.root.commands;
        if (strand != editor.works.root) {
            strand.commands.moveTo(calls);
        }
        if (applying || calls.isEmpty()) {
            return applying ? earlier : sender.sendDelayed(earlier);
        }
        Throwable failure = earlier;
        applying = true;
        for (long left = calls.size() + Hooks.budget(store); left > 0 && !calls.isEmpty(); left--) {
            failure = applyNext(calls, failure);
        }
        applying = false;
        failure = sender.sendDelayed(failure);
        if (!calls.isEmpty()) {
            calls.clear();
            return Failures.add(
                    failure,
                    new IllegalStateException("commands and hooks keep causing each other: after " + Hooks.CHAIN_LIMIT
                            + " commands the rest are dropped; give the chain an end"));
        }
        return failure;
    }

    /** Comes when all strands' commands have been carried out. */
    void expirePlaceholders() {
        if (!applying) {
            placeholders.expire();
        }
    }

    void trim() {
        placeholders.trim();
    }

    private @Nullable Throwable applyNext(Calls calls, @Nullable Throwable earlier) {
        // Held, so that a hook which throws cannot keep a spawn's id from its placeholder.
        editor.hooks.hold();
        Throwable failure = earlier;
        try {
            calls.runNext();
        } catch (Throwable e) {
            failure = Failures.add(failure, e);
        }
        try {
            editor.hooks.release();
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

    private Call ifAlive(Call edit) {
        return (given, number, value) -> {
            long entity = placeholders.resolve(given);
            if (store.isAlive(entity)) {
                edit.run(entity, number, value);
            }
        };
    }
}
