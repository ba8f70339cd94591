package dev.phalanx.samples.duel;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Outbox;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Time;
import dev.phalanx.samples.duel.Arena.Ended;
import dev.phalanx.samples.duel.Arena.Hit;
import dev.phalanx.samples.duel.Arena.Hull;
import dev.phalanx.samples.duel.Arena.Shield;
import dev.phalanx.samples.duel.Arena.Shot;

/** Moves the shots, which are parried or hit, and announces the end. A rollback may yet take any of that back. */
final class Combat implements EntitySystem {
    static final int SHOT_LIFE = 130;
    static final float SHIELD_RADIUS = 15;

    private static final float SHOT_RADIUS = 2;
    private static final float FASTEST_SHOT = 420;
    private static final int GRACE = 70;

    private final Arena arena;
    private final Mapper<Body> bodies;
    private final Mapper<Shot> shots;
    private final Mapper<Hull> hulls;
    private final Mapper<Shield> shields;
    private final Query flying;
    private final Outbox<Hit> hits;
    private final Outbox<Ended> ends;
    private final Commands commands;
    private final Time time;

    Combat(SystemContext context, Arena arena) {
        this.arena = arena;
        bodies = context.write(Body.class);
        shots = context.write(Shot.class);
        hulls = context.write(Hull.class);
        shields = context.read(Shield.class);
        flying = context.query(Aspect.all(Body.class, Shot.class));
        hits = context.outbox(Hit.class);
        ends = context.outbox(Ended.class);
        commands = context.commands();
        time = context.time();
    }

    @Override
    public void update(float delta) {
        for (int side = 0; side < 2; side++) {
            Hull hull = hulls.get(arena.ship(side));
            hulls.set(arena.ship(side), new Hull(hull.health(), Math.max(0, hull.grace() - 1)));
        }
        if (isWrecked(0) || isWrecked(1)) {
            return;
        }
        flying.forEach(row -> fly(row, delta));
        if (isWrecked(0) || isWrecked(1)) {
            ends.send(new Ended(time.stepCount(), !isWrecked(0) ? 0 : !isWrecked(1) ? 1 : Arena.DRAW));
            flying.forEach(row -> commands.destroy(row.entity()));
        }
    }

    private void fly(Row row, float delta) {
        Shot shot = shots.get(row);
        Body body = bodies.get(row).moved(delta, SHOT_RADIUS);
        int targetSide = 1 - shot.side();
        long target = arena.ship(targetSide);
        float distance = body.distanceTo(bodies.get(target));
        Hull hull = hulls.get(target);

        if (distance < SHIELD_RADIUS + SHOT_RADIUS && shields.get(target).isUp()) {
            float faster = Math.min(FASTEST_SHOT, 1.4f * body.speed());
            bodies.set(row, body.aimedAt(bodies.get(arena.ship(shot.side())), faster));
            shots.set(row, new Shot(targetSide, SHOT_LIFE));
        } else if (distance < Piloting.RADIUS + SHOT_RADIUS && hull.grace() == 0) {
            hulls.set(target, new Hull(hull.health() - 1, GRACE));
            hits.send(new Hit(targetSide, body.x(), body.y()));
            commands.destroy(row.entity());
        } else if (shot.life() == 0) {
            commands.destroy(row.entity());
        } else {
            bodies.set(row, body);
            shots.set(row, new Shot(shot.side(), shot.life() - 1));
        }
    }

    private boolean isWrecked(int side) {
        return hulls.get(arena.ship(side)).health() == 0;
    }
}
