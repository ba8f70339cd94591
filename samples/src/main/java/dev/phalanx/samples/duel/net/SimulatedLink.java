package dev.phalanx.samples.duel.net;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A bad network in memory, with the ends 0 and 1. The same seed delays and loses the same packets. */
public final class SimulatedLink {
    /**
     * How bad it is, each way.
     *
     * @param delay the seconds that a packet takes at least
     * @param jitter the seconds that it may take beyond those, so that packets overtake each other
     * @param loss the share of the packets that never arrive, from 0 to 1
     */
    public record Quality(float delay, float jitter, float loss) {}

    /** A packet on its way, which goes from 0 to 1. */
    public record Flight(int from, float progress, boolean lost) {}

    private static final class Parcel {
        final int from;
        final byte[] bytes;
        final double sent;
        final double due;
        final boolean lost;

        Parcel(int from, byte[] bytes, double sent, double due, boolean lost) {
            this.from = from;
            this.bytes = bytes;
            this.sent = sent;
            this.due = due;
            this.lost = lost;
        }
    }

    private final Quality quality;
    private final Random random;
    private final List<Parcel> travelling = new ArrayList<>();
    private final List<Queue<byte[]>> arrived = List.of(new ArrayDeque<>(), new ArrayDeque<>());
    private double now;
    private long sent;
    private long lost;

    /** Makes a link whose clock stands still until {@link #advance}. */
    public SimulatedLink(Quality quality, long seed) {
        this.quality = quality;
        random = new Random(seed);
    }

    /** The end 0 or 1. */
    public Link end(int side) {
        return new Link() {
            @Override
            public void send(byte[] packet) {
                double due = now + quality.delay() + random.nextFloat() * quality.jitter();
                Parcel parcel = new Parcel(side, packet, now, due, random.nextFloat() < quality.loss());
                travelling.add(parcel);
                sent++;
                lost += parcel.lost ? 1 : 0;
            }

            @Override
            public byte @Nullable [] receive() {
                return arrived.get(side).poll();
            }
        };
    }

    /** Lets time pass, and delivers what is due. */
    public void advance(float seconds) {
        now += seconds;
        travelling.sort(Comparator.comparingDouble(parcel -> parcel.due));
        while (!travelling.isEmpty() && travelling.get(0).due <= now) {
            Parcel parcel = travelling.remove(0);
            if (!parcel.lost) {
                arrived.get(1 - parcel.from).add(parcel.bytes);
            }
        }
    }

    /** Where the packets will be after so many more seconds, for a picture. */
    public List<Flight> flights(float ahead) {
        return travelling.stream()
                .filter(parcel -> now + ahead < parcel.due)
                .map(parcel -> new Flight(
                        parcel.from, (float) ((now + ahead - parcel.sent) / (parcel.due - parcel.sent)), parcel.lost))
                .toList();
    }

    /** How bad it is. */
    public Quality quality() {
        return quality;
    }

    /** The packets that both ends have sent. */
    public long sent() {
        return sent;
    }

    /** Those of them that never arrive. */
    public long lost() {
        return lost;
    }
}
