package dev.phalanx.scene.internal.script;

import dev.phalanx.scene.Chain;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * One command of a {@link Chain}. It holds no state of a run, so chains can share it.
 *
 * @param name the method that added it
 * @param role what it is to the blocks
 */
public record ChainCommand(String name, Role role, Consumer<ChainRun> action) {

    public enum Role {
        PLAIN(""),
        BEGIN_REPEAT("endRepeat"),
        BEGIN_WHILE("endWhile"),
        BEGIN_INTERVAL("endInterval"),
        BEGIN_IF("endIf"),
        ELSE("endIf"),
        END("");

        /** The name of the command that closes the block; empty if this opens none. */
        final String closer;

        Role(String closer) {
            this.closer = closer;
        }
    }

    /**
     * Pairs the ends of each block. A beginning leads to its {@code orElse} or end, an {@code orElse} to its end, and
     * an end back to what it closes.
     *
     * @throws IllegalStateException if the blocks are unbalanced
     */
    static int[] partners(List<ChainCommand> commands) {
        int[] partners = new int[commands.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < commands.size(); i++) {
            ChainCommand command = commands.get(i);
            if (command.role == Role.ELSE || command.role == Role.END) {
                if (open.isEmpty()) {
                    throw unbalanced(commands, i, "has no open block before it");
                }
                int begin = open.pop();
                Role opened = commands.get(begin).role;
                if (command.role == Role.ELSE ? opened != Role.BEGIN_IF : !opened.closer.equals(command.name)) {
                    throw unbalanced(commands, begin, "needs " + opened.closer + "() before " + describe(commands, i));
                }
                partners[begin] = i;
                partners[i] = begin;
            }
            if (!command.role.closer.isEmpty()) {
                open.push(i);
            }
        }
        if (!open.isEmpty()) {
            int begin = open.pop();
            throw unbalanced(commands, begin, "is never closed; add " + commands.get(begin).role.closer + "()");
        }
        return partners;
    }

    static String describe(List<ChainCommand> commands, int index) {
        return commands.get(index).name + " (command " + (index + 1) + ")";
    }

    private static IllegalStateException unbalanced(List<ChainCommand> commands, int index, String fault) {
        return new IllegalStateException(
                "the chain's blocks are unbalanced: " + describe(commands, index) + " " + fault);
    }
}
