package dev.phalanx.audio.internal.game;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Time;
import dev.phalanx.ecs.World;
import java.util.Arrays;

/**
 * Remembers what the last fixed steps have played, so that a replay plays only what is new.
 *
 * <p>A replay puts the sounds of the steps that it takes back <em>on credit</em>. A later request for the same file
 * uses up a credit instead of playing, even in another step, since a correction often only moves an event. A credit
 * that the replay has left over lasts a moment longer, for an event that has moved into the future.
 */
final class StepSounds {
    static final long NOT_HEARD = -1;

    private static final int CAPACITY = 1024;
    private static final float CREDIT_SECONDS = 0.15f;
    private static final long NEVER = Long.MIN_VALUE;

    private final World world;
    private final Time time;
    private final Extensions extensions;

    // A ring.
    private final String[] paths = new String[CAPACITY];
    private final long[] steps = new long[CAPACITY];
    private final long[] voices = new long[CAPACITY];
    private final boolean[] onCredit = new boolean[CAPACITY];
    private int next;
    private int credits;

    /** The latest step of which a sound has left the ring. */
    private long forgotten = NEVER;

    private long replayStart;
    private long timeline;
    private long step = NEVER;

    StepSounds(World world) {
        this.world = world;
        time = world.time();
        extensions = world.extensions();
        Arrays.fill(steps, NEVER);
    }

    /** Comes at the start of each step. */
    void catchUp() {
        long now = time.stepCount();
        boolean jumped = timeline != extensions.timeline();
        if (now == step && !jumped) {
            return;
        }
        step = now;
        timeline = extensions.timeline();
        if (jumped && time.isReplay()) {
            replayStart = now;
            for (int i = 0; i < CAPACITY; i++) {
                setCredit(i, onCredit[i] || steps[i] >= now);
            }
        } else if (jumped) {
            // After a load, an undo or a rewind, the player lives through the later steps anew.
            for (int i = 0; i < CAPACITY; i++) {
                steps[i] = steps[i] >= now ? NEVER : steps[i];
            }
            Arrays.fill(onCredit, false);
            credits = 0;
            forgotten = Math.min(forgotten, now - 1);
        } else if (!time.isReplay()) {
            long oldest = now - (long) Math.ceil(CREDIT_SECONDS / time.fixedStep());
            for (int i = 0; i < CAPACITY && credits > 0; i++) {
                setCredit(i, onCredit[i] && steps[i] >= oldest);
            }
        }
    }

    /** The voice that has played this already, 0 if it must not be played for another reason, or else NOT_HEARD. */
    long claim(String path) {
        if (world.isRestoring()) {
            return 0;
        }
        if (!wouldBeReplayed()) {
            return NOT_HEARD;
        }
        catchUp();
        int nearest = -1;
        for (int i = 0; i < CAPACITY && credits > 0; i++) {
            if (onCredit[i] && path.equals(paths[i]) && (nearest < 0 || distanceOf(i) < distanceOf(nearest))) {
                nearest = i;
            }
        }
        if (nearest >= 0) {
            setCredit(nearest, false);
            steps[nearest] = step;
            return voices[nearest];
        }
        return time.isReplay() && forgotten >= replayStart ? 0 : NOT_HEARD;
    }

    /** Follows a claim that has found nothing. */
    void note(String path, long voice) {
        if (wouldBeReplayed()) {
            forgotten = Math.max(forgotten, steps[next]);
            setCredit(next, false);
            paths[next] = path;
            steps[next] = step;
            voices[next] = voice;
            next = (next + 1) % CAPACITY;
        }
    }

    private boolean wouldBeReplayed() {
        return time.phase() == Phase.FIXED && !extensions.isUnrepeatable();
    }

    private long distanceOf(int entry) {
        return Math.abs(steps[entry] - step);
    }

    private void setCredit(int entry, boolean on) {
        credits += (on ? 1 : 0) - (onCredit[entry] ? 1 : 0);
        onCredit[entry] = on;
    }
}
