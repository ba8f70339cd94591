package dev.phalanx.ecs.internal.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/** Nodes that run in order, and the jump, switch, return or throw that ends them. */
public final class BasicBlock {
    final List<IrNode> nodes = new ArrayList<>();

    int opcode = Opcodes.NOP;
    List<IrNode> operands = List.of();

    /** A conditional jump has the taken one first, and a switch its default last. */
    List<BasicBlock> targets = List.of();

    int[] switchKeys = {};

    /** The phis that a {@code goto} sets, with their values. */
    Map<IrNode, IrNode> moves = Map.of();

    void end(int lastOpcode, List<IrNode> lastOperands, List<BasicBlock> next) {
        opcode = lastOpcode;
        operands = lastOperands;
        targets = next;
    }

    public void branchTo(BasicBlock taken, BasicBlock other, int comparison, IrNode... compared) {
        end(comparison, List.of(compared), List.of(taken, other));
    }

    public void jumpTo(BasicBlock target, Map<IrNode, IrNode> phiValues) {
        end(Opcodes.GOTO, List.of(), List.of(target));
        moves = phiValues;
    }
}
