package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.compiled.SourceMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes a graph of blocks as the bytecode of one method. */
final class MethodWriter {
    /** HotSpot interprets a longer method for ever. */
    private static final int MOST_BYTES = 8000;

    private final MethodVisitor code;
    private final MethodLayout layout;
    private final SourceMap sources;
    private final BiConsumer<MethodVisitor, IrNode> constants;
    private final Map<BasicBlock, Label> labels = new HashMap<>();
    private final Map<IrNode, Label[]> tryRanges = new HashMap<>();

    /** {@code constants} loads a constant that is kept in a static field. */
    MethodWriter(MethodVisitor code, BasicBlock first, SourceMap sources, BiConsumer<MethodVisitor, IrNode> constants) {
        this.code = code;
        this.sources = sources;
        this.constants = constants;
        layout = new MethodLayout(first);
    }

    /** Tells whether the method is short enough. If not, the class is of no use. */
    boolean write() {
        List<BasicBlock> blocks =
                layout.blocks.stream().filter(block -> !onlyJumps(block)).toList();
        for (BasicBlock block : blocks) {
            layout.statementsOf(block).forEach(this::declareHandler);
        }
        for (int i = 0; i < blocks.size(); i++) {
            code.visitLabel(labelOf(blocks.get(i)));
            layout.statementsOf(blocks.get(i)).forEach(this::writeStatement);
            writeEnd(blocks.get(i), i + 1 < blocks.size() ? labelOf(blocks.get(i + 1)) : null);
        }
        Label end = new Label();
        code.visitLabel(end);
        if (end.getOffset() > MOST_BYTES) {
            return false;
        }
        code.visitMaxs(0, 0);
        return true;
    }

    /** Whether jumps to a block can go straight to its target. An empty loop's last block is kept. */
    private boolean onlyJumps(BasicBlock block) {
        return block.opcode == Opcodes.GOTO
                && layout.statementsOf(block).isEmpty()
                && layout.phisSetBy(block).isEmpty()
                && layout.rankOf(block) > 0
                && layout.rankOf(block.targets.get(0)) > layout.rankOf(block);
    }

    private Label labelOf(BasicBlock block) {
        return onlyJumps(block) ? labelOf(block.targets.get(0)) : labels.computeIfAbsent(block, key -> new Label());
    }

    private void declareHandler(IrNode node) {
        if (node.handler != null) {
            Label[] range = {new Label(), new Label()};
            tryRanges.put(node, range);
            code.visitTryCatchBlock(range[0], range[1], labelOf(node.handler), null);
        }
    }

    private void writeStatement(IrNode node) {
        if (node.position != null) {
            Label start = new Label();
            code.visitLabel(start);
            code.visitLineNumber(sources.lineFor(node.position), start);
        }
        node.inputs.forEach(this::push);
        Label[] range = tryRanges.get(node);
        if (range != null) {
            code.visitLabel(range[0]);
        }
        Objects.requireNonNull(node.code).accept(code);
        if (range != null) {
            code.visitLabel(range[1]);
        }
        if (layout.slotOf(node) >= 0) {
            store(node);
        } else if (node.type != void.class) {
            code.visitInsn(node.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
        }
    }

    private void writeEnd(BasicBlock block, @Nullable Label following) {
        block.operands.forEach(this::push);
        List<Label> targets = block.targets.stream().map(this::labelOf).toList();
        switch (block.opcode) {
            case Opcodes.IRETURN, Opcodes.ATHROW -> code.visitInsn(block.opcode);
            case Opcodes.LOOKUPSWITCH -> {
                Label[] cases = targets.subList(0, block.switchKeys.length).toArray(Label[]::new);
                code.visitLookupSwitchInsn(targets.get(cases.length), block.switchKeys, cases);
            }
            case Opcodes.GOTO -> {
                // All are read before any is set, since one phi may be another's value.
                List<IrNode> phis = layout.phisSetBy(block);
                phis.forEach(phi -> push(Objects.requireNonNull(block.moves.get(phi))));
                for (int i = phis.size() - 1; i >= 0; i--) {
                    store(phis.get(i));
                }
                jump(targets.get(0), following);
            }
            default -> {
                code.visitJumpInsn(block.opcode, targets.get(0));
                jump(targets.get(1), following);
            }
        }
    }

    private void jump(Label target, @Nullable Label following) {
        if (!target.equals(following)) {
            code.visitJumpInsn(Opcodes.GOTO, target);
        }
    }

    private void push(IrNode node) {
        if (layout.slotOf(node) >= 0) {
            code.visitVarInsn(Type.getType(node.type).getOpcode(Opcodes.ILOAD), layout.slotOf(node));
        } else if (node.code == null) {
            constants.accept(code, node);
        } else {
            node.inputs.forEach(this::push);
            node.code.accept(code);
        }
    }

    private void store(IrNode node) {
        code.visitVarInsn(Type.getType(node.type).getOpcode(Opcodes.ISTORE), layout.slotOf(node));
    }
}
