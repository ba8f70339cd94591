package dev.phalanx.audio;

import dev.phalanx.audio.internal.game.SoundLimits;
import dev.phalanx.audio.internal.game.SoundPlayer;
import dev.phalanx.audio.internal.mix.BusState;
import dev.phalanx.audio.internal.mix.Mixer;

/** A group of sounds with one volume, from {@link Audio#bus}. Any thread may use it. */
public final class Bus {
    private final Mixer mixer;
    private final SoundPlayer player;
    private final BusState state;

    Bus(Mixer mixer, SoundPlayer player, BusState state) {
        this.player = player;
        this.mixer = mixer;
        this.state = state;
    }

    /** The name that sounds know it by. */
    public String name() {
        return state.name;
    }

    /** The volume that it was last given, which a fade may not have reached yet; 1 at first. */
    public float volume() {
        synchronized (mixer) {
            return state.volume.target();
        }
    }

    /** Sets the factor, from 0 to 10, for all its sounds. */
    public void setVolume(float volume) {
        fadeTo(volume, 0);
    }

    /** Moves the volume to another in so many seconds, or sooner if it is on its way there already. */
    public void fadeTo(float volume, float seconds) {
        SoundLimits.volume(volume);
        SoundLimits.fade(seconds);
        synchronized (mixer) {
            state.volume.moveTo(volume, seconds);
        }
    }

    /** Whether this bus itself is paused. */
    public boolean isPaused() {
        synchronized (mixer) {
            return state.paused;
        }
    }

    /** Halts its sounds where they are, or lets them go on. Those that are played in between wait too. */
    public void setPaused(boolean paused) {
        synchronized (mixer) {
            state.paused = paused;
        }
    }

    /** Fades out and ends all its sounds, except those of {@link SoundLoop} components. */
    public void stopAll(float fadeSeconds) {
        player.stopAll(state, SoundLimits.fade(fadeSeconds));
    }

    @Override
    public String toString() {
        return "the bus \"" + state.name + "\"";
    }
}
