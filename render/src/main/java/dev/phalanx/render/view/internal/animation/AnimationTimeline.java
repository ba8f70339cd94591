package dev.phalanx.render.view.internal.animation;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.List;

/** Says which frame an animation shows at a time. The cost does not depend on how late that is. */
public final class AnimationTimeline {
    /** Steps and durations are floats, so six steps of 1/60 miss 0.1 by a little. This share of the time makes up. */
    private static final double SLACK = 1 + 2e-7;
    /** Up to here, the rounding of a product is far below a frame's length. */
    private static final double MOST_QUICK_ROUNDS = 1 << 20;

    private static final double[] EVEN = new double[0];

    private List<Integer> frames = List.of();
    /** When each frame of the first pass ends; empty if all last {@link #seconds}. It may have room to spare. */
    private double[] ends = EVEN;
    /** Reused for the ends of each list of durations, so that a step makes no garbage. */
    private double[] sums = EVEN;

    private double seconds;
    private int last;

    /** How long all frames take once. */
    private double pass;

    private boolean pingPong;
    private int passes;

    /** Writes when each frame ends into an array that is long enough. */
    static double[] endsOf(List<Float> durations, double[] ends) {
        double sum = 0;
        for (int i = 0; i < durations.size(); i++) {
            sum += durations.get(i);
            ends[i] = sum;
        }
        return ends;
    }

    public void setEvenFrames(List<Integer> newFrames, double each) {
        set(newFrames, EVEN, each);
    }

    public void setFrames(List<Integer> newFrames, List<Float> durations) {
        sums = DoubleArrays.grow(sums, durations.size(), 0);
        setFrames(newFrames, endsOf(durations, sums));
    }

    public void setFrames(List<Integer> newFrames, double[] newEnds) {
        set(newFrames, newEnds, 0);
    }

    private void set(List<Integer> newFrames, double[] newEnds, double each) {
        frames = newFrames;
        ends = newEnds;
        seconds = each;
        last = newFrames.size() - 1;
        pass = startOf(last + 1);
    }

    /** There and back is two passes, and 0 passes have no end. */
    public void setPasses(boolean thereAndBack, int passCount) {
        pingPong = thereAndBack;
        passes = passCount;
    }

    public boolean isOver(double time) {
        if (passes == 0) {
            return false;
        }
        if (!pingPong || last == 0) {
            return time * SLACK >= passes * pass;
        }
        int rounds = (passes - 1) / 2;
        return time * SLACK >= rounds * roundTrip() + pass + (passes % 2 == 0 ? startOf(last) : 0);
    }

    public int frameAt(double time) {
        if (last == 0 || isOver(time)) {
            return frames.get(pingPong && passes % 2 == 0 ? 0 : last);
        }
        double within = remainder(time * SLACK, pingPong ? roundTrip() : pass);
        if (within < pass) {
            return frames.get(indexAt(within));
        }
        return frames.get(indexAt(Math.nextDown(startOf(last) - (within - pass))));
    }

    /** On doubles, {@code %} is a call that costs as much as all the rest, so it is kept for very late times. */
    private static double remainder(double time, double period) {
        double rounds = Math.floor(time / period);
        return rounds < MOST_QUICK_ROUNDS ? time - rounds * period : time % period;
    }

    /** The way back has neither end. */
    private double roundTrip() {
        return pass + startOf(last) - startOf(1);
    }

    private double startOf(int index) {
        return ends.length == 0 || index == 0 ? index * seconds : ends[index - 1];
    }

    private int indexAt(double time) {
        int index =
                ends.length == 0 ? (int) (time / seconds) : Math.abs(Arrays.binarySearch(ends, 0, last + 1, time) + 1);
        return Math.max(0, Math.min(last, index));
    }
}
