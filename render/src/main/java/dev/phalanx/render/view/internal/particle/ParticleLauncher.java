package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.view.internal.particle.ParticleSpec.Area;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Launch;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Motion;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Span;
import dev.phalanx.spatial.Trig;
import it.unimi.dsi.fastutil.HashCommon;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * Gives birth to particles between two frames. Each starts where its emitter was at that instant, and is moved on to
 * the present, so a trail is the same at any frame rate.
 */
final class ParticleLauncher {
    private static final int SHARE_BITS = 21;

    /** Each hash gives three random shares. */
    private static final int HASHES_PER_PARTICLE = 3;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final ParticleStore store;
    private final Drift drift = new Drift();
    private final Vector2f place = new Vector2f();
    private final Vector2f heading = new Vector2f();

    // The emitter's way: where it ended, when, how fast it moved and turned, and for how long.
    private final Matrix3x2f space = new Matrix3x2f();
    private double arrival;
    private float velocityX;
    private float velocityY;
    private float turnRate;
    private float travelTime;
    private float scale;

    ParticleLauncher(ParticleStore store) {
        this.store = store;
    }

    /** Takes the emitter's way since the last births, which ended at this time. */
    void setWay(Matrix3x2f from, Matrix3x2f to, double seconds, double end) {
        space.set(to);
        arrival = end;
        scale = (float) Math.sqrt(Math.abs(to.determinant()));
        travelTime = (float) Math.max(seconds, 0);
        float perSecond = travelTime > 1e-6f ? 1 / travelTime : 0;
        velocityX = (to.m20 - from.m20) * perSecond;
        velocityY = (to.m21 - from.m21) * perSecond;
        float cross = from.m00 * to.m01 - from.m01 * to.m00;
        boolean turned = cross != 0 && from.determinant() * to.determinant() > 0;
        turnRate = turned ? (float) StrictMath.atan2(cross, from.m00 * to.m00 + from.m01 * to.m01) * perSecond : 0;
    }

    /**
     * Adds particles that are born at even intervals. Where the limit leaves room for only some, those are spread over
     * the same time.
     *
     * @param seed picks a sequence of random particles
     * @param first the number of the first one in that sequence
     */
    void launch(ParticleGroup group, long seed, long first, double count, double birth, double interval, double now) {
        int admitted = store.admit(count);
        if (admitted == 0) {
            return;
        }
        double gap = interval * (count / admitted);
        int born = 0;
        for (int i = 0; i < admitted; i++) {
            long key = seed + (first + i) * HASHES_PER_PARTICLE * GOLDEN_RATIO;
            born += add(group, admitted - i, key, Math.min(now, birth + i * gap), now) ? 1 : 0;
        }
        group.countBirths(born);
        Span size = group.spec.drawing().size();
        group.largestSize = Math.max(group.largestSize, (size == null ? 1 : size.max()) * scale);
    }

    /** Returns false if the particle has died already. */
    private boolean add(ParticleGroup group, int toCome, long key, double birth, double now) {
        ParticleSpec spec = group.spec;
        long forLaunch = HashCommon.murmurHash3(key);
        float life = spec.launch().life().at(share(forLaunch, 0));
        ParticleBlock block = group.blockFor(toCome);
        float death = block.sinceEpoch(birth + life);
        if (death <= block.sinceEpoch(now)) {
            return false;
        }
        int row = block.rows;
        long forPlace = HashCommon.murmurHash3(key + GOLDEN_RATIO);
        long forLook = HashCommon.murmurHash3(key + GOLDEN_RATIO + GOLDEN_RATIO);
        pickPlace(spec.area(), share(forPlace, 0), share(forPlace, 1));
        pickHeading(spec.launch(), share(forLaunch, 1), share(forLaunch, 2));

        Motion motion = spec.motion();
        Span size = spec.drawing().size();
        float spin = motion.spin().at(share(forLook, 0)) * (1 / Turns.RADIANS);
        float angle = Turns.of(motion.rotation().at(share(forLook, 1)));
        int at = row * ParticleBlock.STRIDE;
        block.values[at + ParticleBlock.SIZE] = (size == null ? 1 : size.at(share(forPlace, 2))) * scale;
        block.values[at + ParticleBlock.PACE] = AgingTables.paceOf(life);
        block.values[at + ParticleBlock.SPIN] = spin;
        block.values[at + ParticleBlock.ANGLE] = Turns.nearZero(angle - spin * block.sinceEpoch(birth));

        int tint = (int) (share(forLook, 2) * group.tables.tints);
        int frame = HashCommon.mix((int) (forLook ^ forPlace)) & (ParticleBlock.VARIANTS - 1);
        block.variants[row] = tint << ParticleBlock.VARIANT_BITS | frame;
        addMoving(group, block, death, birth, now);
        return true;
    }

    /** Picks evenly by area, around the shape's centre. */
    private void pickPlace(Area area, float one, float other) {
        switch (area.kind()) {
            case RECTANGLE -> place.set((one - 0.5f) * area.first(), (other - 0.5f) * area.second());
            case LINE -> place.set((2 * one - 1) * area.first(), (2 * one - 1) * area.second());
            case RING -> {
                float inner = area.first() * area.first();
                float radius = (float) Math.sqrt(inner + (area.second() * area.second() - inner) * one);
                Turns.point((other - 0.5f) * Turns.RADIANS, radius, place);
            }
        }
    }

    private void pickHeading(Launch launch, float forSpeed, float forAngle) {
        float speed = launch.speed().at(forSpeed);
        float distance = launch.outward() ? place.length() : 0;
        if (distance > 0) {
            heading.set(place).mul(speed / distance);
        } else {
            Turns.point(launch.direction() + (forAngle - 0.5f) * launch.spread(), speed, heading);
        }
    }

    private void addMoving(ParticleGroup group, ParticleBlock block, float death, double birth, double now) {
        ParticleSpec spec = group.spec;
        float early = (float) (arrival - birth);
        early = early < 0 ? 0 : early > travelTime ? travelTime : early;
        space.transformDirection(place.add(spec.area().x(), spec.area().y()));
        space.transformDirection(heading);
        if (turnRate != 0) {
            float cos = Trig.cos(turnRate * early);
            float sin = Trig.sin(turnRate * early);
            place.set(place.x * cos + place.y * sin, place.y * cos - place.x * sin);
            heading.set(heading.x * cos + heading.y * sin, heading.y * cos - heading.x * sin);
        }
        float vx = heading.x + velocityX * spec.launch().inherited();
        float vy = heading.y + velocityY * spec.launch().inherited();
        drift.set(spec.motion().drag(), now - birth);
        Vector2f gravity = group.gravity;
        block.addRow(
                death,
                space.m20 + (place.x - velocityX * early + vx * drift.coasted + gravity.x * drift.fallen),
                space.m21 + (place.y - velocityY * early + vy * drift.coasted + gravity.y * drift.fallen),
                vx * drift.kept + gravity.x * drift.coasted,
                vy * drift.kept + gravity.y * drift.coasted);
    }

    /** One of a hash's three numbers from 0 up to 1. */
    private static float share(long hash, int which) {
        return ((int) (hash >>> (which * SHARE_BITS)) & ((1 << SHARE_BITS) - 1)) * (1f / (1 << SHARE_BITS));
    }
}
