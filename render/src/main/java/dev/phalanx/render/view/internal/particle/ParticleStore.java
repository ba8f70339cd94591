package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Aging;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Picture;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Counts the particles against their limit, and keeps what groups can share or reuse. */
public final class ParticleStore {
    private static final int DEFAULT_LIMIT = 1_000_000;
    private static final int SMALLEST_CAPACITY = 8;

    /** Spare blocks beyond this many rows, of 40 bytes each, are left to the collector. */
    private static final int MOST_SPARE_ROWS = 1 << 19;

    private static final int MOST_SPARE_GROUPS = 4096;
    private static final int MOST_CACHED = 256;

    final Drift drift = new Drift();

    private final Assets assets;
    private final Deque<ParticleGroup> spareGroups = new ArrayDeque<>();

    /** By the power of two that is their capacity. */
    private final List<Deque<ParticleBlock>> spareBlocks = Stream.<Deque<ParticleBlock>>generate(ArrayDeque::new)
            .limit(Integer.numberOfTrailingZeros(ParticleBlock.LARGEST) + 1)
            .toList();

    // The copies of an effect share the parts that are not changed, so these go by identity.
    private final IdentityHashMap<Aging, AgingTables> tables = new IdentityHashMap<>();
    private final IdentityHashMap<Picture, PictureFrames> frames = new IdentityHashMap<>();

    private int spareRows;
    private int limit = DEFAULT_LIMIT;
    private int alive;
    private long dropped;

    ParticleStore(Assets assets) {
        this.assets = assets;
    }

    public int alive() {
        return alive;
    }

    public long dropped() {
        return dropped;
    }

    public int limit() {
        return limit;
    }

    public void setLimit(int particles) {
        limit = particles;
    }

    /** How many of these there is room for. The others count as dropped. */
    int admit(double wanted) {
        int admitted = (int) Math.min(wanted, Math.max(0, limit - alive));
        dropped = (long) (dropped + (wanted - admitted));
        return admitted;
    }

    void countAlive(int change) {
        alive += change;
    }

    ParticleGroup takeGroup(ParticleSpec spec, double now) {
        if (tables.size() > MOST_CACHED || frames.size() > MOST_CACHED) {
            tables.clear();
            frames.clear();
        }
        AgingTables aging = tables.get(spec.aging());
        if (aging == null) {
            aging = new AgingTables(spec.aging());
            tables.put(spec.aging(), aging);
        }
        PictureFrames pictures = frames.get(spec.picture());
        if (pictures == null) {
            pictures = new PictureFrames(spec.picture(), assets);
            frames.put(spec.picture(), pictures);
        }
        ParticleGroup group = spareGroups.isEmpty() ? new ParticleGroup(this) : spareGroups.pop();
        group.begin(spec, aging, pictures, now);
        return group;
    }

    void giveBack(ParticleGroup group) {
        group.clear();
        if (spareGroups.size() < MOST_SPARE_GROUPS) {
            spareGroups.push(group);
        }
    }

    /** An empty block for this many rows, or else the largest. */
    ParticleBlock takeBlock(int rows, double now) {
        int wanted = Math.max(SMALLEST_CAPACITY, Math.min(rows, ParticleBlock.LARGEST));
        int power = 32 - Integer.numberOfLeadingZeros(wanted - 1);
        ParticleBlock block = spareBlocks.get(power).poll();
        if (block == null) {
            block = new ParticleBlock(1 << power);
        } else {
            spareRows -= block.capacity();
        }
        block.clear(now);
        return block;
    }

    void giveBack(ParticleBlock block) {
        if (spareRows + block.capacity() <= MOST_SPARE_ROWS) {
            spareRows += block.capacity();
            spareBlocks.get(Integer.numberOfTrailingZeros(block.capacity())).push(block);
        }
    }

    /** Lets go of what another scene may have no use for. */
    void forgetSpares() {
        spareGroups.clear();
        spareBlocks.forEach(Deque::clear);
        spareRows = 0;
        tables.clear();
        frames.clear();
    }
}
