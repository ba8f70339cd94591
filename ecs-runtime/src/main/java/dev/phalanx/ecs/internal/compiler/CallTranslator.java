package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassFiles;
import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.classes.LambdaTarget;
import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.MethodCode;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.KnownCalls;
import dev.phalanx.ecs.internal.codegen.KnownCalls.Reach;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.internal.ClassNames;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Decides what becomes of each call: an access to columns, inlined code, or a call. */
final class CallTranslator extends CompilationPart {
    /** A method that gets neither the row nor a virtual object is followed up to so many instructions and labels. */
    private static final int SMALL_METHOD = 160;

    private static final int MOST_LEVELS = 16;

    CallTranslator(Compilation unit) {
        super(unit);
    }

    /** {@code castTo} is the class that the result is cast to next, which a generic method does not tell. */
    IrValue invoke(Invocation call, Class<?> castTo) {
        Method method = Members.resolve(call.owner(), call.name(), call.type());
        if (method == null) {
            unit.noteCall(call, nameOf(call), "a method of its class names a class that cannot be loaded");
            return leave(call, Reach.ANYTHING);
        }
        if (call.isStatic()) {
            return KnownCalls.isNullCheck(method) ? requireNonNull(call) : follow(call, method, method);
        }
        if (call.receiver() == Special.ROW) {
            return unit.rows.invokeOnRow(call);
        }
        Symbol symbol = call.receiver() instanceof IrNode node ? node.symbol : null;
        if (symbol != null && unit.handles.understands(call, method)) {
            return onSymbol(call, method, symbol, castTo, known -> unit.handles.translate(known, method, symbol));
        }
        if (symbol != null && composesWithoutAdjustment(call, method, symbol)) {
            return leave(call, Reach.FILLS_ARGUMENT);
        }
        Method target = targetOf(call, method);
        if (target == null && symbol != null && isWorthGuarding(call, method, symbol)) {
            unit.guards.requireClass(symbol);
            return onSymbol(call, method, symbol, castTo, known -> onKnownClass(known, method, symbol));
        }
        return follow(call, method, target);
    }

    /** Returns the constructed object. */
    IrValue construct(Invocation call) {
        if (!(call.receiver() instanceof VirtualObject object)) {
            boolean plain = KnownCalls.onlyAssignsFields(call, unit.files);
            List<IrNode> arguments = unit.objects.real(call.afterReceiver());
            if (!plain) {
                beforeUnknownCode();
            }
            return linker.construct(
                    call.context(), call.owner(), call.type(), plain ? Effect.STORE : Effect.CALL, arguments);
        }
        if (!ClassFiles.isOfJdk(call.owner())) {
            MethodCode code = codeToFollow(call, call.owner());
            if (code == null) {
                throw unit.objects.giveUp(object);
            }
            unit.objects.construct(object, call, () -> inline(call, code));
        }
        return object;
    }

    IrValue invokeDynamic(InvokeDynamicInsnNode site, Class<?> context, List<IrValue> arguments) {
        List<IrNode> operands = unit.objects.real(arguments);
        if (!LambdaTarget.makesLambda(site)) {
            beforeUnknownCode();
        } else {
            LambdaCalls.requireCopyable(unit, site, context);
        }
        return linker.callSite(site, context, operands);
    }

    /** Generates the call as it stands. */
    IrValue leave(Invocation call, Reach reach) {
        if (reach == Reach.READS_ROWS || reach == Reach.FILLS_ARGUMENT) {
            unit.races.noteUnknownReads();
        }
        return generate(call, reach);
    }

    private IrValue generate(Invocation call, Reach reach) {
        if (!call.isStatic()) {
            unit.types.checkNotNull(call.receiver());
        }
        List<IrNode> arguments = unit.objects.real(call.arguments());
        if (reach == Reach.ANYTHING) {
            beforeUnknownCode();
        } else if (reach == Reach.WRITES_VALUES
                || (reach == Reach.FILLS_ARGUMENT && unit.races.isInSlice())
                || (reach == Reach.READS_ROWS && (mayPassOwnRow(arguments) || unit.races.isInSlice()))) {
            unit.rows.showRow();
        }
        if (reach == Reach.WRITES_VALUES || reach == Reach.FILLS_ARGUMENT) {
            flow.path.terms.clear();
        }
        Effect effect = reach == Reach.ARITHMETIC ? Effect.PURE : reach == Reach.ARGUMENTS ? Effect.CHECK : Effect.CALL;
        IrNode result = linker.call(call, effect, arguments);
        return result.type == void.class ? Special.NONE : result;
    }

    /** Generates a call that throws the library's own error, for a case that the compiled code has found wrong. */
    RuntimeException failWith(Invocation call) {
        generate(call, Reach.READS_ROWS);
        return flow.unreachable();
    }

    void beforeUnknownCode() {
        unit.races.noteUnknownReads();
        unit.rows.showRow();
        flow.path.noteUnknownCall();
    }

    /** What a final field has held since before the pass cannot be its row, which is made later. */
    private static boolean mayPassOwnRow(List<IrNode> arguments) {
        return arguments.stream().anyMatch(node -> !node.type.isPrimitive() && !node.isStable());
    }

    /** Translates a call on what a symbol held at the start, with a plain call in case it has been assigned since. */
    private IrValue onSymbol(
            Invocation call, Method method, Symbol symbol, Class<?> castTo, Function<Invocation, IrValue> translation) {
        IrNode receiver = (IrNode) call.receiver();
        IrNode expected = unit.guards.atStart(symbol);
        Invocation known = call.withArgument(0, expected);
        if (receiver.exact) {
            return translation.apply(known);
        }
        IrNode unchanged = linker.support("isSame", Effect.PURE, receiver, expected);
        return unit.joiner.choose(unchanged, () -> translation.apply(known), () -> {
            IrValue result = leave(call, unit.known.reachOf(method));
            return call.type().returnType().isPrimitive() ? result : unit.types.cast(result, castTo, call.context());
        });
    }

    /** If so, a guard keeps it so. */
    private boolean composesWithoutAdjustment(Invocation call, Method method, Symbol receiver) {
        Field field = KnownCalls.adjustmentOf(method);
        if (field == null || receiver.sample == null || !receiver.isStable() || !((IrNode) call.receiver()).exact) {
            return false;
        }
        Symbol adjustment = ((IrNode) unit.fields.get(field, call.receiver())).symbol;
        if (adjustment == null || adjustment.sample != null) {
            return false;
        }
        unit.guards.requireClass(adjustment);
        return true;
    }

    /** A guard on a class costs a variant for each class that turns up, so it must gain something. */
    private boolean isWorthGuarding(Invocation call, Method method, Symbol symbol) {
        if (symbol.sample != null && !unit.members.mayKeep(symbol.sample.getClass())) {
            return false;
        }
        if (call.passesVirtualValue()) {
            return true;
        }
        if (symbol.sample == null || !symbol.isStable()) {
            return false;
        }
        Class<?> type = symbol.sample.getClass();
        Method target = Members.select(type, method);
        return target != null
                && !ClassFiles.isOfJdk(target.getDeclaringClass())
                && (LambdaTarget.isLambda(type)
                        ? symbol.sample instanceof Serializable
                        : codeToFollow(call, target.getDeclaringClass()) != null);
    }

    private IrValue onKnownClass(Invocation call, Method method, Symbol symbol) {
        Object sample = symbol.sample;
        Method target = sample == null ? null : Members.select(sample.getClass(), method);
        if (sample == null || target == null || !LambdaTarget.isLambda(target.getDeclaringClass())) {
            return follow(call, method, target);
        }
        LambdaTarget lambda;
        try {
            lambda = LambdaTarget.of(sample);
            LambdaCalls.requireSimple(unit, lambda, call, sample.getClass());
        } catch (NotCompilable refusal) {
            unit.noteCall(call, "a lambda", refusal.reason());
            return leave(call, Reach.ANYTHING);
        }
        ClassInitialiser.of(lambda.context()).noteDone();
        return LambdaCalls.invoke(unit, lambda, call, sample.getClass());
    }

    /** The method that runs, if that does not depend on anything that is still unknown. */
    private @Nullable Method targetOf(Invocation call, Method method) {
        if (call.opcode() == Opcodes.INVOKESPECIAL || !Members.isOverridable(method)) {
            return method;
        }
        Class<?> type = call.receiver() instanceof VirtualObject object ? object.type : call.owner();
        boolean exact = call.receiver() instanceof VirtualObject || Modifier.isFinal(type.getModifiers());
        return exact ? Members.select(type, method) : null;
    }

    private IrValue follow(Invocation call, Method method, @Nullable Method target) {
        Reach reach = unit.known.reachOf(method);
        MethodCode code = null;
        if (target == null || unit.known.isLibrary(target)) {
            unit.noteCall(call, nameOf(call), "its receiver is not known before the loop");
        } else if (reach == Reach.ANYTHING && !unit.known.isBetterCalled(target)) {
            code = codeToFollow(call, target.getDeclaringClass());
        }
        if (code == null) {
            return leave(call, reach);
        }
        if (call.isStatic()) {
            unit.fields.initialise(code.owner);
        } else {
            unit.types.checkNotNull(call.receiver());
        }
        return inline(call, code);
    }

    private @Nullable MethodCode codeToFollow(Invocation call, Class<?> declaring) {
        try {
            MethodNode method = unit.files.find(declaring, call.name(), call.type());
            if (!call.passesVirtualValue() && method.instructions.size() > SMALL_METHOD) {
                return null;
            }
            MethodCode code = unit.files.codeOf(declaring, method);
            String reason = unit.assumptions.reasonToCall(code);
            List<MethodCode> callers = flow.inlinedMethods();
            if (reason != null || callers.contains(code) || callers.size() >= MOST_LEVELS) {
                throw new NotCompilable(Objects.requireNonNullElse(reason, "it is recursive, or nested too deep"));
            }
            return code;
        } catch (NotCompilable refusal) {
            unit.noteCall(call, nameOf(call), refusal.reason());
            return null;
        }
    }

    private IrValue inline(Invocation call, MethodCode code) {
        unit.noteInlined(code, call);
        try {
            return new MethodTranslator(unit, code).inline(call.arguments());
        } catch (NotCompilable refusal) {
            throw unit.assumptions.leaveAsCall(code, refusal.reason());
        } catch (LinkageError e) {
            throw unit.assumptions.leaveAsCall(code, "it uses a class that cannot be linked: " + e);
        }
    }

    private IrValue requireNonNull(Invocation call) {
        IrValue checked = call.arguments().get(0);
        return unit.joiner.choose(unit.objects.presenceOf(checked), () -> checked, () -> {
            leave(call.withArgument(0, IrNode.NULL), Reach.ARGUMENTS);
            throw flow.unreachable();
        });
    }

    private static String nameOf(Invocation call) {
        return call.name().startsWith("lambda$") ? "a lambda" : ClassNames.of(call.owner()) + "." + call.name();
    }
}
