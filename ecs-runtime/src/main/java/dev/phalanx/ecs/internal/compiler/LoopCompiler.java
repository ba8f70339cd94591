package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassFiles;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.classes.PrivateLookups;
import dev.phalanx.ecs.internal.codegen.LoopClassWriter;
import dev.phalanx.ecs.internal.codegen.MemberHandles;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.ecs.internal.compiled.GapCrossing;
import dev.phalanx.ecs.internal.compiled.LoopRequest;
import dev.phalanx.ecs.internal.compiled.LoopShape;
import dev.phalanx.ecs.internal.compiler.Assumptions.Retry;
import dev.phalanx.ecs.internal.query.LoopLog.Outcome;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.internal.Failures;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;

/** Compiles one variant of a loop, in as many attempts as that takes. */
public final class LoopCompiler {
    private static final int MOST_ATTEMPTS = 300;

    private record Result(CompiledLoop loop, Compilation unit) {}

    private final Symbol body;
    private final Assumptions assumptions = new Assumptions();
    private final ClassFiles files = new ClassFiles();
    private final MemberHandles members;

    private LoopCompiler(LoopRequest request) {
        body = new Symbol(null, null, request.body());
        members = new MemberHandles(request.author());
    }

    /** Throws {@link NotCompilable} if no class can be made for any body of this class. */
    public static CompiledLoop compile(LoopRequest request) {
        LoopCompiler compiler = new LoopCompiler(request);
        Result result = compiler.compileFor(request);
        LoopShape shape = request.shape();
        if (shape.rows() == RowPlan.WORD
                && !shape.stoppable()
                && !shape.acrossTables()
                && result.unit().keepsToItsRow) {
            compiler.addGapCrossing(result, request);
        }
        return result.loop();
    }

    private void addGapCrossing(Result words, LoopRequest request) {
        boolean skips = GapCrossing.skips(words.unit().rows.written, words.unit().hasBranches);
        Result ranges = compileFor(request.over(skips ? LoopShape.RANGE_WITH_GAPS : RowPlan.RANGE));
        Compilation unit = ranges.unit();
        if (unit.keepsToItsRow) {
            GapCrossing crossing = skips
                    ? GapCrossing.skipping(ranges.loop())
                    : GapCrossing.puttingBack(ranges.loop(), unit.rows.written, unit.hasBranches);
            words.loop().setGapCrossing(crossing);
        }
    }

    private Result compileFor(LoopRequest request) {
        for (int attempt = 1; ; attempt++) {
            try {
                Compilation unit = new Compilation(request, body, assumptions, files, members);
                return new Result(attempt(unit), unit);
            } catch (Retry withMoreKnown) {
                if (attempt == MOST_ATTEMPTS) {
                    throw new NotCompilable("it has more objects and calls than the compiler can follow; split it");
                }
            }
        }
    }

    private CompiledLoop attempt(Compilation unit) {
        LoopBuilder.Methods graph = LoopBuilder.buildMethods(unit);
        StackTraceElement start = unit.firstMethod == null ? null : unit.firstMethod.firstFrame();
        String file = start == null ? null : start.getFileName();

        LoopClassWriter writer = new LoopClassWriter(PrivateLookups.newNameBeside(unit.request.author(), "Loop"), file);
        if (!writer.addMethod("fits", boolean.class, graph.fits())
                || !writer.addMethod("run", int.class, graph.run())) {
            throw unit.shrink();
        }
        String source = start == null || file == null ? "" : file + ":" + start.getLineNumber();
        Outcome outcome = new Outcome(unit.isWorthRunning(), source, unit.describeCalls());
        return define(
                writer.finish(),
                new CompiledLoop.Parts(writer.constants(), outcome, writer.sources, List.copyOf(unit.awaitedClasses)));
    }

    private CompiledLoop define(byte[] bytes, CompiledLoop.Parts parts) {
        CompiledLoop.BEING_DEFINED.set(parts);
        try {
            Class<?> type = members.inPackage.defineClass(bytes);
            MethodHandle constructor = members.inPackage.findConstructor(type, MethodType.methodType(void.class));
            return (CompiledLoop) constructor.invoke();
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        } finally {
            CompiledLoop.BEING_DEFINED.remove();
        }
    }
}
