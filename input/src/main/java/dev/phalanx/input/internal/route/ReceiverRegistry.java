package dev.phalanx.input.internal.route;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.internal.binding.BindingOverrides;
import dev.phalanx.input.internal.binding.CompiledBindings;
import dev.phalanx.scene.Scene;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows the world's {@link InputReceiver}s through a watch, and gives each an evaluator. */
public final class ReceiverRegistry {
    public final InputPeriod frame = new InputPeriod(1);
    public final InputPeriod step = new InputPeriod(2);
    public final List<EvaluatorGroup> groups = new ArrayList<>();

    /** Gets every key and button, whoever captures or consumes. */
    public final ActionEvaluator raw = new ActionEvaluator(CompiledBindings.RAW, frame, step);

    /** The evaluators that may have gained or lost a control that is down. The router empties it. */
    final List<ActionEvaluator> changed = new ArrayList<>();

    private final World world;
    private final SceneFinder scenes;
    private final BindingOverrides overrides;
    private final BiFunction<Bindings, BindingOverrides, CompiledBindings> compiler;
    private final Mapper<InputReceiver> components;
    private final Watch watch;
    private final LongConsumer refresh = this::refresh;
    private final Long2ObjectMap<ReceiverState> byEntity = new Long2ObjectOpenHashMap<>();
    private final Map<Bindings, EvaluatorGroup> byBindings = new HashMap<>();

    /** Detached receivers that still have a release to show. The watch reports nothing more of them. */
    private final List<ReceiverState> releasing = new ArrayList<>();

    /** Shared evaluators that were too busy for a new receiver. They are merged with their equals when at rest. */
    private final ArrayDeque<ActionEvaluator> unmerged = new ArrayDeque<>();

    private final Predicate<ReceiverState> hasReleased = this::dropIfReleased;
    private int overridesSeen;

    public ReceiverRegistry(
            World world,
            SceneFinder scenes,
            BindingOverrides overrides,
            BiFunction<Bindings, BindingOverrides, CompiledBindings> compiler) {
        this.world = world;
        this.scenes = scenes;
        this.overrides = overrides;
        this.compiler = compiler;
        components = world.mapper(InputReceiver.class);
        watch = world.watch(Aspect.all(InputReceiver.class)).changesOf(InputReceiver.class);
    }

    public @Nullable ReceiverState find(long entity) {
        return byEntity.get(entity);
    }

    /** The entity whose receiver serves this one: itself, an ancestor or the stage; or {@link Entity#NONE}. */
    public long holderOf(long entity) {
        long at = entity;
        while (!components.has(at)) {
            at = world.parent(at);
            if (at == Entity.NONE) {
                Scene scene = scenes.find();
                return scene != null && components.has(scene.stage().id())
                        ? scene.stage().id()
                        : Entity.NONE;
            }
        }
        return at;
    }

    /** Takes in what has happened to the components and the overrides. */
    void update() {
        if (overridesSeen != overrides.version()) {
            overridesSeen = overrides.version();
            groups.forEach(this::recompile);
        }
        if (!unmerged.isEmpty()) {
            merge(unmerged.remove());
        }
        if (!releasing.isEmpty()) {
            releasing.removeIf(hasReleased);
        }
        if (!watch.removed().isEmpty()
                || !watch.changed().isEmpty()
                || !watch.added().isEmpty()) {
            watch.removed().forEach(refresh);
            watch.changed().forEach(refresh);
            watch.added().forEach(refresh);
            watch.clear();
            frame.dropDiscarded(byEntity.size());
            step.dropDiscarded(byEntity.size());
            // They can come faster than they are looked at.
            if (unmerged.size() > 2 * byEntity.size()) {
                unmerged.removeIf(evaluator -> evaluator.members.isEmpty());
            }
        }
    }

    /** Gives a receiver an evaluator of its own, so that it can be treated unlike its equals. */
    public ActionEvaluator isolate(ReceiverState receiver) {
        ActionEvaluator shared = receiver.evaluator;
        if (shared.soleMember == null) {
            EvaluatorGroup group = groupOf(receiver.settings.bindings());
            if (shared.members.size() > 1) {
                shared.remove(receiver);
                ActionEvaluator own = new ActionEvaluator(shared);
                own.add(receiver);
                ListMember.add(group.evaluators, own);
                changed.add(own);
            } else {
                group.shareable.remove(shared.sources, shared);
            }
            receiver.evaluator.soleMember = receiver;
        }
        return receiver.evaluator;
    }

    private void refresh(long entity) {
        ReceiverState receiver = byEntity.get(entity);
        InputReceiver settings = components.find(entity);
        if (settings == null) {
            if (receiver != null) {
                drop(receiver);
            }
        } else if (receiver == null) {
            if (world.isAttached(entity)) {
                add(entity, settings);
            }
        } else if (receiver.attached != world.isAttached(entity) || !receiver.settings.equals(settings)) {
            change(receiver, settings, world.isAttached(entity));
        }
    }

    private void add(long entity, InputReceiver settings) {
        EvaluatorGroup group = groupOf(settings.bindings());
        int sources = ReceiverState.sourcesOf(settings, true);
        boolean positional = ReceiverState.dependsOnPosition(settings);
        ActionEvaluator evaluator = positional ? null : group.shareable.get(sources);
        if (evaluator == null || !evaluator.isBlank()) {
            if (evaluator != null) {
                unmerged.add(evaluator);
            }
            evaluator = new ActionEvaluator(group.compiled, frame, step);
            evaluator.sources = sources;
            ListMember.add(group.evaluators, evaluator);
            changed.add(evaluator);
        }
        ReceiverState receiver = new ReceiverState(entity, settings, evaluator);
        evaluator.add(receiver);
        byEntity.put(entity, receiver);
        if (positional) {
            evaluator.soleMember = receiver;
        } else {
            group.shareable.put(sources, evaluator);
        }
    }

    private void merge(ActionEvaluator evaluator) {
        if (evaluator.members.isEmpty() || evaluator.soleMember != null) {
            return;
        }
        EvaluatorGroup group = groupOf(evaluator.members.get(0).settings.bindings());
        ActionEvaluator open = group.shareable.get(evaluator.sources);
        if (open == null) {
            group.shareable.put(evaluator.sources, evaluator);
        } else if (open.isAtRest() && evaluator.isAtRest()) {
            boolean smaller = evaluator.members.size() < open.members.size();
            ActionEvaluator leaving = smaller ? evaluator : open;
            ActionEvaluator staying = smaller ? open : evaluator;
            leaving.members.forEach(staying::add);
            leaving.members.clear();
            retire(leaving, group.bindings);
            group.shareable.put(staying.sources, staying);
        } else {
            unmerged.add(evaluator);
        }
    }

    private void change(ReceiverState receiver, InputReceiver settings, boolean attached) {
        if (receiver.evaluator.isBlank() && (!attached || !ReceiverState.dependsOnPosition(settings))) {
            drop(receiver);
            refresh(receiver.entity);
            return;
        }
        ActionEvaluator evaluator = isolate(receiver);
        if (!settings.bindings().equals(receiver.settings.bindings())) {
            leaveGroup(evaluator, receiver.settings.bindings());
            EvaluatorGroup group = groupOf(settings.bindings());
            ListMember.add(group.evaluators, evaluator);
            evaluator.changeBindings(group.compiled);
        }
        if (receiver.attached && !attached) {
            releasing.add(receiver);
        }
        receiver.settings = settings;
        receiver.attached = attached;
        evaluator.sources = ReceiverState.sourcesOf(settings, attached);
        changed.add(evaluator);
    }

    @SuppressWarnings("ReferenceEquality") // the entity may have come back with another ReceiverState
    private boolean dropIfReleased(ReceiverState receiver) {
        if (receiver.attached || byEntity.get(receiver.entity) != receiver) {
            return true;
        }
        boolean released = !components.has(receiver.entity) || receiver.evaluator.isBlank();
        if (released) {
            drop(receiver);
        }
        return released;
    }

    private void drop(ReceiverState receiver) {
        byEntity.remove(receiver.entity);
        ActionEvaluator evaluator = receiver.evaluator;
        evaluator.remove(receiver);
        if (evaluator.members.isEmpty()) {
            retire(evaluator, receiver.settings.bindings());
        }
    }

    private void retire(ActionEvaluator evaluator, Bindings bindings) {
        leaveGroup(evaluator, bindings);
        // With no source, the router takes back a press that it had alone.
        evaluator.sources = 0;
        changed.add(evaluator);
        evaluator.discard();
    }

    private EvaluatorGroup groupOf(Bindings bindings) {
        EvaluatorGroup group = byBindings.get(bindings);
        if (group == null) {
            group = new EvaluatorGroup(bindings, compiler.apply(bindings, overrides));
            ListMember.add(groups, group);
            byBindings.put(bindings, group);
        }
        return group;
    }

    private void leaveGroup(ActionEvaluator evaluator, Bindings bindings) {
        EvaluatorGroup group = groupOf(bindings);
        ListMember.remove(group.evaluators, evaluator);
        group.shareable.remove(evaluator.sources, evaluator);
        if (group.evaluators.isEmpty()) {
            byBindings.remove(bindings);
            ListMember.remove(groups, group);
        }
    }

    private void recompile(EvaluatorGroup group) {
        CompiledBindings compiled = compiler.apply(group.bindings, overrides);
        if (!compiled.actions.equals(group.compiled.actions)) {
            group.compiled = compiled;
            group.evaluators.forEach(evaluator -> evaluator.changeBindings(compiled));
            changed.addAll(group.evaluators);
        }
    }
}
