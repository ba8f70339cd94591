package dev.phalanx.input.internal.pipeline;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.internal.binding.BindingOverrides;
import dev.phalanx.input.internal.binding.CompiledBindings;
import dev.phalanx.input.internal.device.DeviceEventQueue;
import dev.phalanx.input.internal.device.DeviceTracker;
import dev.phalanx.input.internal.device.InputEventSender;
import dev.phalanx.input.internal.device.PointerTracker;
import dev.phalanx.input.internal.device.SourceEntities;
import dev.phalanx.input.internal.route.CaptureStack;
import dev.phalanx.input.internal.route.DrivenInputs;
import dev.phalanx.input.internal.route.PressRouter;
import dev.phalanx.input.internal.route.ReceiverRegistry;
import dev.phalanx.input.internal.route.SceneFinder;
import dev.phalanx.input.internal.route.SourceDistances;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins the parts, and processes the queued events when a frame or a fixed step begins. A key press goes from the
 * {@link DeviceEventQueue} to the {@link DeviceTracker} and the {@link PressRouter}, which picks {@code
 * ActionEvaluator}s. Their {@code ActionAccumulator}s work out the {@code ActionValues} that an {@link InputView}
 * shows.
 */
public final class InputPipeline {
    public final SourceEntities sources;
    public final DeviceEventQueue queue = new DeviceEventQueue();
    public final BindingOverrides overrides = new BindingOverrides();
    public final ReceiverRegistry receivers;
    public final CaptureStack captures;
    public final DrivenInputs drivenInputs;
    public final PointerTracker pointer;
    public final SourceDistances distances;
    public final PressRouter router;
    public final DeviceTracker devices;
    public final StepInputView step;

    private final Time time;
    private final InputView frame;
    private final SceneFinder scenes;
    private final Runnable beforeEvents;
    private final ArrayDeque<Trigger> triggers = new ArrayDeque<>();
    private InputView latest;
    private boolean inFrame;
    private boolean processing;

    /** Brings back the captures and triggers that a restore has dropped, if it turns out to be a rollback's. */
    private @Nullable Runnable afterRollbackRestore;

    private record Trigger(long holder, String action) {}

    /** {@code beforeEvents} runs each time that events are processed, and may still change receivers. */
    public InputPipeline(
            World world,
            int gamepads,
            BiFunction<Bindings, BindingOverrides, CompiledBindings> compiler,
            Runnable beforeEvents) {
        this.beforeEvents = beforeEvents;
        time = world.time();
        scenes = new SceneFinder(world);
        InputEventSender sender = new InputEventSender(world.extensions(), scenes);
        sources = new SourceEntities(world, gamepads);
        receivers = new ReceiverRegistry(world, scenes, overrides, compiler);
        captures = new CaptureStack(world, receivers);
        drivenInputs = new DrivenInputs(world);
        pointer = new PointerTracker(sender);
        distances = new SourceDistances(world, pointer.state);
        router = new PressRouter(receivers, captures, distances, drivenInputs);
        devices = new DeviceTracker(sources.count(), router, sender, pointer);
        frame = new InputView(receivers, receivers.frame);
        step = new StepInputView(world, receivers, drivenInputs, sender);
        latest = frame;
        world.extensions().onPhaseStart(Phase.INPUT, this::beginFrame);
        world.extensions().onPhaseStart(Phase.FIXED, this::beginStep);
        world.extensions().onPhaseStart(Phase.UPDATE, () -> inFrame = false);
        world.extensions().addFollower(new WorldListener() {
            @Override
            public void restored() {
                forget(entity -> !world.isAlive(entity));
            }

            @Override
            public void loaded() {
                forget(entity -> !Entity.isLocal(entity));
            }
        });
    }

    /** What the caller reads. */
    public InputView view() {
        Phase phase = time.phase();
        return phase == null ? latest : phase == Phase.FIXED ? step : frame;
    }

    /** Hides a press that the caller reads from every receiver. */
    public void consume(long holder, String action) {
        if (view() instanceof StepInputView) {
            step.consume(holder, action, router);
        } else {
            router.consume(holder, action, true, time.phase() == Phase.INPUT);
        }
    }

    public void trigger(long holder, String action) {
        // The first run of this step has done it.
        if (!time.isReplay()) {
            triggers.add(new Trigger(holder, action));
        }
    }

    /** Routes all that waits. Neither period shows it until it advances. */
    public void processEvents(boolean refreshPointer) {
        if (processing) {
            return;
        }
        processing = true;
        afterRollbackRestore = null;
        try {
            beforeEvents.run();
            scenes.find();
            router.paused = time.speed() == 0;
            router.review();
            devices.applySettings();
            if (refreshPointer) {
                pointer.refresh();
            }
            while (!triggers.isEmpty()) {
                Trigger trigger = triggers.remove();
                router.trigger(trigger.holder(), trigger.action());
            }
            queue.drainTo(devices);
        } finally {
            processing = false;
        }
    }

    /** Drops what has been asked for ids that may now come to mean other entities. */
    private void forget(LongPredicate entities) {
        drivenInputs.forget(entities);
        Runnable undoCaptures = captures.forget(entities);
        List<Trigger> before = List.copyOf(triggers);
        triggers.removeIf(trigger -> entities.test(trigger.holder()));
        afterRollbackRestore = () -> {
            undoCaptures.run();
            triggers.clear();
            triggers.addAll(before);
        };
    }

    private void beginFrame() {
        inFrame = true;
        processEvents(true);
        frame.advance(pointer.state, devices.plugged);
        latest = frame;
    }

    private void beginStep() {
        if (!time.isReplay()) {
            processEvents(!inFrame);
        } else if (afterRollbackRestore != null) {
            // The steps that run again will make the same entities.
            afterRollbackRestore.run();
            afterRollbackRestore = null;
        }
        step.begin(time.isReplay(), pointer.state, devices.plugged);
        latest = step;
    }
}
