package dev.phalanx.samples.migration;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.common.SampleCommand;
import picocli.CommandLine.Command;

/** The command line of the game that is moving over from Artemis-odb. */
@Command(
        name = "migration",
        description = {
            "An Artemis-odb game, drawn through the bridge, with one system moved over.",
            "Shoot three waves of rocks. Left and Right turn, Up thrusts, Space fires. Escape quits.",
            "--entities counts the motes of dust, which live in Artemis and cross the bridge in every step."
        })
public final class MigrationCommand extends SampleCommand {
    MigrationCommand() {
        super(300, 200_000);
    }

    @Override
    protected EngineConfig.Builder settings() {
        return Migration.settings();
    }

    @Override
    protected Game start(Engine engine, int entities, boolean demo) {
        Migration game = new Migration(engine, entities);
        if (demo) {
            Demo.play(engine, game);
        }
        return game;
    }
}
