package dev.phalanx.ecs.internal.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/** Nodes that run in order, and the jump, switch, return or throw that ends them. */
final class BasicBlock {
    final List<Node> nodes = new ArrayList<>();

    int opcode = Opcodes.NOP;
    List<Node> operands = List.of();

    /** A conditional jump has the taken one first, and a switch its default last. */
    List<BasicBlock> targets = List.of();

    int[] switchKeys = {};

    /** The phis that a {@code goto} sets, with their values. */
    Map<Node, Node> moves = Map.of();

    void end(int lastOpcode, List<Node> lastOperands, List<BasicBlock> next) {
        opcode = lastOpcode;
        operands = lastOperands;
        targets = next;
    }

    void jumpTo(BasicBlock target, Map<Node, Node> phiValues) {
        end(Opcodes.GOTO, List.of(), List.of(target));
        moves = phiValues;
    }
}
