package dev.phalanx.audio;

import dev.phalanx.audio.internal.format.SampleData;
import dev.phalanx.audio.internal.game.SoundFiles;
import dev.phalanx.audio.internal.game.SoundLimits;
import dev.phalanx.audio.internal.game.SoundPlayer;
import dev.phalanx.audio.internal.mix.DeviceThread;
import dev.phalanx.audio.internal.mix.MixDriver;
import dev.phalanx.audio.internal.mix.Mixer;
import dev.phalanx.audio.internal.mix.OffscreenMix;
import dev.phalanx.audio.internal.mix.Voice;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.render.asset.Assets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Plays an engine's sounds and music. Any system may call it, on any thread and without declaring it, and nothing that
 * it does changes the simulation. A sound begins when the world's update has ended.
 *
 * <pre>{@code
 * Audio audio = Audio.install(engine);
 * audio.playMusic(Sound.of("theme.ogg"), 2);
 * audio.playAt(Sound.of("shot.wav"), x, y);
 * }</pre>
 *
 * <p>Each playing of a sound is a <em>voice</em>, and has an id that is never used again. A call with the id of a voice
 * that has ended, or with 0, does nothing. Ids and what is playing differ between machines, so a fixed step must
 * neither store them in the world nor depend on them.
 *
 * <p>When a rollback replays a fixed step, a sound that has been played already is not played again, and the call
 * returns its voice. One that only the corrected step asks for is played.
 */
@Transient
public final class Audio {
    private static final int HIGHEST_VOICE_LIMIT = 256;

    private final Thread owner = Thread.currentThread();
    private final Mixer mixer = new Mixer();
    private final Map<String, Bus> buses = new ConcurrentHashMap<>();
    private final SoundPlayer player;
    private final MixDriver driver;
    private volatile boolean closed;

    private Audio(Engine engine, AudioOutput output) {
        Assets assets = engine.assets();
        boolean offscreen = output == AudioOutput.OFFSCREEN;
        SoundFiles files =
                new SoundFiles(assets, offscreen, asset -> asset instanceof Waveform sound ? sound.data : null);
        player = new SoundPlayer(engine.world(), engine.renderer(), mixer, files);
        assets.addLoader(Waveform.LOADER);
        assets.addUser(files);
        driver = offscreen ? new OffscreenMix(mixer) : DeviceThread.start(mixer);
    }

    /**
     * Adds sound to an engine, and makes it a resource of the world. It goes to the device if the engine has a window,
     * and is otherwise mixed offscreen. Closing the engine closes it.
     */
    public static Audio install(Engine engine) {
        return install(engine, engine.isOffscreen() ? AudioOutput.OFFSCREEN : AudioOutput.DEVICE);
    }

    /** The same with an output of your choice. */
    public static Audio install(Engine engine, AudioOutput output) {
        Objects.requireNonNull(output, "the output is null");
        World world = engine.world();
        if (world.findResource(Audio.class) != null) {
            throw new IllegalStateException("the engine has sound already; get it with world.resource(Audio.class)");
        }
        Audio audio = new Audio(engine, output);
        engine.onClose(audio::close);
        engine.afterUpdate(() -> {
            audio.player.endFrame();
            audio.driver.endFrame(world.time().realDelta());
        });
        world.setResource(audio);
        return audio;
    }

    /** Plays a sound once, and returns the voice. */
    public long play(Sound sound) {
        return player.play(checked(sound), Voice.Kind.ONE_SHOT, Entity.NONE, false, 0, 0);
    }

    /** Plays a sound once at a point of the world. The camera pans it, and it fades outside the picture. */
    public long playAt(Sound sound, float x, float y) {
        return player.play(checked(sound), Voice.Kind.ONE_SHOT, Entity.NONE, true, x, y);
    }

    /**
     * Plays a sound once that moves with an entity, and stays behind if that is destroyed. An entity that is gone by
     * the end of this update gives it no place, so use {@link #playAt} for a death.
     */
    public long playOn(Sound sound, long entity) {
        return player.play(checked(sound), Voice.Kind.ONE_SHOT, entity, false, 0, 0);
    }

    /** Plays a sound over and over, until its voice is stopped. For a loop on an entity there is {@link SoundLoop}. */
    public long loop(Sound sound) {
        return player.play(checked(sound), Voice.Kind.LOOP, Entity.NONE, false, 0, 0);
    }

    /** As {@link #playMusic(Sound, float)}, with no fade. */
    public long playMusic(Sound sound) {
        return playMusic(sound, 0);
    }

    /**
     * Loops this as the music, which has the highest priority, and returns its voice. It fades in while the old music
     * fades out. If the file is the music already, that goes on with the new settings. A sound that is on the bus
     * {@code "effects"}, as by default, goes to {@code "music"} instead.
     */
    public long playMusic(Sound sound, float fadeSeconds) {
        return player.playMusic(checked(sound), SoundLimits.fade(fadeSeconds));
    }

    /** Fades the music out, if there is any. */
    public void stopMusic(float fadeSeconds) {
        requireOpen();
        player.stopMusic(SoundLimits.fade(fadeSeconds));
    }

    /** Ends a voice. */
    public void stop(long voice) {
        stop(voice, 0);
    }

    /** Fades a voice out, and then ends it. A further call can shorten the fade, but not lengthen it. */
    public void stop(long voice, float fadeSeconds) {
        SoundLimits.fade(fadeSeconds);
        synchronized (mixer) {
            Voice found = mixer.find(voice);
            if (found != null) {
                found.stop(fadeSeconds);
            }
        }
    }

    /** Replaces the volume that a voice has from its sound. */
    public void setVolume(long voice, float volume) {
        SoundLimits.volume(volume);
        synchronized (mixer) {
            Voice found = mixer.find(voice);
            if (found != null) {
                found.volume = volume;
            }
        }
    }

    /** Replaces the pitch that a voice has from its sound. */
    public void setPitch(long voice, float pitch) {
        SoundLimits.pitch(pitch);
        synchronized (mixer) {
            Voice found = mixer.find(voice);
            if (found != null) {
                found.pitch = pitch;
            }
        }
    }

    /** Whether a voice has yet to end. It may be paused, fading out, unheard or waiting for its file. */
    public boolean isPlaying(long voice) {
        synchronized (mixer) {
            return !closed && mixer.find(voice) != null;
        }
    }

    /** The bus of this name, which is made when it is first named. */
    public Bus bus(String name) {
        Bus bus = buses.get(SoundLimits.busName(name));
        if (bus == null) {
            synchronized (mixer) {
                bus = buses.computeIfAbsent(name, key -> new Bus(mixer, player, mixer.bus(key)));
            }
        }
        return bus;
    }

    /** The bus {@code "master"}, which all others go through. */
    public Bus master() {
        return bus(mixer.master.name);
    }

    /** How many voices can be heard at a time; 32 at first. */
    public int voiceLimit() {
        synchronized (mixer) {
            return mixer.voiceLimit;
        }
    }

    /**
     * Sets how many voices can be heard at a time, from 1 to 256. Beyond that the least important one-shots end, and
     * the least important loops go on unheard. Priority counts first, and then loudness and how much is left to play.
     */
    public void setVoiceLimit(int count) {
        if (count < 1 || count > HIGHEST_VOICE_LIMIT) {
            throw new IllegalArgumentException(
                    "the limit on voices is " + count + ", but must be from 1 to " + HIGHEST_VOICE_LIMIT);
        }
        synchronized (mixer) {
            mixer.voiceLimit = count;
        }
    }

    /** How many voices are heard now, or would be with a device. */
    public int voicesHeard() {
        synchronized (mixer) {
            return closed ? 0 : mixer.heard();
        }
    }

    /** Whether a device is playing the sound now. It is false offscreen, and for a moment after the start. */
    public boolean hasDevice() {
        synchronized (mixer) {
            return driver instanceof DeviceThread && mixer.hasOutput();
        }
    }

    /**
     * Keeps what the next frames mix, for at most 30 minutes. It is for the engine's thread.
     *
     * @throws IllegalStateException if the output is not {@link AudioOutput#OFFSCREEN}, or a recording is under way
     */
    public void startRecording() {
        OffscreenMix mix = offscreenMix();
        if (mix.isRecording()) {
            throw new IllegalStateException("a recording is under way already; call stopRecording first");
        }
        mix.startRecording();
    }

    /**
     * Ends the recording, and returns it in stereo with 48,000 frames a second.
     *
     * @throws IllegalStateException if none was started, or no time has passed since
     */
    public Waveform stopRecording() {
        SampleData recorded = offscreenMix().stopRecording();
        if (recorded == null) {
            throw new IllegalStateException("nothing has been recorded; call startRecording, and then run a frame");
        }
        return new Waveform(recorded);
    }

    private OffscreenMix offscreenMix() {
        requireOpen();
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("a recording belongs to the engine's thread \"" + owner.getName()
                    + "\", but was called from \"" + Thread.currentThread().getName() + "\"");
        }
        if (driver instanceof OffscreenMix mix) {
            return mix;
        }
        throw new IllegalStateException(
                "sound that goes to a device cannot be recorded; install it with AudioOutput.OFFSCREEN");
    }

    private Sound checked(Sound sound) {
        requireOpen();
        return Objects.requireNonNull(sound, "the sound is null");
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the engine is closed, and its sound with it");
        }
    }

    private void close() {
        closed = true;
        driver.close();
    }
}
