package dev.phalanx.input;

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
    private @Nullable Recorder recorder;

    Recording(float fixedStep, List<RecordedStep> steps, @Nullable Recorder recorder) {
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
            return RecordingReader.read(in, "the recording " + path);
        } catch (IOException e) {
            throw new RecordingException("cannot read the recording " + path + ": " + WholeFiles.causeOf(e), e);
        }
    }

    /** The same from a stream, which is read to its end and left open. */
    public static Recording load(InputStream in) {
        try {
            return RecordingReader.read(in, "the recording");
        } catch (IOException e) {
            throw new RecordingException("cannot read the recording: " + WholeFiles.causeOf(e), e);
        }
    }

    /**
     * Writes the steps so far. Whenever the process stops, the path holds the old file or the new one.
     *
     * @throws RecordingException if it cannot be written
     */
    public void save(Path path) {
        try {
            WholeFiles.replace(path, RecordingWriter.write(fixedStep, snapshot()));
        } catch (IOException e) {
            throw new RecordingException("cannot write the recording " + path + ": " + WholeFiles.causeOf(e), e);
        }
    }

    /** The same to a stream, which is left open. */
    public void save(OutputStream out) {
        try {
            out.write(RecordingWriter.write(fixedStep, snapshot()));
            out.flush();
        } catch (IOException e) {
            throw new RecordingException("cannot write the recording: " + WholeFiles.causeOf(e), e);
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
}
