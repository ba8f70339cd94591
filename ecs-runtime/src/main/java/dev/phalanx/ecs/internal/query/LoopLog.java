package dev.phalanx.ecs.internal.query;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The loops that one system has run. It holds no body and no class of one, so it keeps no code from being unloaded. */
public final class LoopLog {
    private final Map<Body, Entry> byBody = new ConcurrentHashMap<>();
    private final List<Entry> inOrder = new CopyOnWriteArrayList<>();

    /** The entry for a body. A new one is named by the call and what it ran over. */
    public Entry entry(Body key, String call, Object rows) {
        Entry known = byBody.get(key);
        return known != null ? known : add(key, new Entry(key, call, rows));
    }

    /** In the order of their first runs. */
    public List<Entry> entries() {
        return inOrder;
    }

    private synchronized Entry add(Body key, Entry entry) {
        Entry known = byBody.putIfAbsent(key, entry);
        if (known == null) {
            inOrder.add(entry);
        }
        return known == null ? entry : known;
    }

    /**
     * How a loop has run.
     *
     * @param source the body's file and line, or empty while they are not known
     * @param reason why it is not compiled; for a compiled loop, what in it has stayed a call, if that matters
     */
    public record Outcome(boolean compiled, String source, String reason) {}

    /** Stands for a class of body, which a log must not keep. */
    public static final class Body {
        private static final Outcome WAITING = new Outcome(false, "", "it is being compiled");

        private volatile Outcome latest = WAITING;

        /** Takes the result of a compilation in the background, or null when one starts. */
        public void noteCompiled(@Nullable Outcome result) {
            latest = result == null ? WAITING : result;
        }
    }

    /** One loop. The slices of a parallel loop share it without a lock: a lost update only delays the compiler. */
    public static final class Entry {
        private static final int HOT_PASSES = 3;
        private static final int HOT_ROWS = 10_000;

        /** A pass counts as so many rows at least, so a small loop that runs in every frame is hot within seconds. */
        private static final int LEAST_ROWS = 32;

        public final String call;
        public final Object rows;

        private final Body body;
        private @Nullable Outcome outcome;
        private String source = "";
        private int variant;
        private int generalPasses;
        private int generalRows;

        private Entry(Body body, String call, Object rows) {
            this.body = body;
            this.call = call;
            this.rows = rows;
        }

        /** A loop that has not run since it was handed to the compiler shows what came of that. */
        @SuppressWarnings("ReferenceEquality")
        public @Nullable Outcome outcome() {
            return outcome == Body.WAITING ? body.latest : outcome;
        }

        /** The body's file and line, or an empty text while they are not known. */
        public String source() {
            return source.isEmpty() ? body.latest.source() : source;
        }

        public void noteWaiting() {
            note(Body.WAITING);
        }

        @SuppressWarnings("ReferenceEquality") // it only saves a store
        public void note(Outcome latest) {
            if (outcome != latest) {
                outcome = latest;
                source = latest.source().isEmpty() ? source : latest.source();
            }
        }

        /** Which compiled form of the body ran last, and so is tried first. */
        public int variant() {
            return variant;
        }

        public void setVariant(int latest) {
            variant = latest;
        }

        /** Counts a pass that found no compiled loop. */
        public void countPass(int rowCount) {
            generalPasses = Math.min(HOT_PASSES, generalPasses + 1);
            generalRows = Math.min(HOT_ROWS, generalRows + Math.max(LEAST_ROWS, rowCount));
        }

        /** Whether it has run enough, since it was last compiled, to repay a compilation. */
        public boolean isHot() {
            return generalPasses == HOT_PASSES && generalRows == HOT_ROWS;
        }

        public void coolDown() {
            generalPasses = 0;
            generalRows = 0;
        }
    }
}
