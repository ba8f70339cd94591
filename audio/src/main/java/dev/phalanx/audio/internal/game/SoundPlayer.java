package dev.phalanx.audio.internal.game;

import dev.phalanx.audio.Sound;
import dev.phalanx.audio.internal.mix.BusState;
import dev.phalanx.audio.internal.mix.Mixer;
import dev.phalanx.audio.internal.mix.SoundFile;
import dev.phalanx.audio.internal.mix.Voice;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.render.Renderer;
import dev.phalanx.spatial.Transform;
import dev.phalanx.spatial.WorldTransforms;
import org.joml.Matrix3x2f;

/**
 * Starts voices for the game, and hands them to the mixer at the end of a frame. Until then it touches neither the
 * world nor the assets, which is why any thread may start one.
 */
public final class SoundPlayer {
    public static final long NO_VOICE = 0;

    private static final String MUSIC_BUS = "music";

    /** For a game that plays without running frames, or starts loops and never stops them. */
    private static final int MOST_VOICES = 1 << 16;

    /** What {@link StepSounds} knows the end of the music by. */
    private static final String NO_MUSIC = "";

    private final World world;
    private final Mixer mixer;
    private final SoundFiles files;
    private final StepSounds stepSounds;
    private final LoopComponents components;
    private final CameraPanner panner;
    private final WorldTransforms transforms;
    private final Matrix3x2f pose = new Matrix3x2f();
    private long music = NO_VOICE;
    private boolean inFrame;
    private boolean replayed;

    /** Whether a replay has changed the music, so that its later calls must be made again too. */
    private boolean musicCorrected;

    public SoundPlayer(World world, Renderer renderer, Mixer mixer, SoundFiles files) {
        this.world = world;
        this.mixer = mixer;
        this.files = files;
        stepSounds = new StepSounds(world);
        components = new LoopComponents(world, mixer);
        panner = new CameraPanner(renderer);
        transforms = new WorldTransforms(world);
        world.extensions().onPhaseStart(Phase.INPUT, this::beginUpdate);
        world.extensions().onPhaseStart(Phase.FIXED, () -> {
            synchronized (mixer) {
                stepSounds.catchUp();
                replayed |= world.time().isReplay();
            }
        });
    }

    /** With {@code placed} it is at that point, until its entity, if it has one, is found to be elsewhere. */
    public long play(Sound sound, Voice.Kind kind, long entity, boolean placed, float x, float y) {
        synchronized (mixer) {
            long heard = stepSounds.claim(sound.path());
            if (heard != StepSounds.NOT_HEARD) {
                return repeat(heard);
            }
            long id = NO_VOICE;
            if (mixer.voices.size() - components.count() < MOST_VOICES) {
                Voice voice = begin(sound, kind);
                voice.entity = entity;
                voice.placed = placed;
                voice.x = x;
                voice.y = y;
                id = voice.id();
            }
            stepSounds.note(sound.path(), id);
            return id;
        }
    }

    public long playMusic(Sound sound, float fadeSeconds) {
        synchronized (mixer) {
            long heard = stepSounds.claim(sound.path());
            if (heard != StepSounds.NOT_HEARD && !musicCorrected) {
                return repeat(heard);
            }
            musicCorrected |= world.time().isReplay();
            Voice voice = mixer.find(music);
            if (voice != null && voice.path.equals(sound.path()) && voice.isLive()) {
                noteStep(voice);
                copySettings(sound, voice);
            } else {
                fadeMusicOut(fadeSeconds);
                voice = begin(sound, Voice.Kind.LOOP);
                voice.fade.moveTo(0, 0);
                voice.fade.moveTo(1, fadeSeconds);
                voice.music = true;
                music = voice.id();
            }
            voice.priority = Integer.MAX_VALUE;
            voice.bus = sound.bus().equals(SoundLimits.USUAL_BUS) ? mixer.bus(MUSIC_BUS) : voice.bus;
            stepSounds.note(sound.path(), music);
            return music;
        }
    }

    public void stopMusic(float fadeSeconds) {
        synchronized (mixer) {
            if (stepSounds.claim(NO_MUSIC) == StepSounds.NOT_HEARD || musicCorrected) {
                musicCorrected |= world.time().isReplay();
                fadeMusicOut(fadeSeconds);
                stepSounds.note(NO_MUSIC, NO_VOICE);
            }
        }
    }

    /** A replay spares the voices that began later than this call, since nothing would start them again. */
    public void stopAll(BusState bus, float fadeSeconds) {
        synchronized (mixer) {
            for (int i = 0; i < mixer.voices.size(); i++) {
                Voice voice = mixer.voices.get(i);
                boolean isLater = world.time().isReplay()
                        && voice.timeline != world.extensions().timeline()
                        && voice.nextStep > world.time().stepCount();
                if (voice.bus.feeds(bus) && voice.kind != Voice.Kind.COMPONENT && !isLater) {
                    voice.stop(fadeSeconds);
                }
            }
        }
    }

    /** On the engine's thread, after the world's update. */
    public void endFrame() {
        inFrame = false;
        synchronized (mixer) {
            musicCorrected = false;
            components.update(replayed);
            replayed = false;
            for (int i = 0; i < mixer.voices.size(); i++) {
                Voice voice = mixer.voices.get(i);
                if (!voice.hasData() && voice.isLive()) {
                    voice.file = files.want(voice.path);
                }
            }
        }
        files.update();
        synchronized (mixer) {
            panner.beginFrame();
            for (int i = 0; i < mixer.voices.size(); i++) {
                Voice voice = mixer.voices.get(i);
                if (voice.file != null) {
                    release(voice, voice.file);
                }
            }
            mixer.rankAgain();
        }
    }

    /** A game that skips ahead by updating the world itself must not hear all of that in its next frame. */
    private void beginUpdate() {
        if (inFrame) {
            synchronized (mixer) {
                mixer.dropUnreleased();
            }
        }
        inFrame = true;
    }

    private void release(Voice voice, SoundFile file) {
        voice.released = true;
        if (file.data != null) {
            voice.offer(file.data);
        } else if (file.failed && !voice.hasData() && voice.kind == Voice.Kind.ONE_SHOT) {
            voice.stop(0);
        }
        if (voice.entity != Entity.NONE && world.isAlive(voice.entity)) {
            voice.placed = hasPlace(voice.entity);
            transforms.toWorld(voice.entity, pose);
            voice.x = pose.m20;
            voice.y = pose.m21;
        }
        if (voice.placed) {
            panner.place(voice);
        } else {
            voice.placeGain = 1;
            voice.placePan = 0;
        }
    }

    private boolean hasPlace(long entity) {
        for (long at = entity; at != Entity.NONE; at = world.parent(at)) {
            if (world.has(at, Transform.class)) {
                return true;
            }
        }
        return false;
    }

    /** An earlier piece may still be fading out, and must not outlast this fade. */
    private void fadeMusicOut(float seconds) {
        for (int i = 0; i < mixer.voices.size(); i++) {
            Voice voice = mixer.voices.get(i);
            if (voice.music) {
                voice.stop(seconds);
            }
        }
    }

    /** Gives a replayed call the voice that it had before. */
    private long repeat(long id) {
        Voice voice = mixer.find(id);
        if (voice != null) {
            noteStep(voice);
        }
        return id;
    }

    private void noteStep(Voice voice) {
        voice.nextStep = world.time().stepCount() + (world.time().phase() == Phase.FIXED ? 1 : 0);
        voice.timeline = world.extensions().timeline();
    }

    private Voice begin(Sound sound, Voice.Kind kind) {
        Voice voice = mixer.begin(kind);
        voice.path = sound.path();
        noteStep(voice);
        voice.ofUpdate = world.time().phase() != null;
        copySettings(sound, voice);
        return voice;
    }

    private void copySettings(Sound sound, Voice voice) {
        voice.bus = mixer.bus(sound.bus());
        voice.volume = sound.volume();
        voice.pitch = sound.pitch();
        voice.pan = sound.pan();
        voice.range = sound.range();
        voice.priority = sound.priority();
        voice.mostCopies = sound.mostCopies();
    }
}
