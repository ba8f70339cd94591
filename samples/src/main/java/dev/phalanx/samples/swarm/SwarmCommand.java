package dev.phalanx.samples.swarm;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.common.SampleCommand;
import picocli.CommandLine.Command;

/** The swarm's command line. */
@Command(
        name = "swarm",
        description = {
            "Sprites in four layers that move, bounce, die and respawn.",
            "The pointer attracts them, and harder with the left button held. Up"
                    + " and Down change their number. Escape quits.",
            "--entities counts the sprites."
        })
public final class SwarmCommand extends SampleCommand {
    SwarmCommand() {
        super(100_000, Population.MOST);
    }

    @Override
    protected EngineConfig.Builder settings() {
        return Swarm.settings();
    }

    @Override
    protected Game start(Engine engine, int entities, boolean demo) {
        Swarm swarm = new Swarm(engine, entities);
        if (demo) {
            swarm.playDemo();
        }
        return swarm;
    }
}
