package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.DeclaredAccess;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.LoopTracker;
import dev.phalanx.ecs.internal.loop.LoopCall;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.spawn.TemplateSpawner;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.value.ValueCopier;
import dev.phalanx.ecs.internal.value.ValueTypes;
import dev.phalanx.internal.Failures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The entities that match an {@link Aspect}, always up to date.
 *
 * <p>One rule covers all edits inside loops: <b>a loop visits each entity once if it matched when the loop began and
 * still matches when the loop reaches it.</b> Calls that take an id see an edit at once. Rows move when the outermost
 * loop ends, and until then no query gains an entity through a spawn or an added component with fields.
 *
 * <p>The bulk edits count as loops, skip pinned entities, and throw {@link IllegalStateException} in parallel work.
 */
public final class Query {
    private static final String NULL_BODY = "the loop body is null";

    private final AccessCache accessCache;
    private final LoopTracker loops;
    private final Aspect aspect;
    private final DeclaredAccess access;
    final AspectFilter filter;

    Query(AccessCache accessCache, Aspect aspect, AspectFilter filter, DeclaredAccess access) {
        this.access = access;
        this.accessCache = accessCache;
        this.aspect = aspect;
        this.filter = filter;
        loops = accessCache.editor.loops;
    }

    /** What this query matches. */
    public Aspect aspect() {
        return aspect;
    }

    /**
     * The number of matches. It costs a step per table, or per 64 rows if the aspect tests marks. Inside a loop, it
     * also looks at each row that has gained or lost a component there.
     */
    public int count() {
        return search(RowPlan.Purpose.WALK).rowCount();
    }

    /** The match that a loop would visit first, or {@link Entity#NONE}. */
    public long first() {
        return search(RowPlan.Purpose.FIRST).firstEntity();
    }

    /** The matches in visiting order, in a new array. */
    public long[] toArray() {
        return search(RowPlan.Purpose.ALL).toEntities();
    }

    /** Visits every match. Once the body is hot, it is compiled into a loop over arrays. */
    public void forEach(RowBody body) {
        visit(LoopCall.FOR_EACH, body, classOf(body));
    }

    /** The same for a body of any class. To keep a lambda in a variable, prefer the type {@link RowBody}. */
    public void forEach(Consumer<? super Row> body) {
        visit(LoopCall.FOR_EACH, body, classOf(body));
    }

    /** Visits matches until the body returns false. Returns true if the body never did. */
    public boolean forEachWhile(RowPredicate body) {
        return visit(LoopCall.FOR_EACH_WHILE, body, classOf(body));
    }

    /** The same for a body of any class. */
    public boolean forEachWhile(Predicate<? super Row> body) {
        return visit(LoopCall.FOR_EACH_WHILE, body, classOf(body));
    }

    /** Visits the matches in chunks of consecutive rows. An edit affects later chunks, but not the current one. */
    public void forEachChunk(Consumer<? super Chunk> body) {
        Objects.requireNonNull(body, NULL_BODY);
        RowPlan plan = loops.begin();
        try {
            plan.addMatches(filter, RowPlan.Purpose.ALL);
            if (plan.segments() > 0) {
                visitRuns(plan, body);
            }
        } catch (Throwable e) {
            plan.closeAfter(e);
            throw e;
        }
        plan.close();
    }

    /**
     * Visits every match, with the rows split over the world's threads. The body writes only its own row,
     * {@link Commands} and outboxes. If it writes a field and also reads that field from another match, the loop throws
     * {@link IllegalStateException}. The result is the same for any number of threads.
     *
     * <p>If the body throws, the rest of that slice of the rows is skipped. The other slices finish, and the failure of
     * the earliest row is thrown.
     */
    public void forEachParallel(RowBody body) {
        visitInParallel(body, classOf(body));
    }

    /** The same for a body of any class. */
    public void forEachParallel(Consumer<? super Row> body) {
        visitInParallel(body, classOf(body));
    }

    /** Destroys every match with its subtree. */
    public void destroyAll() {
        access.requireWholeWorld("calls destroyAll");
        accessCache.editor.bulk.destroyAll(filter);
    }

    /**
     * Gives every match this record, in place of any that it has of the type. Each gets a copy of what is mutable in
     * it.
     */
    public void setAll(Object component) {
        access.requireWholeWorld("calls setAll");
        Class<?> type = TemplateSpawner.classOf(component);
        if (!type.isRecord() && !type.isEnum()) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " is no record, so all entities would share one instance; set one for each in forEach");
        }
        Component stored = accessCache.editor.store.components.of(type);
        ValueTypes types = accessCache.editor.store.values;
        Object value = stored.layout.copyOf(component);
        if (!types.needsCopy(stored.layout, value)) {
            accessCache.editor.bulk.setAll(filter, stored, value);
            return;
        }
        ValueCopier copier = new ValueCopier(types, ValueCopier.Uncopyable.REFUSED, "give all matches");
        // The first copy is made now, so that a refusal comes before any edit.
        Deque<Object> ready = new ArrayDeque<>(List.of(copier.copy(value, "")));
        accessCache.editor.bulk.setEach(filter, stored, () -> {
            copier.forget();
            return ready.isEmpty() ? copier.copy(value, "") : ready.pop();
        });
    }

    /** Takes a component from every match that has it. */
    public void removeAll(Class<?> type) {
        access.requireWholeWorld("calls removeAll");
        accessCache.editor.bulk.setAll(filter, accessCache.editor.store.components.of(type), null);
    }

    @Override
    public String toString() {
        return "Query[" + aspect + "]";
    }

    boolean belongsTo(Editor editor) {
        return accessCache.editor == editor;
    }

    /** {@code author} is the class by which the loop is known. */
    boolean visit(LoopCall call, Object body, Class<?> author) {
        RowPlan plan = loops.begin();
        boolean finished;
        try {
            plan.addMatches(filter, RowPlan.Purpose.WALK);
            finished = plan.segments() == 0 || accessCache.runner.run(call, plan, filter, aspect, body, author);
        } catch (Throwable e) {
            plan.closeAfter(e);
            throw e;
        }
        plan.close();
        return finished;
    }

    void visitInParallel(Consumer<? super Row> body, Class<?> author) {
        accessCache.editor.contexts.requireOwnThread();
        if (accessCache.editor.contexts.current().isSlice() || accessCache.editor.guard.isRestoring()) {
            visit(LoopCall.FOR_EACH_PARALLEL, body, author);
            return;
        }
        Throwable failure = Failures.attempt(null, () -> visitSlices(body, author));
        Failures.rethrow(Failures.attempt(failure, accessCache.afterParallelLoop));
    }

    private void visitSlices(Consumer<? super Row> body, Class<?> author) {
        RowPlan plan = loops.begin();
        try {
            plan.addMatches(filter, RowPlan.Purpose.ALL);
            accessCache.parallelRunner.runSlices(
                    plan,
                    (slice, index) -> accessCache.runner.run(
                            LoopCall.FOR_EACH_PARALLEL, slice.rows, filter, aspect, body, author));
        } catch (Throwable e) {
            plan.closeAfter(e);
            throw e;
        }
        plan.close();
    }

    private RowPlan search(RowPlan.Purpose purpose) {
        RowPlan plan = loops.planToSearch();
        plan.addMatches(filter, purpose);
        return plan;
    }

    private static Class<?> classOf(Object body) {
        return Objects.requireNonNull(body, NULL_BODY).getClass();
    }

    private void visitRuns(RowPlan plan, Consumer<? super Chunk> body) {
        Chunk chunk = new Chunk(filter, plan);
        for (int segment = 0; segment < plan.segments(); segment++) {
            chunk.table = plan.table(segment);
            chunk.from = plan.runStart(filter, segment, plan.from(segment));
            while (chunk.from < plan.to(segment)) {
                chunk.to = plan.runEnd(filter, segment, chunk.from);
                body.accept(chunk);
                chunk.from = plan.runStart(filter, segment, chunk.to);
            }
        }
    }
}
