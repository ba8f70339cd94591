package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.view.internal.particle.ParticleSpec.Motion;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The particles that one run has made with one effect. They keep the order of their births, so that none jumps in
 * front of another.
 */
@SuppressWarnings("NullAway.Init") // the store calls begin before it hands a group out
final class ParticleGroup {
    /** A block is closed up when one row in so many is dead. */
    private static final int DEAD_SHARE = 4;

    private final ParticleStore store;

    ParticleSpec spec;
    AgingTables tables;
    PictureFrames frames;
    final List<ParticleBlock> blocks = new ArrayList<>();

    /** The group of the effect that the run played before this one. */
    @Nullable
    ParticleGroup older;

    int alive;

    /** In the particles' own space. */
    final Vector2f gravity = new Vector2f();

    /** Of all particles so far. */
    float largestSize;

    /** The time that the positions are for. */
    private double time;

    ParticleGroup(ParticleStore store) {
        this.store = store;
    }

    void begin(ParticleSpec played, AgingTables aging, PictureFrames pictures, double now) {
        spec = played;
        tables = aging;
        frames = pictures;
        older = null;
        time = now;
        gravity.set(played.motion().gravityX(), played.motion().gravityY());
        clear();
    }

    void clear() {
        store.countAlive(-alive);
        for (int i = 0; i < blocks.size(); i++) {
            store.giveBack(blocks.get(i));
        }
        blocks.clear();
        alive = 0;
        largestSize = 0;
    }

    /** Keeps gravity pointing the world's way for particles that turn with their emitter. */
    void turnGravity(Matrix3x2f toWorld) {
        Motion motion = spec.motion();
        float x = toWorld.m11 * motion.gravityX() - toWorld.m10 * motion.gravityY();
        float y = toWorld.m00 * motion.gravityY() - toWorld.m01 * motion.gravityX();
        float length = (float) Math.sqrt(x * x + y * y);
        if (length > 0 && Float.isFinite(length)) {
            gravity.set(x, y).mul(Math.copySign(motion.gravity() / length, toWorld.determinant()));
        }
    }

    void advanceTo(double now) {
        double seconds = now - time;
        time = now;
        if (seconds == 0) {
            return;
        }
        store.drift.set(spec.motion().drag(), seconds);
        int before = alive;
        alive = 0;
        int kept = 0;
        for (int i = 0; i < blocks.size(); i++) {
            ParticleBlock block = blocks.get(i);
            block.countAlive(now);
            block.x.move(store.drift, gravity.x);
            block.y.move(store.drift, gravity.y);
            alive += block.alive;
            if (tidy(block, kept == 0 ? null : blocks.get(kept - 1), i == blocks.size() - 1)) {
                blocks.set(kept++, block);
            } else {
                store.giveBack(block);
            }
        }
        while (blocks.size() > kept) {
            blocks.remove(blocks.size() - 1);
        }
        store.countAlive(alive - before);
    }

    /** The last block, with room for at least one of so many births. */
    ParticleBlock blockFor(int births) {
        ParticleBlock last = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
        if (last != null && last.rows < last.capacity()) {
            last.keepEpochNear(time);
            return last;
        }
        ParticleBlock next = store.takeBlock(last == null ? births : last.rows + births, time);
        if (last != null && last.capacity() < ParticleBlock.LARGEST) {
            next.absorb(last, time);
            store.giveBack(blocks.remove(blocks.size() - 1));
        }
        blocks.add(next);
        return next;
    }

    void countBirths(int born) {
        alive += born;
        store.countAlive(born);
    }

    /** Drops a block's dead if they are many, and returns whether the block is still needed. */
    private boolean tidy(ParticleBlock block, @Nullable ParticleBlock previous, boolean isLast) {
        boolean hasSpunFar = block.sinceEpoch(time) * spec.motion().spin().largest() > Turns.LARGEST * Turns.RADIANS;
        if (((block.rows - block.alive) * DEAD_SHARE <= block.rows && !hasSpunFar) || block.alive == 0) {
            return block.alive > 0;
        }
        if (previous != null && previous.alive + block.alive <= previous.capacity()) {
            previous.absorb(block, time);
            return false;
        }
        block.closeUp(time);
        // The last block takes the births, so it may never end.
        if (isLast) {
            block.measure();
        }
        return true;
    }
}
