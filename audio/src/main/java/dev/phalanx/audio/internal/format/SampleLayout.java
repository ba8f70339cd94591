package dev.phalanx.audio.internal.format;

/** The shape of a sound. A frame has one sample for each channel, and a loop's end is its first frame left out. */
public record SampleLayout(int channels, int rate, int frames, int loopStart, int loopEnd) {
    /** OpenAL takes at most ten frames for each of the device's, and would play a higher rate too slowly. */
    public static final int HIGHEST_RATE = 384_000;

    /** Two MiB of samples, or about eleven seconds of stereo. */
    private static final int MOST_UNSTREAMED_SAMPLES = 1 << 20;

    public SampleLayout(int channels, int rate, int frames) {
        this(channels, rate, frames, 0, frames);
    }

    static void requirePlayable(int offset, int channels, long rate) {
        if (channels < 1 || channels > 2) {
            throw new BadSound(offset, "it has " + channels + " channels; save it as mono or stereo");
        }
        if (rate < 1 || rate > HIGHEST_RATE) {
            throw new BadSound(offset, "its rate is " + rate + " Hz, but must be from 1 to " + HIGHEST_RATE);
        }
    }

    /** Whether it is decoded piece by piece while it plays. */
    public boolean isStreamed() {
        return (long) frames * channels > MOST_UNSTREAMED_SAMPLES;
    }

    public boolean hasLoopPoints() {
        return loopStart > 0 || loopEnd < frames;
    }

    /** Where a loop is when it has played so many frames. */
    public double wrapped(double position) {
        return position < loopEnd ? position : loopStart + (position - loopStart) % (loopEnd - loopStart);
    }

    /** A loop that runs past the end is cut there, and one that is then empty is left out. */
    SampleLayout withLoop(long start, long end) {
        int cut = (int) Math.min(end, frames);
        return start < cut ? new SampleLayout(channels, rate, frames, (int) start, cut) : this;
    }
}
