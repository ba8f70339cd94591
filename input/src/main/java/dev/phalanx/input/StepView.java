package dev.phalanx.input;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What this fixed step shows: a driven value, else a recording's, else the devices', unless the step is a rerun. */
final class StepView implements View {
    private final World world;
    private final Receivers receivers;
    private final Drivers drivers;
    private final Announcer announcer;
    private final PointerState pointer = new PointerState();
    private final BiConsumer<Long, Readout> handBack = this::handBack;
    private int plugged;
    private Supply supply = Supply.DEVICES;

    private @Nullable Recorder recorder;

    /** The last one that a step has asked, and one that takes over at the next live step. */
    private Playback playback = new Playback(List.of());

    private @Nullable Playback nextPlayback;

    private enum Supply {
        DEVICES,
        RECORDING,
        NOTHING
    }

    StepView(World world, Receivers receivers, Drivers drivers, Announcer announcer) {
        this.world = world;
        this.receivers = receivers;
        this.drivers = drivers;
        this.announcer = announcer;
    }

    Recording record() {
        if (activeRecorder() != null) {
            throw new IllegalStateException("this input is being recorded already; stop that recording first");
        }
        recorder = new Recorder(world, drivers);
        return recorder.recording;
    }

    void replay(Recording recording) {
        if (recording.fixedStep != world.time().fixedStep()) {
            throw new IllegalArgumentException("the recording has steps of " + recording.fixedStep
                    + " s, but this world's take " + world.time().fixedStep() + " s");
        }
        List<RecordedStep> steps = recording.snapshot();
        stopReplay();
        nextPlayback = new Playback(steps);
        drivers.forget(entity -> true);
    }

    void stopReplay() {
        nextPlayback = null;
        playback.endBefore(nextStep());
    }

    /** Whether the next step will get a recording's input. */
    boolean isReplaying() {
        return nextRecorded() != null;
    }

    /** Begins a step that has run before. It gets no live input, and leaves that as it is. */
    void beginRerun() {
        completeRecordedStep();
        RecordedStep recorded = playback.stepFor(world.time().stepCount(), true);
        drivers.advance(true, recorded != null, handBack);
        if (recorded != null) {
            show(recorded);
        } else {
            supply = Supply.NOTHING;
        }
        Recorder active = activeRecorder();
        if (active != null && recorded != null) {
            recordReplayed(active, true);
        } else if (active != null) {
            active.beginStep(world.time().stepCount(), describe(Readout.EMPTY, List.of()), List.of(), List.of(), true);
        }
    }

    void begin(PointerState livePointer, int livePlugged) {
        completeRecordedStep();
        RecordedStep recorded = takeRecorded();
        drivers.advance(false, recorded != null, handBack);
        receivers.step.advance();
        List<Object> events = announcer.takeForStep();
        if (recorded != null) {
            show(recorded);
        } else {
            supply = Supply.DEVICES;
            pointer.set(livePointer);
            plugged = livePlugged;
            send(events);
        }
        Recorder active = activeRecorder();
        if (active != null && recorded != null) {
            recordReplayed(active, false);
        } else if (active != null) {
            RecordedStep step = describe(controls().copy(), events);
            active.beginStep(world.time().stepCount(), step, active.viewOf(receivers), List.of(), false);
        }
    }

    /** What the devices, or the recording in their place, give a receiver in the running step, or else in the next. */
    Readout sample(long holder) {
        if (world.time().phase() == Phase.FIXED) {
            return supply == Supply.RECORDING ? playback.devicesOf(holder) : suppliedTo(holder);
        }
        if (nextRecorded() != null) {
            return upcomingPlayback().readoutIn(nextStep(), holder);
        }
        Receiver receiver = receivers.find(holder);
        return receiver == null ? Readout.EMPTY : receiver.listener.steps.preview();
    }

    /** Consumes a press that this step shows. */
    void consume(long holder, String action, Router router) {
        if (drivers.readoutOf(holder) != null) {
            return;
        }
        Recorder active = activeRecorder();
        if (supply == Supply.RECORDING) {
            if (playback.consume(holder, action) && active != null) {
                active.consumed(playback.head().devices.readings());
            }
            return;
        }
        router.consume(Objects.requireNonNull(receivers.find(holder)).listener, action, false, true);
        if (active != null) {
            active.consumed(active.viewOf(receivers));
        }
    }

    @Override
    public Readout readoutOf(long holder) {
        Readout driven = drivers.readoutOf(holder);
        return driven != null ? driven : suppliedTo(holder);
    }

    @Override
    public Readout controls() {
        return switch (supply) {
            case DEVICES -> receivers.raw.steps.readout;
            case RECORDING -> playback.shown().controls();
            case NOTHING -> Readout.EMPTY;
        };
    }

    @Override
    public PointerState pointer() {
        return pointer;
    }

    @Override
    public int plugged() {
        return plugged;
    }

    private Readout suppliedTo(long holder) {
        if (supply == Supply.DEVICES) {
            Receiver receiver = receivers.find(holder);
            return receiver == null ? Readout.EMPTY : receiver.listener.steps.readout;
        }
        return supply == Supply.RECORDING ? playback.readoutOf(holder) : Readout.EMPTY;
    }

    private long nextStep() {
        return world.time().stepCount() + (world.time().phase() == Phase.FIXED ? 1 : 0);
    }

    private @Nullable RecordedStep nextRecorded() {
        return upcomingPlayback().stepFor(nextStep(), false);
    }

    private Playback upcomingPlayback() {
        return nextPlayback != null ? nextPlayback : playback;
    }

    /** The recorded step for the live one that begins, or null. At a recording's end, the devices take over. */
    private @Nullable RecordedStep takeRecorded() {
        Playback before = playback;
        playback = upcomingPlayback();
        nextPlayback = null;
        RecordedStep recorded = playback.stepFor(world.time().stepCount(), false);
        if (recorded == null && before.finish()) {
            receivers.raw.steps.takeOverFrom(before.shown().controls());
            for (Audience audience : receivers.audiences) {
                audience.listeners.forEach(listener -> listener.steps.takeOverFrom(Readout.EMPTY));
            }
            before.forEach((entity, last) -> {
                if (last.hasButtonDown()) {
                    handBack(entity, last);
                }
            });
        }
        return recorded;
    }

    private void handBack(long entity, Readout last) {
        Receiver receiver = receivers.find(entity);
        if (receiver != null) {
            receivers.isolate(receiver).steps.takeOverFrom(last);
        }
    }

    private void show(RecordedStep step) {
        supply = Supply.RECORDING;
        playback.show(world.time().stepCount());
        pointer.set(step.pointer(), step.target());
        plugged = step.plugged();
        send(step.events());
    }

    private void send(List<Object> events) {
        for (int i = 0; i < events.size(); i++) {
            world.extensions().events().sendToFixed(events.get(i));
        }
    }

    private RecordedStep describe(Readout controls, List<Object> events) {
        return new RecordedStep(
                RecordedStep.SAME_VIEW,
                Roster.Change.NONE,
                controls,
                pointer.position(),
                pointer.target,
                plugged,
                events);
    }

    private void recordReplayed(Recorder active, boolean rerun) {
        PlayHead head = playback.head();
        active.beginStep(
                world.time().stepCount(), playback.shown(), head.devices.readings(), head.driven.readings(), rerun);
    }

    private void completeRecordedStep() {
        Recorder active = activeRecorder();
        if (active != null) {
            active.completeStep();
        }
    }

    private @Nullable Recorder activeRecorder() {
        recorder = recorder != null && recorder.recording.isRecording() ? recorder : null;
        return recorder;
    }
}
