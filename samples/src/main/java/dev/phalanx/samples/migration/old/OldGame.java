package dev.phalanx.samples.migration.old;

import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;

/** The field and the order of the systems. */
public final class OldGame {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 360;
    public static final float BULLET_SPEED = 460;

    private OldGame() {}

    /** The settings of an Artemis world, with this many motes of dust behind the game. */
    public static WorldConfiguration configure(Session session, int dust, long seed) {
        // A MovementSystem stood last. A system at either end of the order can move without upsetting the rest.
        return new WorldConfigurationBuilder()
                .with(
                        new Spawner(dust, seed),
                        new RoundSystem(),
                        new PilotSystem(),
                        new CollisionSystem(),
                        new ExpirySystem())
                .build()
                .register(session);
    }
}
