package dev.phalanx.input;

import dev.phalanx.input.internal.replay.RecordedStep;
import dev.phalanx.input.internal.replay.RecordingReader;
import dev.phalanx.input.internal.replay.RecordingWriter;
import dev.phalanx.input.internal.replay.StepRecorder;
import dev.phalanx.internal.IoCauses;
import dev.phalanx.save.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the input that FIXED systems could read, step by step. It holds actions by name and receivers by entity id, so
 * it replays in a world that starts as the recorded one did, whatever the bindings and the frame rate. See {@link
 * Input#record} and {@link Input#replay}.
 */
public final class Recording {
    final float fixedStep;
    private final List<RecordedStep> steps;

    /** Null once it has stopped. */
    private @Nullable StepRecorder recorder;

    Recording(float fixedStep, List<RecordedStep> steps, @Nullable StepRecorder recorder) {
        this.fixedStep = fixedStep;
        this.steps = steps;
        this.recorder = recorder;
    }

    /**
     * Reads a file that {@link #save} wrote.
     *
     * @throws RecordingException if it cannot be read, or is cut, altered, foreign or newer
     */
    public static Recording load(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            return read(in, "the recording " + path);
        } catch (IOException e) {
            throw new RecordingException("cannot read the recording " + path + ": " + IoCauses.of(e), e);
        }
    }

    /** The same from a stream, which is read to its end and left open. */
    public static Recording load(InputStream in) {
        try {
            return read(in, "the recording");
        } catch (IOException e) {
            throw new RecordingException("cannot read the recording: " + IoCauses.of(e), e);
        }
    }

    /**
     * Writes the steps so far. Whenever the process stops, the path holds the old file or the new one.
     *
     * @throws RecordingException if it cannot be written
     */
    public void save(Path path) {
        try {
            byte[] bytes = RecordingWriter.write(fixedStep, snapshot());
            AtomicFile.write(path, out -> out.write(bytes));
        } catch (IOException e) {
            throw new RecordingException("cannot write the recording " + path + ": " + IoCauses.of(e), e);
        }
    }

    /** The same to a stream, which is left open. */
    public void save(OutputStream out) {
        try {
            out.write(RecordingWriter.write(fixedStep, snapshot()));
            out.flush();
        } catch (IOException e) {
            throw new RecordingException("cannot write the recording: " + IoCauses.of(e), e);
        }
    }

    /** The number of steps so far. */
    public int stepCount() {
        return steps.size();
    }

    /** Whether steps are still being added. */
    public boolean isRecording() {
        return recorder != null;
    }

    /** Adds no more steps, and returns this recording. A second call does nothing. */
    public Recording stop() {
        if (recorder != null) {
            Input.requireSerial(recorder.world.extensions(), "a recording's stop");
            recorder.stop();
            recorder = null;
        }
        return this;
    }

    List<RecordedStep> snapshot() {
        if (recorder != null) {
            recorder.completeStep();
        }
        return List.copyOf(steps);
    }

    private static Recording read(InputStream in, String what) throws IOException {
        RecordingReader file =
                new RecordingReader(in, (problem, cause) -> new RecordingException(what + problem, cause));
        return new Recording(file.fixedStep, file.steps, null);
    }
}
