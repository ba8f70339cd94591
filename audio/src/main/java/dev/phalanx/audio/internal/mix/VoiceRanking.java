package dev.phalanx.audio.internal.mix;

import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Chooses the voices that are heard. A one-shot that is left out is over, while a loop goes on unheard. The order
 * depends on what the voices are, and not on which thread came first to start them.
 */
final class VoiceRanking {
    /** Keeps two loops of about the same loudness from taking turns. */
    private static final float HEAD_START = 1.25f;

    private static final Comparator<Voice> ORDER = VoiceRanking::compare;

    /** The most important first. */
    private Voice[] ranked = new Voice[64];

    private int count;

    int count() {
        return count;
    }

    Voice get(int rank) {
        return ranked[rank];
    }

    /** Sets {@link Voice#heard} and {@link Voice#over}. */
    void rank(List<Voice> voices, int limit) {
        ranked = ObjectArrays.grow(ranked, voices.size());
        count = 0;
        for (int i = 0; i < voices.size(); i++) {
            Voice voice = voices.get(i);
            if (voice.released && !voice.over && weigh(voice)) {
                Objects.requireNonNull(voice.file).copies = 0;
                ranked[count++] = voice;
            }
        }
        // Unlike the JDK's sort of objects, it makes no garbage.
        ObjectArrays.quickSort(ranked, 0, count, ORDER);
        int admitted = 0;
        int waiting = 0;
        for (int rank = 0; rank < count; rank++) {
            Voice voice = ranked[rank];
            SoundFile file = Objects.requireNonNull(voice.file);
            if (voice.waiting) {
                voice.over = waiting++ >= limit;
            } else if (admitted < limit && file.copies < voice.mostCopies) {
                admitted++;
                file.copies++;
                voice.heard = voice.weight > 0;
            } else {
                voice.over = !voice.isLooping();
            }
        }
    }

    /** Returns whether it competes at all. */
    private static boolean weigh(Voice voice) {
        voice.heard = false;
        voice.waiting = voice.data == null || voice.bus.isHalted();
        voice.weight = voice.peakGain();
        if (voice.isLooping()) {
            voice.weight *= voice.channel == null ? 1 : HEAD_START;
            return !voice.waiting && voice.weight > 0;
        }
        if (voice.data != null) {
            int frames = voice.data.layout.frames();
            voice.weight *= (float) (Math.max(1, frames - voice.position) / frames);
        }
        return true;
    }

    private static int compare(Voice a, Voice b) {
        int order = Boolean.compare(b.weight > 0, a.weight > 0);
        order = order != 0 ? order : Integer.compare(b.priority, a.priority);
        order = order != 0 ? order : Float.compare(b.weight, a.weight);
        order = order != 0 ? order : a.path.compareTo(b.path);
        order = order != 0 ? order : Float.compare(a.pitch, b.pitch);
        order = order != 0 ? order : Float.compare(a.finalPan(), b.finalPan());
        order = order != 0 ? order : a.bus.name.compareTo(b.bus.name);
        return order != 0 ? order : Long.compare(a.entity, b.entity);
    }
}
