package dev.phalanx.input;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A bindings file could not be written or read. Nothing of it has been applied. */
public final class BindingsException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST_IN_MESSAGE = 100;

    private final transient List<Problem> problems;

    /**
     * A bad line.
     *
     * @param line its number, from 1
     */
    public record Problem(int line, String cause) {
        @Override
        public String toString() {
            return "line " + line + ": " + cause;
        }
    }

    BindingsException(String message, @Nullable Throwable cause) {
        super(message, cause);
        problems = List.of();
    }

    BindingsException(Path file, List<Problem> problems) {
        super(problems.stream()
                        .limit(MOST_IN_MESSAGE)
                        .map(problem -> file + ", " + problem)
                        .collect(Collectors.joining("\n"))
                + (problems.size() > MOST_IN_MESSAGE ? "\nand " + (problems.size() - MOST_IN_MESSAGE) + " more" : ""));
        this.problems = List.copyOf(problems);
    }

    /** Every bad line, in order; none if the entire file is at fault. */
    public List<Problem> problems() {
        return problems == null ? List.of() : problems;
    }
}
