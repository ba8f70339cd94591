package dev.phalanx.samples.duel;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.common.SampleCommand;
import dev.phalanx.samples.duel.net.SimulatedLink.Quality;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The duel's command line. */
@Command(
        name = "duel",
        description = {
            "Two ships in two worlds, which predict and roll back over a simulated link. Five hits win.",
            "Cyan has WASD, F to fire and G to parry; Amber has the arrows, K and L. On a gamepad it is the stick,"
                    + " A and B. Escape leaves.",
            "--entities counts the motes on each world's floor, which are all rolled back and in the checksum."
        })
public final class DuelCommand extends SampleCommand {
    @Option(
            names = "--delay",
            paramLabel = "MS",
            description = "The time that a packet takes, from 0 to 1000 (default: ${DEFAULT-VALUE}).")
    int delay = 120;

    @Option(
            names = "--jitter",
            paramLabel = "MS",
            description = "How much longer it may take, from 0 to 1000 (default: ${DEFAULT-VALUE}).")
    int jitter = 30;

    @Option(
            names = "--loss",
            paramLabel = "PERCENT",
            description = "The packets that never arrive, from 0 to 90 (default: ${DEFAULT-VALUE}).")
    int loss = 10;

    DuelCommand() {
        super(950, 100_000);
    }

    @Override
    protected EngineConfig.Builder settings() {
        requireUpTo(1000, "--delay", delay);
        requireUpTo(1000, "--jitter", jitter);
        requireUpTo(90, "--loss", loss);
        return Duel.settings();
    }

    @Override
    protected Game start(Engine engine, int entities, boolean demo) {
        Duel duel = new Duel(engine, new Quality(delay / 1000f, jitter / 1000f, loss / 100f), entities);
        if (demo) {
            duel.playDemo();
        }
        return duel;
    }
}
