package dev.phalanx.samples.migration.old;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.utils.IntBag;
import dev.phalanx.samples.migration.old.Components.Body;
import dev.phalanx.samples.migration.old.Components.Dust;
import dev.phalanx.samples.migration.old.Components.Position;
import dev.phalanx.samples.migration.old.Components.Rock;
import dev.phalanx.samples.migration.old.Components.Ship;
import dev.phalanx.samples.migration.old.Session.State;

/** Starts a round, brings the next ship and the next wave, and ends the round. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields
final class RoundSystem extends BaseSystem {
    private static final float BREATHER = 1.2f;

    @Wire
    private Session session;

    @All(Ship.class)
    private EntitySubscription ships;

    @All(Rock.class)
    private EntitySubscription rocks;

    @All(Body.class)
    @Exclude(Dust.class)
    private EntitySubscription leftovers;

    private ComponentMapper<Position> positions;
    private Spawner spawner;
    private float waited;

    @Override
    protected void processSystem() {
        if (session.startWanted) {
            start();
        } else if (session.state == State.PLAYING) {
            session.seconds += world.delta;
            if (ships.getEntities().isEmpty() || rocks.getEntities().isEmpty()) {
                waited += world.delta;
            }
            if (waited >= BREATHER) {
                waited = 0;
                goOn();
            }
        }
    }

    private void start() {
        IntBag ids = leftovers.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            world.delete(ids.get(i));
        }
        session.startWanted = false;
        session.state = State.PLAYING;
        session.score = 0;
        session.ships = Session.SHIPS;
        session.wave = 1;
        session.seconds = 0;
        waited = 0;
        spawner.ship();
        spawner.wave(2, OldGame.WIDTH / 2f);
    }

    private void goOn() {
        if (session.ships == 0) {
            session.state = State.LOST;
        } else if (ships.getEntities().isEmpty()) {
            spawner.ship();
        } else if (session.wave == Session.WAVES) {
            session.state = State.WON;
        } else {
            session.wave++;
            spawner.wave(1 + session.wave, positions.get(ships.getEntities().get(0)).x);
        }
    }
}
