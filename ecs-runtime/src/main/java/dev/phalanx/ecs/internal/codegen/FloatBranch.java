package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A branch on a comparison of two floats or doubles. A processor does about one of those in a cycle, so they are what
 * limits a short body that cannot be vectorised.
 *
 * @param block the block that the branch ends
 */
record FloatBranch(BasicBlock block, IrNode comparison) {
    // The ways in which the left operand can relate to the right one. A set of them is a mask.
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;
    private static final int UNORDERED = 8;
    private static final int ANY = 15;

    /** The test that a block ends with, if nothing else uses its comparison; otherwise null. */
    static @Nullable FloatBranch ending(BasicBlock block) {
        if (block.opcode < Opcodes.IFEQ || block.opcode > Opcodes.IFLE || block.nodes.isEmpty()) {
            return null;
        }
        IrNode last = block.nodes.get(block.nodes.size() - 1);
        return last.comparison != Opcodes.NOP && last.equals(block.operands.get(0))
                ? new FloatBranch(block, last)
                : null;
    }

    /** The same, if the block does nothing else. */
    static @Nullable FloatBranch filling(BasicBlock block) {
        return block.nodes.size() == 1 ? ending(block) : null;
    }

    /**
     * Where this test leads after a jump, if the branches before the jump have settled that; otherwise null.
     *
     * @param moves what the jump sets
     * @param onlyWayIn for each block that only one branch leads to, the block which that ends
     */
    @Nullable
    BasicBlock targetAfter(BasicBlock jump, Map<IrNode, IrNode> moves, Map<BasicBlock, BasicBlock> onlyWayIn) {
        List<IrNode> compared = comparison.inputs.stream()
                .map(input -> moves.getOrDefault(input, input))
                .toList();
        int possible = ANY;
        BasicBlock later = jump;
        for (BasicBlock earlier = onlyWayIn.get(later); earlier != null; earlier = onlyWayIn.get(later)) {
            FloatBranch passed = ending(earlier);
            if (passed != null && passed.comparison.inputs.equals(compared)) {
                possible &= earlier.targets.get(0).equals(later) ? passed.taken() : ~passed.taken();
            }
            later = earlier;
        }
        return targetFor(possible);
    }

    /**
     * If this test and the next pick out the values below zero and above a constant, as wrapping and clamping do, sends
     * those in between past both. Their bits are in the same order as they are, so one test of an int finds them.
     */
    void addRangeTest() {
        BasicBlock second = targetBetweenBounds();
        FloatBranch other = second == null ? null : filling(second);
        if (other == null || !other.value().equals(value())) {
            return;
        }
        BasicBlock inside = other.targetBetweenBounds();
        if (inside == null || Math.min(bound(), other.bound()) != 0 || bound() == other.bound()) {
            return;
        }
        int limit = Float.floatToRawIntBits(Math.max(bound(), other.bound()));
        BasicBlock outside = new BasicBlock();
        outside.nodes.add(comparison);
        outside.end(block.opcode, block.operands, block.targets);
        IrNode bits = unsignedBitsOf(value());
        block.nodes.set(block.nodes.size() - 1, bits);
        block.branchTo(outside, inside, Opcodes.IF_ICMPGE, bits, IrNode.number(limit + Integer.MIN_VALUE));
    }

    /** Where values go that are not below a bound of zero, or are below a positive one, if NaN goes there too. */
    private @Nullable BasicBlock targetBetweenBounds() {
        if (bound() == 0) {
            return targetFor(EQUAL | GREATER | UNORDERED);
        }
        return bound() > 0 ? targetFor(LESS | UNORDERED) : null;
    }

    private IrNode value() {
        return comparison.inputs.get(0);
    }

    /** The right operand if that is a constant float, and else NaN. */
    private float bound() {
        return comparison.inputs.get(1).constant instanceof Float constant ? constant : Float.NaN;
    }

    private @Nullable BasicBlock targetFor(int relations) {
        if ((relations & ~taken()) == 0) {
            return block.targets.get(0);
        }
        return (relations & taken()) == 0 ? block.targets.get(1) : null;
    }

    /** The relations for which the jump is taken. */
    private int taken() {
        int ordered = switch (block.opcode) {
            case Opcodes.IFEQ -> EQUAL;
            case Opcodes.IFNE -> LESS | GREATER;
            case Opcodes.IFLT -> LESS;
            case Opcodes.IFGE -> EQUAL | GREATER;
            case Opcodes.IFGT -> GREATER;
            default -> LESS | EQUAL;
        };
        boolean nanIsLess = comparison.comparison == Opcodes.FCMPL || comparison.comparison == Opcodes.DCMPL;
        return (ordered & (nanIsLess ? LESS : GREATER)) == 0 ? ordered : ordered | UNORDERED;
    }

    /** A float's bits, shifted so that a signed comparison orders them as unsigned. */
    private static IrNode unsignedBitsOf(IrNode value) {
        return new IrNode(
                int.class,
                Effect.PURE,
                code -> {
                    code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Float", "floatToRawIntBits", "(F)I", false);
                    code.visitLdcInsn(Integer.MIN_VALUE);
                    code.visitInsn(Opcodes.IADD);
                },
                List.of(value),
                null);
    }
}
