package dev.phalanx.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The running behaviours in tree order, as flat lists that hold still during a pass. The two commonest changes cost in
 * proportion to their size: one that ends leaves a gap, and new roots are appended. After any other, the lists are made
 * anew.
 */
final class Roster {
    /** Null for those that have stopped. */
    @Nullable
    Behaviour[] turns = new Behaviour[0];

    int size;

    final List<Life> withFrequency = new ArrayList<>();

    private final Tree tree;
    private final List<Life> found = new ArrayList<>();

    /** By turn; null for those that have ended. */
    private @Nullable Life[] lives = new Life[0];

    private int gaps;
    private boolean outdated;
    private boolean grown;
    private boolean frequencyEnded;

    Roster(Tree tree) {
        this.tree = tree;
    }

    @Nullable
    Life lifeAt(int turn) {
        return lives[turn];
    }

    void outdate() {
        outdated = true;
    }

    /** Comes when something has changed on a node, or directly below it. */
    void touch(Node node) {
        outdated |= node.listed;
        grown = true;
    }

    /** One that is put to sleep and woken within a pass keeps its turn. */
    void noteWaking(Life life) {
        touch(life.node());
        if (hasTurn(life)) {
            turns[life.turn] = life.awake ? life.behaviour : null;
        }
    }

    void noteEnding(Life life) {
        if (hasTurn(life)) {
            turns[life.turn] = null;
            lives[life.turn] = null;
            frequencyEnded |= Behaviour.frequencyOf(life.behaviour) > 0;
            outdated |= ++gaps > size / 4;
        }
    }

    /** Lists in tree order the behaviours of all nodes that have been touched, and perhaps more. */
    void listTouched(List<Life> list) {
        if (outdated) {
            tree.listAll(list);
        } else {
            tree.listNewRoots(list, Tree.Visit.PLAIN);
        }
    }

    /** Comes before a pass. */
    void refresh() {
        if (outdated) {
            Arrays.fill(turns, 0, size, null);
            Arrays.fill(lives, 0, size, null);
            withFrequency.clear();
            size = 0;
            gaps = 0;
            tree.enlistAll(found);
        } else if (grown) {
            tree.listNewRoots(found, Tree.Visit.ENLISTING);
        }
        if (frequencyEnded) {
            withFrequency.removeIf(life -> !life.awake);
        }
        outdated = false;
        grown = false;
        frequencyEnded = false;
        appendFound();
    }

    private void appendFound() {
        if (turns.length < size + found.size()) {
            int capacity = (size + found.size()) * 3 / 2;
            turns = Arrays.copyOf(turns, capacity);
            lives = Arrays.copyOf(lives, capacity);
        }
        for (int i = 0; i < found.size(); i++) {
            Life life = found.get(i);
            if (life.awake) {
                life.turn = size;
                lives[size] = life;
                turns[size++] = life.behaviour;
                if (Behaviour.frequencyOf(life.behaviour) > 0) {
                    withFrequency.add(life);
                }
            }
        }
        found.clear();
    }

    private boolean hasTurn(Life life) {
        return life.turn < size && lives[life.turn] == life;
    }
}
