package dev.phalanx.samples.duel;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.samples.duel.Arena.Mote;

/** Ships and shots push the motes aside. They decide nothing, but each is rolled back and is in the checksum. */
final class Ripples implements EntitySystem {
    private static final float REACH = 26;
    private static final float PUSH = 0.16f;
    private static final float PULL = 0.05f;

    private final Mapper<Body> bodies;
    private final Query pushers;
    private final Query motes;
    private final FloatField x;
    private final FloatField y;
    private final FloatField homeX;
    private final FloatField homeY;

    Ripples(SystemContext context) {
        bodies = context.read(Body.class);
        pushers = context.query(Aspect.all(Body.class));
        motes = context.query(Aspect.all(Mote.class));
        Mapper<Mote> mote = context.write(Mote.class);
        x = mote.floatField(Mote::x);
        y = mote.floatField(Mote::y);
        homeX = mote.floatField(Mote::homeX);
        homeY = mote.floatField(Mote::homeY);
    }

    @Override
    public void update(float delta) {
        pushers.forEach(row -> pushAwayFrom(bodies.get(row)));
        motes.forEach(row -> {
            x.add(row, (homeX.get(row) - x.get(row)) * PULL);
            y.add(row, (homeY.get(row) - y.get(row)) * PULL);
        });
    }

    private void pushAwayFrom(Body body) {
        motes.forEach(row -> {
            float dx = x.get(row) - body.x();
            float dy = y.get(row) - body.y();
            float nearness = 1 - (dx * dx + dy * dy) / (REACH * REACH);
            if (nearness > 0) {
                x.add(row, dx * nearness * PUSH);
                y.add(row, dy * nearness * PUSH);
            }
        });
    }
}
