package dev.phalanx.input;

/** What one of the two periods shows. */
interface View {
    /** What the receiver on this very entity reads. Its actions may be older or fewer than the component's. */
    Readout readoutOf(long holder);

    /** Every key and button, by its name in files. */
    Readout controls();

    PointerState pointer();

    /** A bit for the index of each gamepad that is plugged in. */
    int plugged();
}
