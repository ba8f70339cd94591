package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.codegen.FlowBuilder;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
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
import org.objectweb.asm.tree.JumpInsnNode;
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
final class InstructionTranslator extends Interpreter<IrValue> {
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
    private final Frame<IrValue> frame;

    InstructionTranslator(Compilation unit, Class<?> context, Frame<IrValue> frame) {
        super(Opcodes.ASM9);
        this.unit = unit;
        this.context = context;
        this.frame = frame;
        flow = unit.flow;
    }

    @Override
    public IrValue newValue(@Nullable Type type) {
        return Special.NONE;
    }

    @Override
    public IrValue newOperation(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return switch (opcode) {
            case Opcodes.ACONST_NULL -> IrNode.NULL;
            case Opcodes.LCONST_0, Opcodes.LCONST_1 -> IrNode.number((long) opcode - Opcodes.LCONST_0);
            case Opcodes.FCONST_0, Opcodes.FCONST_1, Opcodes.FCONST_2 ->
                IrNode.number((float) (opcode - Opcodes.FCONST_0));
            case Opcodes.DCONST_0, Opcodes.DCONST_1 -> IrNode.number((double) (opcode - Opcodes.DCONST_0));
            case Opcodes.BIPUSH, Opcodes.SIPUSH -> IrNode.number(((IntInsnNode) instruction).operand);
            case Opcodes.LDC -> constant(((LdcInsnNode) instruction).cst);
            case Opcodes.GETSTATIC -> unit.fields.get(fieldOf(instruction), Special.NONE);
            case Opcodes.NEW -> unit.objects.allocate(classOf(instruction), flow.position());
            default -> IrNode.number(opcode - Opcodes.ICONST_0);
        };
    }

    @Override
    public IrValue copyOperation(AbstractInsnNode instruction, IrValue value) {
        return value;
    }

    @Override
    public IrValue unaryOperation(AbstractInsnNode instruction, IrValue value) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        return switch (opcode) {
            case Opcodes.IINC -> {
                IrNode step = IrNode.number(((IincInsnNode) instruction).incr);
                yield flow.instruction(int.class, Effect.PURE, Opcodes.IADD, (IrNode) value, step);
            }
            case Opcodes.GETFIELD -> unit.fields.get(fieldOf(instruction), value);
            case Opcodes.PUTSTATIC -> unit.fields.set(fieldOf(instruction), Special.NONE, value);
            case Opcodes.CHECKCAST -> unit.types.cast(value, classOf(instruction), context);
            case Opcodes.INSTANCEOF -> unit.types.instanceOf(value, classOf(instruction));
            case Opcodes.ANEWARRAY -> {
                IrValue arguments = unit.spawns.newArguments(instruction, value);
                yield arguments != null
                        ? arguments
                        : newArray(instruction, classOf(instruction).arrayType(), List.of(value));
            }
            case Opcodes.NEWARRAY -> {
                char element = NEW_ELEMENTS.charAt(((IntInsnNode) instruction).operand - Opcodes.T_BOOLEAN);
                yield newArray(instruction, Members.classNamed("[" + element, context), List.of(value));
            }
            case Opcodes.ARRAYLENGTH -> {
                unit.types.checkNotNull(value);
                IrNode array = (IrNode) value;
                yield array.type.isArray()
                        ? flow.instruction(int.class, Effect.PURE, opcode, array)
                        : unit.linker.own(Array.class, "getLength", Effect.PURE, array);
            }
            default ->
                flow.instruction(typeOf(TYPES.unaryOperation(instruction, ANY)), Effect.PURE, opcode, (IrNode) value);
        };
    }

    @Override
    public IrValue binaryOperation(AbstractInsnNode instruction, IrValue left, IrValue right) throws AnalyzerException {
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
        boolean safe = !divides || (((IrNode) right).constant instanceof Number divisor && divisor.longValue() != 0);
        Class<?> type = typeOf(TYPES.binaryOperation(instruction, ANY, ANY));
        IrNode result =
                flow.instruction(type, safe ? Effect.PURE : Effect.CHECK, opcode, (IrNode) left, (IrNode) right);
        if (opcode >= Opcodes.FCMPL && opcode <= Opcodes.DCMPG && instruction.getNext() instanceof JumpInsnNode) {
            result.comparison = opcode;
        }
        return result;
    }

    @Override
    public IrValue ternaryOperation(AbstractInsnNode instruction, IrValue array, IrValue index, IrValue value) {
        if (SpawnCalls.isArguments(array)) {
            unit.spawns.store((VirtualObject) array, index, value);
            return Special.NONE;
        }
        Accumulator sum = unit.sums.inArray(array, index);
        if (sum != null) {
            return unit.sums.set(sum, (IrNode) value);
        }
        int opcode = instruction.getOpcode();
        IrValue result = accessArray(opcode, ELEMENTS.get(opcode - Opcodes.IASTORE), array, List.of(index, value));
        // The array may be a column that a chunk has handed out.
        flow.path.terms.clear();
        return result;
    }

    @Override
    public IrValue naryOperation(AbstractInsnNode instruction, List<? extends IrValue> values) {
        List<IrValue> arguments = List.copyOf(values);
        if (instruction instanceof MultiANewArrayInsnNode arrays) {
            return newArray(instruction, Members.classNamed(arrays.desc, context), arguments);
        }
        if (instruction instanceof InvokeDynamicInsnNode site) {
            return unit.calls.invokeDynamic(site, context, arguments);
        }
        Invocation call = Invocation.of((MethodInsnNode) instruction, context, arguments);
        if (arguments.size() == 2 && SpawnCalls.isArguments(arguments.get(1))) {
            return unit.spawns.translate(call, (VirtualObject) arguments.get(1));
        }
        if (!call.isConstructor()) {
            AbstractInsnNode next = instruction.getNext();
            return unit.calls.invoke(call, next.getOpcode() == Opcodes.CHECKCAST ? classOf(next) : Object.class);
        }
        replace(arguments.get(0), unit.calls.construct(call));
        return Special.NONE;
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, IrValue value, IrValue expected) {
        throw new UnsupportedOperationException("MethodTranslator does the returns");
    }

    @Override
    public IrValue merge(IrValue first, IrValue second) {
        throw new UnsupportedOperationException("FlowJoiner does the joins");
    }

    private IrValue constant(Object value) {
        if (value instanceof Number number) {
            return IrNode.number(number);
        }
        if (value instanceof String text) {
            return IrNode.text(text);
        }
        if (value instanceof Type type && type.getSort() != Type.METHOD) {
            return IrNode.object(Members.classNamed(type.getInternalName(), context), Class.class);
        }
        throw new NotCompilable("it loads a constant that javac does not write");
    }

    private IrNode newArray(AbstractInsnNode instruction, Class<?> type, List<IrValue> lengths) {
        MethodType signature = MethodType.methodType(type, Collections.nCopies(lengths.size(), int.class));
        IrNode array = unit.linker.instruction(
                context, signature, Effect.CALL, instruction::accept, unit.objects.real(lengths));
        array.neverNull = true;
        return array;
    }

    private IrNode accessArray(int opcode, Class<?> element, IrValue reference, List<IrValue> operands) {
        unit.types.checkNotNull(reference);
        IrNode array = (IrNode) reference;
        boolean load = operands.size() == 1;
        List<IrNode> inputs = new ArrayList<>(unit.objects.real(operands));
        if (element == byte.class && !array.type.isArray()) {
            // One opcode serves both byte[] and boolean[], and the verifier no longer knows which this is.
            inputs.add(0, array);
            return unit.linker.support(load ? "loadByte" : "storeByte", Effect.CALL, inputs.toArray(IrNode[]::new));
        }
        inputs.add(0, array.type.isArray() ? array : unit.linker.as(array, element.arrayType()));
        Class<?> result = load ? inputs.get(0).type.componentType() : void.class;
        return flow.instruction(result == null ? element : result, Effect.CALL, opcode, inputs.toArray(IrNode[]::new));
    }

    private void replace(IrValue unconstructed, IrValue constructed) {
        for (int depth = 0; depth < frame.getStackSize(); depth++) {
            if (frame.getStack(depth).equals(unconstructed)) {
                frame.setStack(depth, constructed);
            }
        }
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
