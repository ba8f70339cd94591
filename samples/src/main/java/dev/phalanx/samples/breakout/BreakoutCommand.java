package dev.phalanx.samples.breakout;

import dev.phalanx.ecs.Phase;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.samples.common.Game;
import dev.phalanx.samples.common.SampleCommand;
import picocli.CommandLine.Command;

/** Breakout's command line. */
@Command(
        name = "breakout",
        description = {
            "Bring a wall down with three balls.",
            "Left and Right move, Space serves and Escape pauses. So do a gamepad, and the mouse on the on-screen one.",
            "--entities counts the bricks, which shrink to fit."
        })
public final class BreakoutCommand extends SampleCommand {
    BreakoutCommand() {
        super(Wall.USUAL_BRICKS, 200_000);
    }

    @Override
    protected EngineConfig.Builder settings() {
        return Breakout.settings();
    }

    @Override
    protected Game start(Engine engine, int entities, boolean demo) {
        Breakout game = new Breakout(engine, entities);
        if (demo) {
            engine.world().addExclusiveSystem(Phase.INPUT, new Demo(engine, game));
        }
        return game;
    }
}
