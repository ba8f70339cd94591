package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Drops a store to the visited row that is always overwritten before anything could see it. HotSpot cannot, since for
 * all it knows any two columns are one array.
 */
final class DeadStores {

    private DeadStores() {}

    /** The blocks are in an order in which only the jumps that close loops, such as that of rows, go backwards. */
    static void dropAll(List<BasicBlock> blocks) {
        Map<BasicBlock, Set<Object>> overwrittenFrom = new HashMap<>();
        for (int i = blocks.size() - 1; i >= 0; i--) {
            BasicBlock block = blocks.get(i);
            List<Set<Object>> following = block.targets.stream()
                    .map(target -> overwrittenFrom.getOrDefault(target, Set.of()))
                    .toList();
            Set<Object> overwritten = new HashSet<>(following.isEmpty() ? Set.of() : following.get(0));
            following.forEach(overwritten::retainAll);
            drop(block.nodes, overwritten);
            overwrittenFrom.put(block, overwritten);
        }
    }

    /** Goes backwards, and keeps the set of columns up to date. */
    private static void drop(List<IrNode> nodes, Set<Object> overwritten) {
        for (int i = nodes.size() - 1; i >= 0; i--) {
            IrNode node = nodes.get(i);
            Object column = node.columnOfRow;
            if (column == null) {
                if (node.effect != Effect.PURE) {
                    overwritten.clear();
                }
            } else if (node.effect == Effect.READ) {
                overwritten.remove(column);
            } else if (!overwritten.add(column)) {
                nodes.remove(i);
            }
        }
    }
}
