package dev.phalanx.input;

/** The devices as this frame shows them. */
final class FrameView implements View {
    private final Receivers receivers;
    private final PointerState pointer = new PointerState();
    private int plugged;

    FrameView(Receivers receivers) {
        this.receivers = receivers;
    }

    void advance(PointerState livePointer, int livePlugged) {
        receivers.frame.advance();
        pointer.set(livePointer);
        plugged = livePlugged;
    }

    @Override
    public Readout readoutOf(long holder) {
        Receiver receiver = receivers.find(holder);
        return receiver == null ? Readout.EMPTY : receiver.listener.frames.readout;
    }

    @Override
    public Readout controls() {
        return receivers.raw.frames.readout;
    }

    @Override
    public PointerState pointer() {
        return pointer;
    }

    @Override
    public int plugged() {
        return plugged;
    }
}
