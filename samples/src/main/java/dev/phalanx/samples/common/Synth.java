package dev.phalanx.samples.common;

import dev.phalanx.audio.Waveform;
import java.util.SplittableRandom;

/** Sounds that are made in code. Times are in seconds, and frequencies in hertz. */
public final class Synth {
    private static final int RATE = 24_000;
    private static final double PEAK = 0.5;

    /** A sound that began at its full height would click. */
    private static final double ATTACK = 0.004;

    /** The notes of an octave, each at the index of its semitone. */
    private static final String NOTES = "C D EF G A B";

    private Synth() {}

    /** A short tone that glides from one frequency to another as it dies away. */
    public static Waveform blip(double seconds, double from, double to) {
        return Waveform.generate(seconds, time -> {
            double turns = from * time + (to - from) * time * time / (2 * seconds);
            return PEAK * reed(turns) * dying(time, seconds);
        });
    }

    /** A burst of noise, with little above the given frequency. */
    public static Waveform burst(double seconds, double brightness) {
        float[] samples = noise(seconds, brightness);
        for (int i = 0; i < samples.length; i++) {
            samples[i] *= (float) dying((double) i / RATE, seconds);
        }
        return Waveform.of(RATE, samples);
    }

    /** Noise for a loop, such as wind, water or an engine. */
    public static Waveform rush(double brightness) {
        return Waveform.of(RATE, noise(2, brightness));
    }

    /** A struck bell, whose overtones are no whole multiples and die sooner. */
    public static Waveform bell(double seconds, double frequency) {
        double[] overtones = {0.5, 1, 1.19, 1.5, 2, 2.66};
        return Waveform.generate(seconds, time -> {
            double sum = 0;
            for (double overtone : overtones) {
                sum += Math.sin(2 * Math.PI * frequency * overtone * time) * Math.exp(-time * overtone);
            }
            return PEAK / 4 * sum * dying(time, seconds);
        });
    }

    /**
     * Plays the parts together, and as long as the longest; shorter ones repeat. A part has a word for each beat: a
     * note such as {@code A4} or {@code F#3}, a dash that holds the last note, or a dot for a rest.
     */
    public static Waveform tune(double beatSeconds, String... parts) {
        int beat = (int) (beatSeconds * RATE);
        int beats = 0;
        for (String part : parts) {
            beats = Math.max(beats, wordsOf(part).length);
        }
        float[] samples = new float[beats * beat];
        for (String part : parts) {
            String[] words = wordsOf(part);
            for (int start = 0; start < beats; ) {
                int end = start + 1;
                while (end < beats && words[end % words.length].equals("-")) {
                    end++;
                }
                String word = words[start % words.length];
                if (!word.equals(".")) {
                    addNote(samples, start * beat, end * beat, frequencyOf(word), PEAK / parts.length);
                }
                start = end;
            }
        }
        return Waveform.of(RATE, samples);
    }

    private static String[] wordsOf(String part) {
        return part.strip().split("\\s+", -1);
    }

    private static double frequencyOf(String note) {
        int octave = note.charAt(note.length() - 1) - '0';
        int semitone = 12 * octave + NOTES.indexOf(note.charAt(0)) + (note.contains("#") ? 1 : 0);
        // A4, at 440 Hz, is semitone 57.
        return 440 * Math.pow(2, (semitone - 57) / 12.0);
    }

    private static void addNote(float[] samples, int from, int to, double frequency, double height) {
        double seconds = (double) (to - from) / RATE;
        for (int i = from; i < to; i++) {
            double time = (double) (i - from) / RATE;
            samples[i] += (float) (height * reed(frequency * time) * dying(time, seconds));
        }
    }

    /** A sine with a third harmonic, which is halfway to the square wave of an old console. */
    private static double reed(double turns) {
        double sine = Math.sin(2 * Math.PI * turns);
        return sine * (1.6 - 0.8 * sine * sine);
    }

    private static double dying(double time, double seconds) {
        double left = 1 - time / seconds;
        return Math.min(1, time / ATTACK) * left * left;
    }

    /** The filter goes round twice, so that the end fits the start. */
    private static float[] noise(double seconds, double brightness) {
        double[] white =
                new SplittableRandom(1).doubles((long) (seconds * RATE), -1, 1).toArray();
        double share = 1 - Math.exp(-2 * Math.PI * brightness / RATE);
        // It makes up for what the filter takes away.
        double gain = PEAK / 2 * Math.sqrt((2 - share) / share);
        float[] samples = new float[white.length];
        double level = 0;
        for (int i = 0; i < 2 * white.length; i++) {
            level += share * (white[i % white.length] - level);
            samples[i % white.length] = (float) (gain * level);
        }
        return samples;
    }
}
