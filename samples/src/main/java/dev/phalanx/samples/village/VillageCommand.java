package dev.phalanx.samples.village;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.common.SampleCommand;
import picocli.CommandLine.Command;

/** The village's command line. */
@Command(
        name = "village",
        description = {
            "Find the key, fetch the clapper and ring the bell before midnight.",
            "WASD, the arrows or the left stick walk. E or pad A uses what is near. A click selects, and Tab or pad X"
                    + " calls to the next one in sight. Escape or Start pauses.",
            "--entities counts the fireflies."
        })
public final class VillageCommand extends SampleCommand {
    VillageCommand() {
        super(150, 1_000_000);
    }

    @Override
    protected EngineConfig.Builder settings() {
        return Village.settings();
    }

    @Override
    protected Game start(Engine engine, int entities, boolean demo) {
        Village village = new Village(engine, entities);
        if (demo) {
            Demo.play(engine, village, Demo.Calls.BY_MOUSE);
        }
        return village;
    }
}
