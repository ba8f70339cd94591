package dev.phalanx.samples.duel;

import dev.phalanx.samples.duel.Side.Verdict;
import dev.phalanx.samples.duel.net.SimulatedLink;
import java.util.List;

/** Two sides, which share nothing but the bytes that cross the link. */
final class Match implements AutoCloseable {
    final SimulatedLink link;
    final List<Side> sides;

    Match(SimulatedLink link, Pilot left, Pilot right, int motes) {
        this.link = link;
        sides = List.of(new Side(0, left, link.end(0), motes), new Side(1, right, link.end(1), motes));
    }

    void update(float delta) {
        link.advance(delta);
        sides.forEach(side -> side.update(delta));
    }

    boolean isDesynced() {
        return sides.stream().anyMatch(side -> side.peer.isDesynced());
    }

    /** Whether each side has confirmed the end, and has heard that the other's world is the same. */
    boolean isDecided() {
        return sides.stream().allMatch(side -> {
            Verdict verdict = side.verdict();
            return verdict != null && side.peer.agreedStep() >= verdict.step();
        });
    }

    @Override
    public void close() {
        sides.forEach(side -> side.arena.close());
    }
}
