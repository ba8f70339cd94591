package dev.phalanx.ecs.internal.classes;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Words a {@link NullPointerException} as the JVM would for the original bytecode (JEP 358). Left to itself, it would
 * describe the variables of the generated method.
 */
public final class NullMessages {
    /** The JVM names so many steps of an expression. */
    private static final int MOST_STEPS = 5;

    /** In the order of the opcodes that load and store them. */
    private static final String[] ELEMENTS = {
        "int", "long", "float", "double", "object", "byte/boolean", "char", "short"
    };

    private final MethodCode method;

    private NullMessages(MethodCode method) {
        this.method = method;
    }

    public static String at(SourcePosition position) {
        return new NullMessages(position.method()).describe(position.method().instruction(position.index()));
    }

    private String describe(AbstractInsnNode failed) {
        int opcode = failed.getOpcode();
        if (failed instanceof MethodInsnNode call) {
            return "Cannot invoke \"" + signature(call) + "\"" + cause(failed, Type.getArgumentCount(call.desc));
        }
        if (failed instanceof FieldInsnNode field) {
            boolean read = opcode == Opcodes.GETFIELD;
            return "Cannot " + (read ? "read" : "assign") + " field \"" + field.name + "\""
                    + cause(failed, read ? 0 : 1);
        }
        if (opcode == Opcodes.ARRAYLENGTH || opcode == Opcodes.ATHROW) {
            return (opcode == Opcodes.ATHROW ? "Cannot throw exception" : "Cannot read the array length")
                    + cause(failed, 0);
        }
        return opcode < Opcodes.IASTORE
                ? "Cannot load from " + ELEMENTS[opcode - Opcodes.IALOAD] + " array" + cause(failed, 1)
                : "Cannot store to " + ELEMENTS[opcode - Opcodes.IASTORE] + " array" + cause(failed, 2);
    }

    private String cause(AbstractInsnNode failed, int depth) {
        AbstractInsnNode source = sourceOf(failed, depth);
        if (source == null) {
            return "";
        }
        String expression = operand(failed, depth, MOST_STEPS);
        String lead = source instanceof MethodInsnNode ? " because the return value of \"" : " because \"";
        return expression == null ? lead : lead + expression + "\" is null";
    }

    /** The expression for an operand of an instruction, counted from the top of the stack; null if it has no name. */
    private @Nullable String operand(AbstractInsnNode user, int depth, int steps) {
        AbstractInsnNode source = steps == 0 ? null : sourceOf(user, depth);
        if (source == null) {
            return null;
        }
        int opcode = source.getOpcode();
        if (source instanceof MethodInsnNode call) {
            return signature(call);
        }
        if (source instanceof FieldInsnNode field) {
            String holder = opcode == Opcodes.GETSTATIC ? className(field.owner) : operand(source, 0, steps - 1);
            return holder == null ? field.name : holder + "." + field.name;
        }
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return String.valueOf(opcode - Opcodes.ICONST_0);
        }
        return switch (opcode) {
            case Opcodes.ACONST_NULL -> "null";
            case Opcodes.BIPUSH, Opcodes.SIPUSH -> String.valueOf(((IntInsnNode) source).operand);
            case Opcodes.ILOAD, Opcodes.ALOAD -> variable((VarInsnNode) source, user);
            case Opcodes.IALOAD, Opcodes.AALOAD ->
                orDots(operand(source, 1, steps - 1)) + "[" + orDots(operand(source, 0, steps)) + "]";
            default -> null;
        };
    }

    private String variable(VarInsnNode load, AbstractInsnNode user) {
        int index = method.indexOf(load);
        for (LocalVariableNode named : method.node.localVariables) {
            if (named.index == load.var && method.indexOf(named.start) <= index && index < method.indexOf(named.end)) {
                return named.name;
            }
        }
        // The analysis gives a parameter no source until it is assigned. The JVM looks only at the code before.
        int use = method.indexOf(user);
        boolean original = method.sourcesAt(use).getLocal(load.var).insns.stream()
                .noneMatch(store -> store instanceof VarInsnNode && method.indexOf(store) < use);
        int slot = (method.node.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        if (original && load.var < slot) {
            return "this";
        }
        Type[] parameters = Type.getArgumentTypes(method.node.desc);
        for (int i = 0; original && i < parameters.length; slot += parameters[i++].getSize()) {
            if (slot == load.var) {
                return "<parameter" + (i + 1) + ">";
            }
        }
        return "<local" + load.var + ">";
    }

    private @Nullable AbstractInsnNode sourceOf(AbstractInsnNode user, int depth) {
        Frame<SourceValue> frame = method.sourcesAt(method.indexOf(user));
        Set<AbstractInsnNode> sources = frame.getStack(frame.getStackSize() - 1 - depth).insns;
        return sources.size() == 1 ? sources.iterator().next() : null;
    }

    private static String signature(MethodInsnNode call) {
        return Arrays.stream(Type.getArgumentTypes(call.desc))
                .map(type -> type.getClassName().replaceFirst("^java\\.lang\\.(?=Object|String)", ""))
                .collect(Collectors.joining(", ", className(call.owner) + "." + call.name + "(", ")"));
    }

    private static String className(String internalName) {
        return internalName.replace('/', '.').replaceFirst("^java\\.lang\\.(?=(Object|String)$)", "");
    }

    private static String orDots(@Nullable String expression) {
        return expression == null ? "..." : expression;
    }

    /** Finds the instruction that made each operand, looking through casts and copies on the stack. */
    static final class OperandSources extends SourceInterpreter {
        OperandSources() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction instanceof VarInsnNode ? super.copyOperation(instruction, value) : value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(instruction, value);
        }
    }
}
