package dev.phalanx.input.internal.pipeline;

import dev.phalanx.input.internal.binding.ActionValues;
import dev.phalanx.input.internal.route.InputPeriod;
import dev.phalanx.input.internal.route.PointerState;
import dev.phalanx.input.internal.route.ReceiverRegistry;
import dev.phalanx.input.internal.route.ReceiverState;

/** What the devices give the present frame, or fixed step. Frames read this, and steps a {@link StepInputView}. */
public sealed class InputView permits StepInputView {
    public final PointerState pointer = new PointerState();

    /** A bit for the number of each gamepad that is plugged in. */
    public int plugged;

    final ReceiverRegistry receivers;
    private final InputPeriod period;

    InputView(ReceiverRegistry receivers, InputPeriod period) {
        this.receivers = receivers;
        this.period = period;
    }

    void advance(PointerState livePointer, int livePlugged) {
        period.advance();
        pointer.set(livePointer);
        plugged = livePlugged;
    }

    /** What the receiver on this very entity reads. Its actions may be older or fewer than the component's. */
    public ActionValues valuesOf(long holder) {
        ReceiverState receiver = receivers.find(holder);
        return receiver == null ? ActionValues.EMPTY : receiver.evaluator.valuesIn(period);
    }

    /** Every key and button, by its name in files. */
    public ActionValues controls() {
        return receivers.raw.valuesIn(period);
    }
}
