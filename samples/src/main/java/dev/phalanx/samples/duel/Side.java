package dev.phalanx.samples.duel;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.input.StepInput;
import dev.phalanx.samples.duel.Arena.Ended;
import dev.phalanx.samples.duel.net.Link;
import dev.phalanx.samples.duel.net.Peer;
import org.jspecify.annotations.Nullable;

/** All that would run on one player's machine: a pilot, a copy of the game and the netcode. */
final class Side {
    /** How this side's world ended, and its checksum after that step. */
    record Verdict(long step, int winner, long checksum) {}

    final int number;
    final Arena arena;
    final Peer peer;

    private final Pilot pilot;
    private StepInput unused = StepInput.idle(Controls.ALONE);
    private @Nullable Verdict verdict;

    Side(int number, Pilot pilot, Link link, int motes) {
        this.number = number;
        this.pilot = pilot;
        arena = new Arena(motes);
        peer = new Peer(arena.world, arena.input, arena.ship(number), arena.ship(1 - number), link, this::takeInput);
        arena.world.addSystem(Phase.UPDATE, context -> {
            // A plain inbox would also tell of a win that was only guessed.
            Inbox<Ended> ends = context.confirmedInbox(Ended.class);
            return delta ->
                    ends.forEach(end -> verdict = new Verdict(end.step(), end.winner(), peer.checksum(end.step())));
        });
    }

    /** Null until the last step of the fight is confirmed here. */
    @Nullable
    Verdict verdict() {
        return verdict;
    }

    void update(float delta) {
        // While the peer waits it takes no input, and a tap must not get lost.
        unused = unused.followedBy(pilot.decide(arena, number));
        arena.world.update(delta);
    }

    private StepInput takeInput() {
        StepInput input = unused;
        unused = input.withoutEdges();
        return input;
    }
}
