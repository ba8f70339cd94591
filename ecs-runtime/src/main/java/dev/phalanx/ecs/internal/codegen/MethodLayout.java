package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Decides which nodes are written, in which order, and where their values are kept. HotSpot does not compile a method
 * of over 8,000 bytes, so a value that is used once stays on the stack.
 */
final class MethodLayout {
    private static final int FIRST_SLOT = IrNode.BODY_SLOT + 1;

    /** Only the jumps that close loops go backwards, since HotSpot puts a safepoint at each that does. */
    final List<BasicBlock> blocks = new ArrayList<>();

    private final Map<BasicBlock, Integer> ranks = new HashMap<>();
    private final Map<IrNode, Integer> uses = new HashMap<>();
    private final Map<IrNode, BasicBlock> homes = new HashMap<>();
    private final Set<IrNode> usedElsewhere = new HashSet<>();
    private final Set<IrNode> folded = new HashSet<>();
    private final Map<IrNode, Integer> slots = new HashMap<>();

    MethodLayout(BasicBlock first) {
        order(first);
        JumpThreader.threadAll(blocks);
        blocks.stream()
                .map(FloatBranch::ending)
                .filter(Objects::nonNull)
                .toList()
                .forEach(FloatBranch::addRangeTest);
        blocks.clear();
        order(first);
        DeadStores.dropAll(blocks);
        blocks.forEach(block -> ranks.put(block, ranks.size()));
        blocks.forEach(block -> block.nodes.forEach(node -> homes.put(node, block)));
        countUses();
        blocks.forEach(this::fold);
        assignSlots();
    }

    int rankOf(BasicBlock block) {
        return Objects.requireNonNull(ranks.get(block));
    }

    /** The nodes that are written where they stand; the others are written inside their users, or not at all. */
    List<IrNode> statementsOf(BasicBlock block) {
        return block.nodes.stream()
                .filter(node -> isLive(node) && !folded.contains(node))
                .toList();
    }

    /** The phis that a block's jump must set. */
    List<IrNode> phisSetBy(BasicBlock block) {
        return block.moves.keySet().stream()
                .filter(phi -> uses.containsKey(phi) && !phi.equals(block.moves.get(phi)))
                .toList();
    }

    /** A node's local variable, or -1 if it has none. */
    int slotOf(IrNode node) {
        return slots.getOrDefault(node, -1);
    }

    private boolean isLive(IrNode node) {
        return !node.effect.isRemovable() || uses.containsKey(node);
    }

    private void order(BasicBlock first) {
        Set<BasicBlock> seen = new HashSet<>(Set.of(first));
        Deque<BasicBlock> open = new ArrayDeque<>(List.of(first));
        Deque<Iterator<BasicBlock>> rest = new ArrayDeque<>(List.of(successorsOf(first)));
        while (!open.isEmpty()) {
            if (!rest.getFirst().hasNext()) {
                rest.removeFirst();
                blocks.add(open.removeFirst());
                continue;
            }
            BasicBlock next = rest.getFirst().next();
            if (seen.add(next)) {
                open.addFirst(next);
                rest.addFirst(successorsOf(next));
            }
        }
        Collections.reverse(blocks);
    }

    private static Iterator<BasicBlock> successorsOf(BasicBlock block) {
        List<BasicBlock> all = new ArrayList<>();
        block.nodes.stream().map(node -> node.handler).filter(Objects::nonNull).forEach(all::add);
        all.addAll(block.targets);
        return all.iterator();
    }

    private void countUses() {
        record Use(IrNode value, BasicBlock block) {}
        Map<IrNode, List<Use>> phiInputs = new HashMap<>();
        Deque<Use> waiting = new ArrayDeque<>();
        for (BasicBlock block : blocks) {
            block.moves.forEach((phi, value) ->
                    phiInputs.computeIfAbsent(phi, key -> new ArrayList<>()).add(new Use(value, block)));
            block.operands.forEach(operand -> waiting.add(new Use(operand, block)));
            block.nodes.stream()
                    .filter(node -> !node.effect.isRemovable())
                    .forEach(node -> node.inputs.forEach(input -> waiting.add(new Use(input, block))));
        }
        while (!waiting.isEmpty()) {
            Use use = waiting.remove();
            IrNode node = use.value();
            BasicBlock home = homes.get(node);
            if (node.effect != Effect.INLINE && !use.block().equals(home)) {
                usedElsewhere.add(node);
            }
            if (uses.merge(node, 1, Integer::sum) == 1 && node.effect.isRemovable()) {
                waiting.addAll(phiInputs.getOrDefault(node, List.of()));
                node.inputs.forEach(input -> waiting.add(new Use(input, Objects.requireNonNull(home))));
            }
        }
    }

    /** Goes backwards, and counts the stores passed: a load may move down to its user only if there is none between. */
    private void fold(BasicBlock block) {
        Map<IrNode, Integer> storesAfterUse = new HashMap<>();
        block.operands.forEach(operand -> storesAfterUse.put(operand, 0));
        phisSetBy(block).forEach(phi -> storesAfterUse.put(block.moves.get(phi), 0));
        int stores = 0;
        for (int i = block.nodes.size() - 1; i >= 0; i--) {
            IrNode node = block.nodes.get(i);
            if (!isLive(node)) {
                continue;
            }
            stores += node.effect.mayWrite() ? 1 : 0;
            int atUse = storesAfterUse.getOrDefault(node, -1);
            boolean moves = node.effect.isRemovable()
                    && uses.getOrDefault(node, 0) == 1
                    && !usedElsewhere.contains(node)
                    && (node.effect == Effect.PURE || atUse == stores);
            if (moves) {
                folded.add(node);
            }
            int atEvaluation = moves ? atUse : stores;
            node.inputs.forEach(input -> storesAfterUse.put(input, atEvaluation));
        }
    }

    /** Values that stay in their block share the lowest slots, which have the shortest instructions. */
    private void assignSlots() {
        int next = FIRST_SLOT;
        for (BasicBlock block : blocks) {
            int local = FIRST_SLOT;
            for (IrNode node : statementsOf(block)) {
                if (uses.containsKey(node) && !usedElsewhere.contains(node)) {
                    slots.put(node, local);
                    local += node.getSize();
                }
            }
            next = Math.max(next, local);
        }
        for (BasicBlock block : blocks) {
            List<IrNode> set = new ArrayList<>(statementsOf(block));
            set.addAll(phisSetBy(block));
            for (IrNode node : set) {
                if (usedElsewhere.contains(node) && slots.putIfAbsent(node, next) == null) {
                    next += node.getSize();
                }
            }
        }
    }
}
