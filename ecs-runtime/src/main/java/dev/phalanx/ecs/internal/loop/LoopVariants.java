package dev.phalanx.ecs.internal.loop;

import dev.phalanx.ecs.internal.classes.LambdaTracer;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.ecs.internal.compiled.LoopRequest;
import dev.phalanx.ecs.internal.compiled.LoopShape;
import dev.phalanx.ecs.internal.compiler.LoopCompiler;
import dev.phalanx.ecs.internal.query.LoopLog;
import dev.phalanx.ecs.internal.query.LoopLog.Outcome;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.type.ClassValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The compiled loops of one class of body. There are several where it runs with other handles, helpers or watches. */
final class LoopVariants {
    /** For each shape. Their classes stay for as long as the game's do. */
    private static final int MOST_VARIANTS = 128;

    private static final long START_UP_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long FIRST_LOOP_NANOS = System.nanoTime();

    private static final ClassValue<LoopVariants> BY_CLASS = ClassValues.of(LoopVariants::new);

    final LoopLog.Body key = new LoopLog.Body();

    /** The class by which the loop is known. */
    final Class<?> author;

    private final @Nullable LambdaTracer tracer;
    private final AtomicBoolean waiting = new AtomicBoolean();
    private volatile CompiledLoop[][] byShape = new CompiledLoop[LoopShape.COUNT][0];
    private volatile @Nullable Outcome refusal;
    private volatile boolean callsOften;

    private LoopVariants(Class<?> author) {
        this.author = author;
        tracer = LambdaTracer.of(author);
    }

    static LoopVariants of(Class<?> body) {
        return BY_CLASS.get(body);
    }

    /**
     * Whether the JVM ran its first loop only a moment ago. HotSpot is then busy with the game's own code, and loading
     * and warming the loop compiler as well would slow the first frames, which are the slowest anyway.
     */
    static boolean isStartingUp() {
        return System.nanoTime() - FIRST_LOOP_NANOS < START_UP_NANOS;
    }

    /** The tracer that must see the body run before it can be compiled, or null. */
    @Nullable
    LambdaTracer awaitedTracer() {
        return tracer == null || tracer.hasSeenCall() ? null : tracer;
    }

    /** Why no further variant will be compiled, or null. */
    @Nullable
    Outcome refusal() {
        return refusal;
    }

    /** Whether a compilation is waiting or running in the background. */
    boolean isWaiting() {
        return waiting.get();
    }

    /** Whether any variant has made calls in many rows, which is then taken to be the way of this body. */
    boolean callsOften() {
        callsOften |= Arrays.stream(byShape).flatMap(Arrays::stream).anyMatch(loop -> loop.profile.callsOften());
        return callsOften;
    }

    /** The variant that fits a pass, or null. */
    @Nullable
    CompiledLoop find(int shape, RowWalk walk, Object body, LoopLog.Entry entry) {
        CompiledLoop[] variants = byShape[shape];
        int last = entry.variant();
        if (last < variants.length && variants[last].fits(walk, body)) {
            return variants[last];
        }
        for (int i = variants.length - 1; i >= 0; i--) {
            if (i != last && variants[i].fits(walk, body)) {
                entry.setVariant(i);
                return variants[i];
            }
        }
        return null;
    }

    void compileLater(LoopRequest request, @Nullable CompiledLoop outdated) {
        if (waiting.compareAndSet(false, true)) {
            key.noteCompiled(null);
            CompilerThread.execute(() -> {
                compileNow(request, outdated);
                waiting.set(false);
            });
        }
    }

    void compileNow(LoopRequest request, @Nullable CompiledLoop outdated) {
        CompiledLoop loop = compile(request, outdated);
        if (loop != null) {
            add(request.shape().number(), loop, outdated);
        }
        key.noteCompiled(loop != null ? loop.outcome() : refusal);
    }

    /** A failure gives null, and leaves the body to the general path. */
    private @Nullable CompiledLoop compile(LoopRequest request, @Nullable CompiledLoop outdated) {
        try {
            String obstacle = CompilerThread.lookForObstacle();
            if (obstacle != null) {
                refuse(obstacle);
            } else if (outdated == null && byShape[request.shape().number()].length >= MOST_VARIANTS) {
                refuse("it has run with over " + MOST_VARIANTS + " different sets of handles and helpers");
            } else {
                return LoopCompiler.compile(request);
            }
        } catch (NotCompilable e) {
            refuse(e.reason());
        } catch (RuntimeException | Error e) {
            refuse("the compiler failed: " + e);
        }
        return null;
    }

    /** Adds a variant, or puts it in the place of an outdated one. */
    private synchronized void add(int shape, CompiledLoop loop, @Nullable CompiledLoop outdated) {
        List<CompiledLoop> variants = new ArrayList<>(List.of(byShape[shape]));
        int replaced = variants.indexOf(outdated);
        if (replaced < 0) {
            variants.add(loop);
        } else {
            variants.set(replaced, loop);
        }
        CompiledLoop[][] all = byShape.clone();
        all[shape] = variants.toArray(CompiledLoop[]::new);
        byShape = all;
    }

    private void refuse(String reason) {
        refusal = new Outcome(false, "", reason);
    }
}
