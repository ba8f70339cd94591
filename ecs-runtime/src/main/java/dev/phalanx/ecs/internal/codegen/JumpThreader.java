package dev.phalanx.ecs.internal.codegen;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/**
 * Sends a jump straight past the tests of phis that it sets to constants, and past a {@link FloatBranch} that has
 * already been made on the way to it, such as a constructor's check of a value that has just been clamped.
 *
 * <p>HotSpot does the first too, but only after it has decided from the bytecode which variables a call must preserve.
 * A rare call that seems to lead back into the loop would keep the loop's arrays on the stack in every row.
 */
final class JumpThreader {

    private JumpThreader() {}

    /** The blocks are in an order in which only the jumps that close loops go backwards. */
    static void threadAll(List<BasicBlock> blocks) {
        Set<BasicBlock> earlier = new HashSet<>();
        Set<BasicBlock> loopStarts = new HashSet<>();
        for (BasicBlock block : blocks) {
            earlier.add(block);
            block.targets.stream().filter(earlier::contains).forEach(loopStarts::add);
        }
        Map<BasicBlock, BasicBlock> onlyWayIn = onlyWaysIn(blocks);
        blocks.forEach(block -> thread(block, loopStarts, onlyWayIn));
    }

    /** For each block that only one branch or switch leads to, the block which that ends. */
    private static Map<BasicBlock, BasicBlock> onlyWaysIn(List<BasicBlock> blocks) {
        Map<BasicBlock, BasicBlock> ways = new HashMap<>();
        Set<BasicBlock> reached = new HashSet<>();
        for (BasicBlock block : blocks) {
            for (BasicBlock target : block.targets) {
                if (reached.add(target) && block.opcode != Opcodes.GOTO) {
                    ways.put(target, block);
                } else {
                    ways.remove(target);
                }
            }
        }
        return ways;
    }

    /** A jump past the start of a loop would give it a second way in, which HotSpot compiles badly. */
    private static void thread(BasicBlock block, Set<BasicBlock> loopStarts, Map<BasicBlock, BasicBlock> onlyWayIn) {
        if (block.opcode != Opcodes.GOTO) {
            return;
        }
        Map<IrNode, IrNode> moves = block.moves;
        BasicBlock next = block.targets.get(0);
        while (!loopStarts.contains(next)) {
            FloatBranch test = FloatBranch.filling(next);
            BasicBlock settled = test == null ? null : test.targetAfter(block, moves, onlyWayIn);
            if (settled != null) {
                next = settled;
                block.jumpTo(next, moves);
            } else if (!next.nodes.isEmpty()) {
                return;
            } else if (next.opcode == Opcodes.GOTO) {
                moves = compose(moves, next.moves);
                next = next.targets.get(0);
            } else if (isDecided(next, moves)) {
                boolean zero =
                        moves.getOrDefault(next.operands.get(0), IrNode.ONE).isZero();
                next = next.targets.get(zero == (next.opcode == Opcodes.IFEQ) ? 0 : 1);
                block.jumpTo(next, moves);
            } else {
                return;
            }
        }
    }

    private static boolean isDecided(BasicBlock test, Map<IrNode, IrNode> moves) {
        boolean testsInt = test.opcode == Opcodes.IFEQ || test.opcode == Opcodes.IFNE;
        return testsInt && moves.getOrDefault(test.operands.get(0), IrNode.NULL).constant instanceof Integer;
    }

    private static Map<IrNode, IrNode> compose(Map<IrNode, IrNode> first, Map<IrNode, IrNode> second) {
        Map<IrNode, IrNode> both = new LinkedHashMap<>(first);
        second.forEach((phi, value) -> both.put(phi, first.getOrDefault(value, value)));
        return both;
    }
}
