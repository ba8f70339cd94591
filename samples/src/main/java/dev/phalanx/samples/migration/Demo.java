package dev.phalanx.samples.migration;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.utils.IntBag;
import dev.phalanx.ecs.Phase;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.PadButton;
import dev.phalanx.samples.common.DemoPad;
import dev.phalanx.samples.migration.old.Components.Motion;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.Components.Rock;
import dev.phalanx.samples.migration.old.Components.Ship;
import dev.phalanx.samples.migration.old.OldGame;
import dev.phalanx.samples.migration.old.Session.State;
import java.util.List;

/** Plays on a gamepad of its own: it turns to the handiest rock, closes in and shoots ahead of it. */
final class Demo {
    private final DemoPad pad;
    private final Migration game;
    private float waited;

    private Demo(DemoPad pad, Migration game) {
        this.pad = pad;
        this.game = game;
    }

    static void play(Engine engine, Migration game) {
        Demo demo = new Demo(new DemoPad(engine.input()), game);
        engine.world().addExclusiveSystem(Phase.UPDATE, demo::update);
    }

    private void update(float delta) {
        IntBag ships = all(Ship.class);
        IntBag rocks = all(Rock.class);
        if (game.session.state == State.PLAYING && !ships.isEmpty() && !rocks.isEmpty()) {
            attack(game.artemis.getMapper(Position.class).get(ships.get(0)), rocks);
        } else {
            steer(0, false, false);
        }
        waited = game.session.state == State.PLAYING ? 0 : waited + delta;
        if (waited > (game.isOver() ? 4 : 0.7f)) {
            waited = 0;
            pad.tap(PadButton.A);
        }
    }

    private void attack(Position ship, IntBag rocks) {
        double turn = 0;
        double distance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < rocks.size(); i++) {
            Position rock = game.artemis.getMapper(Position.class).get(rocks.get(i));
            Motion motion = game.artemis.getMapper(Motion.class).get(rocks.get(i));
            double away = Math.hypot(rock.x - ship.x, rock.y - ship.y);
            double flight = away / OldGame.BULLET_SPEED + 0.05;
            double aim = Math.atan2(rock.y + motion.y * flight - ship.y, rock.x + motion.x * flight - ship.x);
            double off = Math.IEEEremainder(aim - ship.angle, 2 * Math.PI);
            if (away + 40 * Math.abs(off) < distance + 40 * Math.abs(turn)) {
                distance = away;
                turn = off;
            }
        }
        // The last term gets the stick past its dead zone.
        float stick = (float) Math.max(-1, Math.min(1, 2.2 * turn + 0.15 * Math.signum(turn)));
        steer(stick, distance > 230 && Math.abs(turn) < 0.4, Math.abs(turn) < 0.5);
    }

    private void steer(float stick, boolean thrust, boolean fire) {
        pad.steer(stick, 0);
        pad.hold(PadButton.B, thrust);
        pad.hold(PadButton.A, fire);
    }

    private IntBag all(Class<? extends Component> type) {
        return game.artemis
                .getAspectSubscriptionManager()
                .get(Aspect.all(List.of(type)))
                .getEntities();
    }
}
