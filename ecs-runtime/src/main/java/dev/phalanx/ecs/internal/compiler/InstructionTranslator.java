package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import dev.phalanx.ecs.internal.compiler.Value.Special;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Translates the instructions that do not jump. ASM's frame takes the operands off the stack and puts results on. */
final class InstructionTranslator extends Interpreter<Value> {
    /** It knows the result type of each arithmetic instruction. */
    private static final BasicInterpreter TYPES = new BasicInterpreter();

    private static final BasicValue ANY = BasicValue.UNINITIALIZED_VALUE;

    /** In the order of the opcodes that load and store them. */
    private static final List<Class<?>> ELEMENTS = List.of(
            int.class, long.class, float.class, double.class, Object.class, byte.class, char.class, short.class);

    /** By the operand of {@code newarray}, from {@link Opcodes#T_BOOLEAN}. */
    private static final String NEW_ELEMENTS = "ZCFDBSIJ";

    private final Compilation unit;
    private final FlowBuilder flow;
    private final Class<?> context;
    private final Frame<Value> frame;

    InstructionTranslator(Compilation unit, Class<?> context, Frame<Value> frame) {
        super(Opcodes.ASM9);
        this.unit = unit;
        this.context = context;
        this.frame = frame;
        flow = unit.flow;
    }

    @Override
    public Value newValue(@Nullable Type type) {
        return Special.NONE;
    }

    @Override
    public Value newOperation(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return switch (opcode) {
            case Opcodes.ACONST_NULL -> Node.NULL;
            case Opcodes.LCONST_0, Opcodes.LCONST_1 -> Node.number((long) opcode - Opcodes.LCONST_0);
            case Opcodes.FCONST_0, Opcodes.FCONST_1, Opcodes.FCONST_2 ->
                Node.number((float) (opcode - Opcodes.FCONST_0));
            case Opcodes.DCONST_0, Opcodes.DCONST_1 -> Node.number((double) (opcode - Opcodes.DCONST_0));
            case Opcodes.BIPUSH, Opcodes.SIPUSH -> Node.number(((IntInsnNode) instruction).operand);
            case Opcodes.LDC -> constant(((LdcInsnNode) instruction).cst);
            case Opcodes.GETSTATIC -> unit.fields.get(fieldOf(instruction), Special.NONE);
            case Opcodes.NEW -> unit.objects.allocate(classOf(instruction), flow.position());
            default -> Node.number(opcode - Opcodes.ICONST_0);
        };
    }

    @Override
    public Value copyOperation(AbstractInsnNode instruction, Value value) {
        return value;
    }

    @Override
    public Value unaryOperation(AbstractInsnNode instruction, Value value) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        return switch (opcode) {
            case Opcodes.IINC ->
                flow.instruction(
                        int.class,
                        Effect.PURE,
                        Opcodes.IADD,
                        (Node) value,
                        Node.number(((IincInsnNode) instruction).incr));
            case Opcodes.GETFIELD -> unit.fields.get(fieldOf(instruction), value);
            case Opcodes.PUTSTATIC -> unit.fields.set(fieldOf(instruction), Special.NONE, value);
            case Opcodes.CHECKCAST -> unit.types.cast(value, classOf(instruction), context);
            case Opcodes.INSTANCEOF -> unit.types.instanceOf(value, classOf(instruction));
            case Opcodes.ANEWARRAY -> newArray(instruction, classOf(instruction).arrayType(), List.of(value));
            case Opcodes.NEWARRAY -> {
                char element = NEW_ELEMENTS.charAt(((IntInsnNode) instruction).operand - Opcodes.T_BOOLEAN);
                yield newArray(instruction, Members.classNamed("[" + element, context), List.of(value));
            }
            case Opcodes.ARRAYLENGTH -> {
                unit.types.checkNotNull(value);
                Node array = (Node) value;
                yield array.type.isArray()
                        ? flow.instruction(int.class, Effect.PURE, opcode, array)
                        : unit.linker.own(Array.class, "getLength", Effect.PURE, array);
            }
            default ->
                flow.instruction(typeOf(TYPES.unaryOperation(instruction, ANY)), Effect.PURE, opcode, (Node) value);
        };
    }

    @Override
    public Value binaryOperation(AbstractInsnNode instruction, Value left, Value right) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.PUTFIELD) {
            return unit.fields.set(fieldOf(instruction), left, right);
        }
        if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
            Accumulator sum = unit.sums.inArray(left, right);
            return sum != null
                    ? unit.sums.get(sum)
                    : accessArray(opcode, ELEMENTS.get(opcode - Opcodes.IALOAD), left, List.of(right));
        }
        boolean divides =
                opcode == Opcodes.IDIV || opcode == Opcodes.LDIV || opcode == Opcodes.IREM || opcode == Opcodes.LREM;
        boolean safe = !divides || (((Node) right).constant instanceof Number divisor && divisor.longValue() != 0);
        return flow.instruction(
                typeOf(TYPES.binaryOperation(instruction, ANY, ANY)),
                safe ? Effect.PURE : Effect.CHECK,
                opcode,
                (Node) left,
                (Node) right);
    }

    @Override
    public Value ternaryOperation(AbstractInsnNode instruction, Value array, Value index, Value value) {
        Accumulator sum = unit.sums.inArray(array, index);
        if (sum != null) {
            return unit.sums.set(sum, (Node) value);
        }
        int opcode = instruction.getOpcode();
        Value result = accessArray(opcode, ELEMENTS.get(opcode - Opcodes.IASTORE), array, List.of(index, value));
        // The array may be a column that a chunk has handed out.
        flow.path.facts.clear();
        return result;
    }

    @Override
    public Value naryOperation(AbstractInsnNode instruction, List<? extends Value> values) {
        List<Value> arguments = List.copyOf(values);
        if (instruction instanceof MultiANewArrayInsnNode arrays) {
            return newArray(instruction, Members.classNamed(arrays.desc, context), arguments);
        }
        if (instruction instanceof InvokeDynamicInsnNode site) {
            return unit.calls.invokeDynamic(site, context, arguments);
        }
        MethodInsnNode named = (MethodInsnNode) instruction;
        Call call = new Call(
                context,
                named.getOpcode(),
                Members.classNamed(named.owner, context),
                named.name,
                Members.methodType(named.desc, context),
                arguments);
        if (!call.isConstructor()) {
            AbstractInsnNode next = instruction.getNext();
            return unit.calls.invoke(call, next.getOpcode() == Opcodes.CHECKCAST ? classOf(next) : Object.class);
        }
        replace(arguments.get(0), unit.calls.construct(call));
        return Special.NONE;
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Value value, Value expected) {
        throw new UnsupportedOperationException("MethodTranslator does the returns");
    }

    @Override
    public Value merge(Value first, Value second) {
        throw new UnsupportedOperationException("FlowJoiner does the joins");
    }

    private Value constant(Object value) {
        if (value instanceof Number number) {
            return Node.number(number);
        }
        if (value instanceof String text) {
            return Node.text(text);
        }
        if (value instanceof Type type && type.getSort() != Type.METHOD) {
            return Node.object(Members.classNamed(type.getInternalName(), context), Class.class);
        }
        throw new NotCompilable("it loads a constant that javac does not write");
    }

    private Node newArray(AbstractInsnNode instruction, Class<?> type, List<Value> lengths) {
        MethodType signature = MethodType.methodType(type, Collections.nCopies(lengths.size(), int.class));
        Node array = unit.linker.instruction(
                context, signature, Effect.CALL, instruction::accept, unit.objects.real(lengths));
        array.neverNull = true;
        return array;
    }

    private Node accessArray(int opcode, Class<?> element, Value reference, List<Value> operands) {
        unit.types.checkNotNull(reference);
        Node array = (Node) reference;
        boolean load = operands.size() == 1;
        List<Node> inputs = new ArrayList<>(unit.objects.real(operands));
        if (element == byte.class && !array.type.isArray()) {
            // One opcode serves both byte[] and boolean[], and the verifier no longer knows which this is.
            inputs.add(0, array);
            return unit.linker.own(
                    LoopSupport.class, load ? "loadByte" : "storeByte", Effect.CALL, inputs.toArray(Node[]::new));
        }
        inputs.add(0, array.type.isArray() ? array : unit.linker.as(array, element.arrayType()));
        Class<?> result = load ? inputs.get(0).type.componentType() : void.class;
        return flow.instruction(result == null ? element : result, Effect.CALL, opcode, inputs.toArray(Node[]::new));
    }

    private void replace(Value unconstructed, Value constructed) {
        List<Value> operands = new ArrayList<>();
        while (frame.getStackSize() > 0) {
            operands.add(0, frame.pop());
        }
        operands.forEach(operand -> frame.push(operand.equals(unconstructed) ? constructed : operand));
        for (int slot = 0; slot < frame.getLocals(); slot++) {
            if (frame.getLocal(slot).equals(unconstructed)) {
                frame.setLocal(slot, constructed);
            }
        }
    }

    private Field fieldOf(AbstractInsnNode instruction) {
        FieldInsnNode named = (FieldInsnNode) instruction;
        return Members.field(Members.classNamed(named.owner, context), named.name, named.desc);
    }

    private Class<?> classOf(AbstractInsnNode instruction) {
        return Members.classNamed(((TypeInsnNode) instruction).desc, context);
    }

    private static Class<?> typeOf(BasicValue result) {
        return switch (result.getType().getSort()) {
            case Type.LONG -> long.class;
            case Type.FLOAT -> float.class;
            case Type.DOUBLE -> double.class;
            default -> int.class;
        };
    }
}
