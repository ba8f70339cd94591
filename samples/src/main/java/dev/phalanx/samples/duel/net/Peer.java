package dev.phalanx.samples.duel.net;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.StepInput;
import dev.phalanx.rollback.Rollback;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a world in step with its twin at the other end of a link. The two must start equal; after that, the game only
 * calls {@code world.update}.
 *
 * <p>The local player's input counts at once. The remote player is guessed to go on as last heard, and where that was
 * wrong, the world goes back and runs those steps again. A step is confirmed once both true inputs are known. Every
 * packet repeats the inputs that have not been acknowledged, which makes good any loss, and brings a checksum.
 */
public final class Peer {
    /** A peer runs at most this many steps on guesses, and then waits. */
    public static final int WINDOW = 20;

    /** The other peer's newest checksum is never more than a window behind this one's. */
    private static final int KEPT_CHECKSUMS = 4 * WINDOW;

    private record Moves(StepInput local, StepInput remote) {}

    private final Link link;
    private final Supplier<StepInput> controls;
    private final Bindings actions;
    private final Rollback<Moves> rollback;

    // All three are by step.
    private final NavigableMap<Long, StepInput> unacknowledged = new TreeMap<>();
    private final NavigableMap<Long, StepInput> heard = new TreeMap<>();
    private final NavigableMap<Long, Long> checksums = new TreeMap<>();

    private long agreedStep;
    private boolean desynced;
    private boolean waiting;
    private long rollbacks;
    private long replayedSteps;

    /**
     * Takes over the world's steps, and drives the two players' receivers.
     *
     * @param controls asked for the local player's input once for each new step, as {@code () -> input.sample(local)}
     */
    public Peer(World world, Input input, long local, long remote, Link link, Supplier<StepInput> controls) {
        this.link = link;
        this.controls = controls;
        actions = world.get(remote, InputReceiver.class).bindings();
        rollback = Rollback.of(world, WINDOW, (step, moves) -> {
            input.drive(local, moves.local());
            input.drive(remote, moves.remote());
        });
        heard.put(confirmedStep(), StepInput.idle(actions));
        checksums.put(confirmedStep(), world.checksum());
        agreedStep = confirmedStep() - 1;
        rollback.drive(this::movesFor);
    }

    /** The last step that is final. Confirmed inboxes have the events up to here. */
    public long confirmedStep() {
        return rollback.confirmedStep();
    }

    /** The last step after which both worlds are known to have had the same checksum. */
    public long agreedStep() {
        return agreedStep;
    }

    /** The world's checksum after a step that was confirmed lately. */
    public long checksum(long step) {
        Long checksum = checksums.get(step);
        if (checksum == null) {
            throw new IllegalArgumentException("there is no checksum of step " + step + ", only of the steps from "
                    + checksums.firstKey() + " to " + checksums.lastKey());
        }
        return checksum;
    }

    /** Whether the two worlds have had different checksums. There is no way back from that. */
    public boolean isDesynced() {
        return desynced;
    }

    /** Whether the last step that was due had to wait for the other peer. */
    public boolean isWaiting() {
        return waiting;
    }

    /** How often a guess has been wrong. */
    public long rollbacks() {
        return rollbacks;
    }

    /** How many steps have run again for that. */
    public long replayedSteps() {
        return replayedSteps;
    }

    private @Nullable Moves movesFor(long step) {
        Packet newest = receive();
        correctGuesses();
        confirmHeardSteps();
        if (newest != null) {
            compareChecksums(newest);
        }

        waiting = step > confirmedStep() + WINDOW;
        Moves moves = waiting ? null : new Moves(controls.get(), remoteInput(step));
        if (moves != null) {
            unacknowledged.put(step, moves.local());
        }
        // Also while waiting: if both fell silent, neither could go on.
        send(step);
        return moves;
    }

    /** Takes in all that has arrived, and gives the packet with the newest checksum. */
    private @Nullable Packet receive() {
        Packet newest = null;
        for (byte[] bytes = link.receive(); bytes != null; bytes = link.receive()) {
            Packet packet = Packet.fromBytes(bytes, actions);
            if (packet != null && isPossible(packet)) {
                takeIn(packet);
                newest = newest == null || packet.confirmed() > newest.confirmed() ? packet : newest;
            }
        }
        return newest;
    }

    /** Whether a peer that keeps these rules can have sent it. */
    private boolean isPossible(Packet packet) {
        return packet.first() <= wanted()
                && packet.end() <= rollback.nextStep() + WINDOW
                && packet.wanted() <= rollback.nextStep()
                && packet.confirmed() < Math.min(packet.wanted(), packet.end());
    }

    private void takeIn(Packet packet) {
        unacknowledged.headMap(packet.wanted()).clear();
        long step = packet.first();
        for (StepInput input : packet.inputs()) {
            if (step++ == wanted()) {
                heard.put(wanted(), input);
            }
        }
    }

    /** The steps that are still guessed get a better guess too. All the corrections make one replay. */
    private void correctGuesses() {
        long replayed = 0;
        for (long step = confirmedStep() + 1; step < rollback.nextStep(); step++) {
            Moves used = rollback.input(step);
            Moves better = new Moves(used.local(), remoteInput(step));
            if (!better.equals(used)) {
                rollback.correct(step, better);
                replayed = Math.max(replayed, rollback.nextStep() - step);
            }
        }
        rollbacks += replayed > 0 ? 1 : 0;
        replayedSteps += replayed;
    }

    private void confirmHeardSteps() {
        for (long step = confirmedStep() + 1; step < Math.min(wanted(), rollback.nextStep()); step++) {
            rollback.confirm(step);
            checksums.put(step, rollback.checksum(step));
        }
        heard.headMap(confirmedStep()).clear();
        checksums.headMap(confirmedStep() - KEPT_CHECKSUMS).clear();
    }

    /** A packet brings the inputs up to the step of its checksum, so that step is confirmed here by now. */
    private void compareChecksums(Packet packet) {
        Long own = checksums.get(packet.confirmed());
        if (own != null) {
            desynced |= own != packet.checksum();
            agreedStep = desynced ? agreedStep : Math.max(agreedStep, packet.confirmed());
        }
    }

    private void send(long step) {
        long first = unacknowledged.isEmpty() ? step : unacknowledged.firstKey();
        List<StepInput> inputs = List.copyOf(unacknowledged.values());
        link.send(new Packet(wanted(), confirmedStep(), checksum(confirmedStep()), first, inputs).toBytes());
    }

    /** The first step whose remote input has not come. */
    private long wanted() {
        return heard.lastKey() + 1;
    }

    /** The true input, or else the guess that what was held is still held and nothing new is pressed. */
    private StepInput remoteInput(long step) {
        StepInput known = heard.get(step);
        return known != null ? known : heard.lastEntry().getValue().withoutEdges();
    }
}
