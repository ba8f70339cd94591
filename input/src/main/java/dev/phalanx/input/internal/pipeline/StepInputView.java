package dev.phalanx.input.internal.pipeline;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.device.InputEventSender;
import dev.phalanx.input.internal.replay.RecordedStep;
import dev.phalanx.input.internal.replay.RecordingPlayer;
import dev.phalanx.input.internal.replay.StepRecorder;
import dev.phalanx.input.internal.route.DrivenInputs;
import dev.phalanx.input.internal.route.EvaluatorGroup;
import dev.phalanx.input.internal.route.PointerState;
import dev.phalanx.input.internal.route.PressRouter;
import dev.phalanx.input.internal.route.ReceiverRegistry;
import dev.phalanx.input.internal.route.ReceiverState;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What this fixed step shows: a driven value, else a recording's, else the devices', unless the step is a rerun. */
public final class StepInputView extends InputView {
    private final World world;
    private final DrivenInputs drivenInputs;
    private final InputEventSender sender;
    private final BiConsumer<Long, ActionValues> handBack = this::handBack;
    private Supply supply = Supply.DEVICES;

    private @Nullable StepRecorder recorder;

    /** The last one that a step has asked, and one that takes over at the next live step. */
    private RecordingPlayer player = new RecordingPlayer(List.of());

    private @Nullable RecordingPlayer nextPlayer;

    private enum Supply {
        DEVICES,
        RECORDING,
        NOTHING
    }

    StepInputView(World world, ReceiverRegistry receivers, DrivenInputs drivenInputs, InputEventSender sender) {
        super(receivers, receivers.step);
        this.world = world;
        this.drivenInputs = drivenInputs;
        this.sender = sender;
    }

    public StepRecorder record() {
        if (activeRecorder() != null) {
            throw new IllegalStateException("this input is being recorded already; stop that recording first");
        }
        recorder = new StepRecorder(world, drivenInputs);
        return recorder;
    }

    public void replay(List<RecordedStep> steps) {
        stopReplay();
        nextPlayer = new RecordingPlayer(steps);
        drivenInputs.forget(entity -> true);
    }

    public void stopReplay() {
        nextPlayer = null;
        player.endBefore(nextStep());
    }

    /** Whether the next step will get a recording's input. */
    public boolean isReplaying() {
        return upcomingPlayer().stepFor(nextStep(), false) != null;
    }

    /** A step that has run before gets no live input, and leaves that as it is. */
    void begin(boolean rerun, PointerState livePointer, int livePlugged) {
        long number = world.time().stepCount();
        StepRecorder active = activeRecorder();
        if (active != null) {
            active.completeStep();
        }
        RecordedStep recorded = rerun ? player.stepFor(number, true) : takeRecorded();
        drivenInputs.advance(rerun, recorded != null, handBack);
        List<Object> events = List.of();
        if (!rerun) {
            advance(livePointer, livePlugged);
            events = sender.takeForStep();
        }
        supply = recorded != null ? Supply.RECORDING : rerun ? Supply.NOTHING : Supply.DEVICES;
        if (recorded != null) {
            player.show(number);
            pointer.set(recorded.pointer(), recorded.target());
            plugged = recorded.plugged();
            events = recorded.events();
        }
        for (int i = 0; i < events.size(); i++) {
            world.extensions().events().sendToFixed(events.get(i));
        }
        active = activeRecorder();
        if (active != null && recorded != null) {
            active.beginStep(
                    number, recorded, player.cursor.devices.groupValues(), player.cursor.driven.groupValues(), rerun);
        } else if (active != null) {
            RecordedStep step = RecordedStep.of(controls().copy(), pointer, plugged, events);
            active.beginStep(number, step, rerun ? List.of() : active.valuesOf(receivers), List.of(), rerun);
        }
    }

    /** What the devices, or the recording in their place, give a receiver in the running step, or else in the next. */
    public ActionValues sample(long holder) {
        if (world.time().phase() == Phase.FIXED) {
            return supply == Supply.RECORDING ? player.deviceValuesOf(holder) : suppliedTo(holder);
        }
        if (isReplaying()) {
            return upcomingPlayer().valuesIn(nextStep(), holder);
        }
        ReceiverState receiver = receivers.find(holder);
        return receiver == null ? ActionValues.EMPTY : receiver.evaluator.steps.preview();
    }

    /** Consumes a press that this step shows. */
    void consume(long holder, String action, PressRouter router) {
        if (drivenInputs.valuesOf(holder) != null) {
            return;
        }
        StepRecorder active = activeRecorder();
        if (supply == Supply.RECORDING) {
            if (player.consume(holder, action) && active != null) {
                active.consumed(player.cursor.devices.groupValues());
            }
            return;
        }
        router.consume(holder, action, false, true);
        if (active != null) {
            active.consumed(active.valuesOf(receivers));
        }
    }

    @Override
    public ActionValues valuesOf(long holder) {
        ActionValues driven = drivenInputs.valuesOf(holder);
        return driven != null ? driven : suppliedTo(holder);
    }

    @Override
    public ActionValues controls() {
        return switch (supply) {
            case DEVICES -> super.controls();
            case RECORDING -> player.shown.controls();
            case NOTHING -> ActionValues.EMPTY;
        };
    }

    private ActionValues suppliedTo(long holder) {
        if (supply == Supply.DEVICES) {
            return super.valuesOf(holder);
        }
        return supply == Supply.RECORDING ? player.valuesOf(holder) : ActionValues.EMPTY;
    }

    private long nextStep() {
        return world.time().stepCount() + (world.time().phase() == Phase.FIXED ? 1 : 0);
    }

    private RecordingPlayer upcomingPlayer() {
        return nextPlayer != null ? nextPlayer : player;
    }

    /** The recorded step for the live one that begins, or null. At a recording's end, the devices take over. */
    private @Nullable RecordedStep takeRecorded() {
        RecordingPlayer before = player;
        player = upcomingPlayer();
        nextPlayer = null;
        RecordedStep recorded = player.stepFor(world.time().stepCount(), false);
        if (recorded == null && before.finish()) {
            receivers.raw.steps.takeOverFrom(before.shown.controls());
            for (EvaluatorGroup group : receivers.groups) {
                group.evaluators.forEach(evaluator -> evaluator.steps.takeOverFrom(ActionValues.EMPTY));
            }
            before.forEach((entity, last) -> {
                if (last.hasButtonDown()) {
                    handBack(entity, last);
                }
            });
        }
        return recorded;
    }

    private void handBack(long entity, ActionValues last) {
        ReceiverState receiver = receivers.find(entity);
        if (receiver != null) {
            receivers.isolate(receiver).steps.takeOverFrom(last);
        }
    }

    private @Nullable StepRecorder activeRecorder() {
        recorder = recorder != null && !recorder.stopped ? recorder : null;
        return recorder;
    }
}
