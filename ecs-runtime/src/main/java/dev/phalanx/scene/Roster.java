package dev.phalanx.scene;

import it.unimi.dsi.fastutil.objects.ObjectLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The running behaviours in tree order, as flat lists that hold still during a pass. One that stops leaves a gap, and
 * those that have woken or moved are merged in before the next pass. Only after a restore, or in a very deep tree, are
 * the lists made anew.
 */
final class Roster {
    private static final Comparator<Life> BY_TURN = Comparator.comparingInt(life -> life.turn);

    /** Null for those that have stopped. */
    @Nullable
    Behaviour[] turns = new Behaviour[0];

    int size;
    final List<Life> withFrequency = new ArrayList<>();

    private final Tree tree;

    /** Those that have woken, gone to sleep or got a frequency since the last refresh. */
    private final ObjectLinkedOpenHashSet<Life> changed = new ObjectLinkedOpenHashSet<>();

    private final ObjectLinkedOpenHashSet<Node> moved = new ObjectLinkedOpenHashSet<>();

    /** By turn; null for the gaps. */
    private @Nullable Life[] lives = new Life[0];

    private int gaps;
    private boolean outdated;
    private boolean deep;
    private boolean frequencyStopped;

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

    /** One that is put to sleep and woken within a pass keeps its turn. */
    void noteChange(Life life) {
        changed.add(life);
        if (hasTurn(life)) {
            turns[life.turn] = life.awake ? life.behaviour : null;
        }
    }

    void noteMove(Node node) {
        moved.add(node);
    }

    void forget(Node dead) {
        moved.remove(dead);
    }

    void noteEnding(Life life) {
        changed.remove(life);
        vacate(life);
    }

    /** Comes before a pass. */
    void refresh() {
        while (!moved.isEmpty()) {
            takeOut(moved.removeFirst());
        }
        if (outdated || !changed.isEmpty()) {
            takeChanges();
        }
        if (gaps > size / 4) {
            renumber(closeGaps());
        }
        if (frequencyStopped) {
            frequencyStopped = false;
            withFrequency.forEach(life -> life.timed = life.awake);
            withFrequency.removeIf(life -> !life.timed);
        }
    }

    private void takeOut(Node root) {
        outdated |= !Tree.isShallow(root);
        if (!outdated) {
            List<Life> below = new ArrayList<>();
            tree.listBelow(root, below);
            below.forEach(this::vacate);
            changed.addAll(below);
        }
    }

    private void takeChanges() {
        List<Life> arrivals = new ArrayList<>();
        boolean timedChanged = outdated;
        while (!changed.isEmpty()) {
            Life life = changed.removeFirst();
            if (!life.awake) {
                vacate(life);
                continue;
            }
            if (!hasTurn(life)) {
                arrivals.add(life);
            }
            if (!life.timed && Behaviour.frequencyOf(life.behaviour) > 0) {
                life.timed = true;
                withFrequency.add(life);
            }
            timedChanged |= life.timed;
        }
        if (outdated || (!arrivals.isEmpty() && (deep || !Tree.areShallow(arrivals)))) {
            relist();
        } else if (!arrivals.isEmpty()) {
            arrivals.sort(tree.order);
            merge(arrivals);
        }
        if (timedChanged) {
            withFrequency.sort(BY_TURN);
        }
    }

    private void relist() {
        List<Life> running = new ArrayList<>(size);
        tree.listAll(running);
        running.removeIf(life -> !life.awake);
        outdated = false;
        deep = !Tree.areShallow(running);
        truncate(0);
        gaps = 0;
        merge(running);
    }

    /** Takes in behaviours that are in tree order. Those that belong at the end, as new roots do, move no other. */
    private void merge(List<Life> arrivals) {
        for (; size > 0 && lives[size - 1] == null; gaps--) {
            size--;
        }
        boolean atEnd = size == 0 || tree.order.compare(Objects.requireNonNull(lives[size - 1]), arrivals.get(0)) < 0;
        int firstMoved = atEnd ? size : closeGaps();
        int end = size;
        size += arrivals.size();
        if (turns.length < size) {
            turns = Arrays.copyOf(turns, size * 3 / 2);
            lives = Arrays.copyOf(lives, size * 3 / 2);
        }
        for (int i = arrivals.size() - 1; i >= 0; i--) {
            Life life = arrivals.get(i);
            int at = atEnd ? end : -1 - Arrays.binarySearch(lives, 0, end, life, tree.order);
            System.arraycopy(lives, at, lives, at + i + 1, end - at);
            System.arraycopy(turns, at, turns, at + i + 1, end - at);
            lives[at + i] = life;
            turns[at + i] = life.behaviour;
            end = at;
        }
        renumber(Math.min(firstMoved, end));
    }

    /** Returns the first turn that has changed hands. */
    private int closeGaps() {
        int first = size;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (lives[i] == null) {
                first = Math.min(first, i);
            } else {
                lives[kept] = lives[i];
                turns[kept++] = turns[i];
            }
        }
        truncate(kept);
        gaps = 0;
        return first;
    }

    private void truncate(int newSize) {
        Arrays.fill(turns, newSize, size, null);
        Arrays.fill(lives, newSize, size, null);
        size = newSize;
    }

    private void renumber(int from) {
        for (int turn = from; turn < size; turn++) {
            Objects.requireNonNull(lives[turn]).turn = turn;
        }
    }

    private void vacate(Life life) {
        if (hasTurn(life)) {
            turns[life.turn] = null;
            lives[life.turn] = null;
            gaps++;
            frequencyStopped |= life.timed;
        }
    }

    private boolean hasTurn(Life life) {
        return life.turn < size && lives[life.turn] == life;
    }
}
