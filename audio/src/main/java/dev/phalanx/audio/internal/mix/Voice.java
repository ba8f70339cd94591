package dev.phalanx.audio.internal.mix;

import dev.phalanx.audio.internal.device.OutputChannel;
import dev.phalanx.audio.internal.format.SampleData;
import dev.phalanx.ecs.Entity;
import org.jspecify.annotations.Nullable;

/** One playing of a sound. The object is used again for later ones. */
public final class Voice {
    /** How it was started. */
    public enum Kind {
        ONE_SHOT,
        LOOP,
        /** The loop of a component, which only its entity can stop. */
        COMPONENT
    }

    public Kind kind = Kind.ONE_SHOT;
    public String path = "";
    public BusState bus;
    public float volume;
    public float pitch;
    public float pan;
    public float range;
    public int priority;
    public int mostCopies;

    /** The entity that it follows, if any. */
    public long entity;

    public boolean placed;
    public float x;
    public float y;

    /** What its place adds. */
    public float placeGain;

    public float placePan;

    public @Nullable SoundFile file;

    /** Whether the frame that began it has ended. Until then the mixer leaves it alone. */
    public boolean released;

    /** Whether it was begun during an update of the world, and not between two. */
    public boolean ofUpdate;

    /** The first step to start after it was last asked for, and the world's timeline then. */
    public long nextStep;

    public long timeline;

    public boolean music;

    public final Fade fade = new Fade();

    /** Null until the file has arrived. It stays when the file is unloaded. */
    @Nullable
    SampleData data;

    @Nullable
    OutputChannel channel;

    /** In frames. */
    double position;

    long id;
    boolean started;
    boolean stopping;
    boolean over;

    // For the ranking.
    float weight;
    boolean waiting;
    boolean heard;

    /** The last version of the file that it was offered. */
    private @Nullable SampleData offered;

    Voice(int slot, BusState bus) {
        id = slot;
        this.bus = bus;
    }

    /** Its slot in the low half, and in the high half a generation that is never 0. */
    public long id() {
        return id;
    }

    public boolean hasData() {
        return data != null;
    }

    /** Whether it has neither ended nor been told to. */
    public boolean isLive() {
        return !over && !stopping;
    }

    /** A loop changes over to a file that has been replaced, while a one-shot ends as it began. */
    public void offer(SampleData version) {
        if (version != offered) {
            offered = version;
            if (data == null || (isLooping() && !version.isCopyOf(data))) {
                data = version;
            }
        }
    }

    public void stop(float seconds) {
        stopping = true;
        fade.moveTo(0, started ? seconds : 0);
        over |= fade.level() == 0;
    }

    boolean isLooping() {
        return kind != Kind.ONE_SHOT;
    }

    float gain() {
        return volume * placeGain * fade.level() * bus.level();
    }

    float peakGain() {
        return volume * placeGain * fade.peak() * bus.peak();
    }

    float finalPan() {
        return Math.max(-1, Math.min(1, pan + placePan));
    }

    void begin() {
        id += 1L << 32;
        entity = Entity.NONE;
        placed = false;
        placeGain = 1;
        placePan = 0;
        released = false;
        music = false;
        fade.moveTo(1, 0);
        position = 0;
        started = false;
        stopping = false;
        over = false;
    }

    void forgetFile() {
        file = null;
        data = null;
        offered = null;
    }
}
