package dev.phalanx.audio.internal.game;

import dev.phalanx.audio.SoundLoop;
import dev.phalanx.audio.internal.mix.Mixer;
import dev.phalanx.audio.internal.mix.Voice;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;

/**
 * Gives each {@link SoundLoop} a voice. It sees only how the world stands at the end of a frame, so whatever a rollback
 * takes back and repeats in between goes unheard.
 */
final class LoopComponents {
    private static final float FADE_OUT_SECONDS = 0.05f;

    private final Mixer mixer;
    private final Watch watch;
    private final RefField<String> path;
    private final RefField<String> bus;
    private final FloatField volume;
    private final FloatField pitch;
    private final FloatField pan;
    private final FloatField range;
    private final IntField priority;
    private final IntField mostCopies;
    private final Long2ObjectMap<Voice> voices = new Long2ObjectOpenHashMap<>();

    /** By their paths, the voices that have lost their entities in this frame. */
    private final Map<String, Deque<Voice>> orphans = new HashMap<>();

    private final LongConsumer refresh = this::refresh;
    private final LongConsumer release = this::release;
    private final LongConsumer releaseOldFile = this::releaseOldFile;
    private boolean handsOver;

    LoopComponents(World world, Mixer mixer) {
        this.mixer = mixer;
        watch = world.watch(Aspect.all(SoundLoop.class)).changesOf(SoundLoop.class);
        Mapper<SoundLoop> loops = world.mapper(SoundLoop.class);
        path = loops.refField("sound.path", String.class);
        bus = loops.refField("sound.bus", String.class);
        volume = loops.floatField("sound.volume");
        pitch = loops.floatField("sound.pitch");
        pan = loops.floatField("sound.pan");
        range = loops.floatField("sound.range");
        priority = loops.intField("sound.priority");
        mostCopies = loops.intField("sound.mostCopies");
    }

    int count() {
        return voices.size();
    }

    /** A replay may give entities other ids. After one, a new loop therefore takes over a lost voice of its file. */
    void update(boolean replayed) {
        handsOver = replayed;
        watch.removed().forEach(release);
        watch.added().forEach(releaseOldFile);
        watch.changed().forEach(releaseOldFile);
        watch.added().forEach(refresh);
        watch.changed().forEach(refresh);
        watch.clear();
        if (!orphans.isEmpty()) {
            orphans.values().forEach(left -> left.forEach(voice -> voice.stop(FADE_OUT_SECONDS)));
            orphans.clear();
        }
    }

    private void refresh(long entity) {
        Voice voice = voices.get(entity);
        if (voice == null) {
            Deque<Voice> lost = orphans.get(path.get(entity));
            voice = lost == null || lost.isEmpty() ? mixer.begin(Voice.Kind.COMPONENT) : lost.remove();
            voice.entity = entity;
            voice.path = path.get(entity);
            voices.put(entity, voice);
        }
        copySettings(entity, voice);
    }

    private void releaseOldFile(long entity) {
        Voice voice = voices.get(entity);
        if (voice != null && !voice.path.equals(path.get(entity))) {
            release(entity);
        }
    }

    private void release(long entity) {
        Voice voice = voices.remove(entity);
        if (voice != null && handsOver) {
            orphans.computeIfAbsent(voice.path, key -> new ArrayDeque<>()).add(voice);
        } else if (voice != null) {
            voice.stop(FADE_OUT_SECONDS);
        }
    }

    /** A field handle or a tween can store what the record would refuse, so each number is brought into its range. */
    private void copySettings(long entity, Voice voice) {
        voice.bus = mixer.bus(bus.get(entity));
        voice.volume = SoundLimits.clamp(volume.get(entity), 0, SoundLimits.HIGHEST_VOLUME);
        voice.pitch = SoundLimits.clamp(pitch.get(entity), SoundLimits.LOWEST_PITCH, SoundLimits.HIGHEST_PITCH);
        voice.pan = SoundLimits.clamp(pan.get(entity), -1, 1);
        voice.range = range.get(entity);
        voice.priority = priority.get(entity);
        voice.mostCopies = mostCopies.get(entity);
    }
}
