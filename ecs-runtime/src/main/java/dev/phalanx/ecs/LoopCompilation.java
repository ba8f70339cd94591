package dev.phalanx.ecs;

import java.util.Locale;

/**
 * When a world compiles the bodies of its loops into loops over arrays. No result depends on it. The default is that of
 * the system property {@code phalanx.compileLoops}, which takes {@code never}, {@code hot} or {@code always}, and
 * without the property it is {@link #HOT}.
 */
public enum LoopCompilation {
    /** Every loop calls its body once for each row. */
    NEVER,
    /** A body that has run often is compiled in the background, and no frame waits for that. */
    HOT,
    /** A body is compiled before its first pass, which waits for that. This suits tests. */
    ALWAYS;

    private static final String PROPERTY = "phalanx.compileLoops";

    static LoopCompilation byDefault() {
        String value = System.getProperty(PROPERTY, HOT.name());
        try {
            return valueOf(value.strip().toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the system property " + PROPERTY + " is \"" + value + "\", but must be never, hot or always", e);
        }
    }
}
