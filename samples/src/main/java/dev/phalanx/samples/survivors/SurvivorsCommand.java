package dev.phalanx.samples.survivors;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.common.SampleCommand;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The survivors' command line. */
@Command(
        name = "survivors",
        description = {
            "Hold out until dawn against a horde, and gather gems for upgrades.",
            "WASD or the stick moves, Space casts a flare, and holding R rewinds time. F5 saves, F9 loads, and"
                    + " Escape opens a menu in which the controls can be changed.",
            "--entities counts the enemies that are alive at once."
        })
public final class SurvivorsCommand extends SampleCommand {
    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Where the save and the bindings are kept (default: ${DEFAULT-VALUE}).")
    Path folder = Path.of(System.getProperty("user.home"), ".phalanx-survivors");

    SurvivorsCommand() {
        super(20_000, Horde.MOST);
    }

    @Override
    protected EngineConfig.Builder settings() {
        return Survivors.settings();
    }

    @Override
    protected Game start(Engine engine, int entities, boolean demo) {
        Survivors game = new Survivors(engine, entities, folder);
        if (demo) {
            game.playDemo();
        } else {
            game.loadControls();
        }
        return game;
    }
}
