package dev.phalanx.samples.duel;

import dev.phalanx.ecs.Commands;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.samples.duel.Arena.Gun;
import dev.phalanx.samples.duel.Arena.Hull;
import dev.phalanx.samples.duel.Arena.Shield;
import dev.phalanx.samples.duel.Arena.Shot;
import org.joml.Vector2f;

/** Flies, fires and parries. It reads both ships' actions alike, and cannot tell which of them is remote. */
final class Piloting implements EntitySystem {
    static final float RADIUS = 8;

    private static final float SPEED = 100;
    private static final float GRIP = 0.14f;
    private static final float SHOT_SPEED = 175;
    private static final int RELOAD = 12;

    private final Arena arena;
    private final Mapper<Body> bodies;
    private final Mapper<Hull> hulls;
    private final Mapper<Gun> guns;
    private final Mapper<Shield> shields;
    private final Commands commands;
    private final Vector2f stick = new Vector2f();

    Piloting(SystemContext context, Arena arena) {
        this.arena = arena;
        bodies = context.write(Body.class);
        hulls = context.read(Hull.class);
        guns = context.write(Gun.class);
        shields = context.write(Shield.class);
        commands = context.commands();
    }

    @Override
    public void update(float delta) {
        if (hulls.get(arena.ship(0)).health() == 0 || hulls.get(arena.ship(1)).health() == 0) {
            for (int side = 0; side < 2; side++) {
                steer(arena.ship(side), stick.zero(), delta);
                shields.set(arena.ship(side), new Shield(0));
            }
            return;
        }
        for (int side = 0; side < 2; side++) {
            steer(arena.ship(side), arena.input.vector(arena.ship(side), "move", stick), delta);
        }
        for (int side = 0; side < 2; side++) {
            fire(side);
            parry(arena.ship(side));
        }
    }

    private void steer(long ship, Vector2f direction, float delta) {
        // A remote player may claim any length.
        direction.mul(SPEED / Math.max(1, Body.length(direction.x, direction.y)));
        Body body = bodies.get(ship);
        float vx = body.vx() + (direction.x - body.vx()) * GRIP;
        float vy = body.vy() + (direction.y - body.vy()) * GRIP;
        bodies.set(ship, new Body(body.x(), body.y(), vx, vy).moved(delta, RADIUS));
    }

    private void fire(int side) {
        long ship = arena.ship(side);
        Gun gun = guns.get(ship);
        if (arena.input.held(ship, "fire") && gun.reload() == 0 && gun.energy() >= Gun.COST) {
            guns.set(ship, new Gun(gun.energy() - Gun.COST, RELOAD));
            Body rival = bodies.get(arena.ship(1 - side));
            commands.spawn(bodies.get(ship).aimedAt(rival, SHOT_SPEED), new Shot(side, Combat.SHOT_LIFE));
        } else {
            guns.set(ship, new Gun(Math.min(Gun.FULL, gun.energy() + 1), Math.max(0, gun.reload() - 1)));
        }
    }

    private void parry(long ship) {
        int recharge = shields.get(ship).recharge();
        boolean raised = recharge == 0 && arena.input.justPressed(ship, "parry");
        shields.set(ship, new Shield(raised ? Shield.RECHARGE : Math.max(0, recharge - 1)));
    }
}
