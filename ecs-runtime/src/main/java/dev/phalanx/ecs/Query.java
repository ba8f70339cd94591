package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Loops;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Store;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The entities that match an {@link Aspect}, always up to date.
 *
 * <p>One rule covers all edits inside loops: <b>a loop visits, once, each entity that matched when the loop began and
 * still matches when its turn comes.</b> By id, an edit shows at once. Rows move when the outermost loop ends, and
 * until then no query gains an entity through a spawn or an added component with fields.
 */
public final class Query {
    private final Editor editor;
    private final Loops loops;
    private final Aspect aspect;
    private final Filter filter;
    private final Access access;

    Query(Editor editor, Aspect aspect, Filter filter, Access access) {
        this.editor = editor;
        this.aspect = aspect;
        this.filter = filter;
        this.access = access;
        loops = editor.loops;
    }

    /** What this query matches. */
    public Aspect aspect() {
        return aspect;
    }

    /** The number of matches. It costs a step per table, or per 64 rows where markers decide. */
    public int count() {
        return loops.matches(filter).rowCount();
    }

    /** The match that a loop would visit first, or {@link Entity#NONE}. */
    public long first() {
        return loops.matches(filter).firstEntity();
    }

    /** The matches in visiting order, in a new array. */
    public long[] toArray() {
        return loops.matches(filter).toEntities();
    }

    /**
     * Visits every match. This is the fastest loop for a short body. With more than about six field handles the JIT
     * stops inlining it: use {@link #forEachChunk} with {@code for (Row row : chunk)} then.
     */
    public void forEach(Consumer<? super Row> body) {
        RowLoop loop = RowLoop.forBody(body);
        int level = loops.depth();
        Plan plan = loops.begin();
        try {
            plan.addMatches(filter);
            if (plan.segments() > 0) {
                loop.run(editor.store, filter, plan, body);
            }
        } finally {
            loops.end(level);
        }
    }

    /** Visits matches until the body returns false, and tells whether it never did. */
    public boolean forEachWhile(Predicate<? super Row> body) {
        RowLoop loop = RowLoop.forBody(body);
        int level = loops.depth();
        Plan plan = loops.begin();
        try {
            plan.addMatches(filter);
            return plan.segments() == 0 || loop.runWhile(editor.store, filter, plan, body);
        } finally {
            loops.end(level);
        }
    }

    /** Visits the matches in runs of consecutive rows. The loop rule is applied between runs. */
    public void forEachChunk(Consumer<? super Chunk> body) {
        Objects.requireNonNull(body, "the loop body is null");
        int level = loops.depth();
        Plan plan = loops.begin();
        try {
            plan.addMatches(filter);
            if (plan.segments() > 0) {
                visitRuns(plan, body);
            }
        } finally {
            loops.end(level);
        }
    }

    /** Destroys every match with its subtree. */
    public void destroyAll() {
        access.requireStructural("destroys entities");
        forEach(row -> editor.destroy(row.entity()));
    }

    private void visitRuns(Plan plan, Consumer<? super Chunk> body) {
        Chunk chunk = new Chunk(editor.store, filter, plan.table(0));
        for (int segment = 0; segment < plan.segments(); segment++) {
            chunk.table = plan.table(segment);
            chunk.from = plan.runStart(filter, segment, plan.from(segment));
            while (chunk.from < plan.to(segment)) {
                chunk.to = plan.runEnd(filter, segment, chunk.from);
                body.accept(chunk);
                chunk.from = plan.runStart(filter, segment, chunk.to);
            }
        }
        chunk.epoch = Store.EXPIRED;
    }

    @Override
    public String toString() {
        return "Query[" + aspect + "]";
    }
}
