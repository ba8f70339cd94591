package dev.phalanx.samples.migration;

import static dev.phalanx.samples.migration.old.OldGame.HEIGHT;
import static dev.phalanx.samples.migration.old.OldGame.WIDTH;

import dev.phalanx.artemis.ArtemisBridge;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.migration.bridge.Controls;
import dev.phalanx.samples.migration.bridge.Mirrors;
import dev.phalanx.samples.migration.moved.Movement;
import dev.phalanx.samples.migration.old.OldGame;
import dev.phalanx.samples.migration.old.Session;
import dev.phalanx.samples.migration.old.Session.State;
import dev.phalanx.spatial.Transform;

/** Puts the old game, the bridge and the moved system together. */
final class Migration implements Game {
    final Session session = new Session();
    final com.artemis.World artemis;
    final ArtemisBridge bridge;

    Migration(Engine engine, int dust) {
        World world = engine.world();
        Art art = new Art(engine.assets());

        // The old game.
        artemis = new com.artemis.World(
                OldGame.configure(session, dust, world.random().nextLong()));

        // The bridge, which runs it.
        world.addExclusiveSystem(Phase.FIXED, new Controls(engine, session));
        bridge = Mirrors.install(world, artemis, art::spriteOf);

        // The moved system. It was the last in Artemis, so it follows the bridge.
        world.addSystem(Phase.FIXED, context -> new Movement(context, WIDTH, HEIGHT))
                .after(ArtemisBridge.class);

        world.spawnLocal(Transform.at(WIDTH / 2f, HEIGHT / 2f), Art.SKY);
        world.addExclusiveSystem(Phase.UPDATE, new Sounds(engine, artemis, session));
        Screens.show(engine, session);
    }

    static EngineConfig.Builder settings() {
        return EngineConfig.builder()
                .title("Phalanx migration")
                .size(WIDTH, HEIGHT)
                .resolution(2)
                .resizeToScreen(true)
                .layers("sky", "dust", "bodies", "fire", "hud");
    }

    @Override
    public boolean isOver() {
        return session.state == State.WON || session.state == State.LOST;
    }

    @Override
    public String status() {
        return switch (session.state) {
            case TITLE -> "at the title";
            case PLAYING -> "in wave " + session.wave + " with " + session.score + " points";
            case WON -> "won with " + session.ships + " of " + Session.SHIPS + " ships left";
            case LOST -> "lost in wave " + session.wave + " with " + session.score + " points";
        };
    }
}
