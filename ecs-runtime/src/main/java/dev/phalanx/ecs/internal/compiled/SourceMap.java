package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.classes.SourcePosition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each chain of inlined calls a line number in the generated class, and turns that back into the chain's frames.
 * Where it can, it takes the real line in the body's file, so that a stack trace which never comes here is right too.
 */
public final class SourceMap {
    /** No file is this long, and a class file's lines end at 65,535. */
    private static final int FIRST_SPARE_LINE = 50_000;

    private final String className;
    private final @Nullable String file;
    private final Map<Integer, List<StackTraceElement>> framesByLine = new HashMap<>();
    private int spareLine = FIRST_SPARE_LINE;

    public SourceMap(String className, @Nullable String file) {
        this.className = className;
        this.file = file;
    }

    public int lineFor(SourcePosition position) {
        List<StackTraceElement> frames = position.frames();
        int line = frames.stream()
                .filter(frame -> Objects.equals(frame.getFileName(), file) && frame.getLineNumber() > 0)
                .mapToInt(StackTraceElement::getLineNumber)
                .filter(real -> real < FIRST_SPARE_LINE
                        && framesByLine.getOrDefault(real, frames).equals(frames))
                .findFirst()
                .orElseGet(() -> spareLine++);
        framesByLine.put(line, frames);
        return line;
    }

    void restoreFrames(Throwable thrown) {
        restoreFrames(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private void restoreFrames(@Nullable Throwable thrown, Set<Throwable> seen) {
        if (thrown == null || !seen.add(thrown)) {
            return;
        }
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().equals(className)) {
                frames.addAll(framesByLine.getOrDefault(frame.getLineNumber(), List.of()));
            } else if (!frame.getClassName().equals(LoopSupport.class.getName())) {
                frames.add(frame);
            }
        }
        thrown.setStackTrace(frames.toArray(StackTraceElement[]::new));
        restoreFrames(thrown.getCause(), seen);
        for (Throwable suppressed : thrown.getSuppressed()) {
            restoreFrames(suppressed, seen);
        }
    }
}
