package dev.phalanx.samples.swarm;

import dev.phalanx.engine.Engine;
import dev.phalanx.samples.common.RunOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The swarm's command line. */
@Command(
        name = "swarm",
        description = {
            "Sprites in four layers that move, bounce, die and respawn.",
            "The pointer attracts them, and harder with the left button held. Up"
                    + " and Down change their number. Escape quits."
        })
public final class SwarmCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(names = "--entities", paramLabel = "N", description = "How many sprites (default: ${DEFAULT-VALUE}).")
    int entities = 100_000;

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public void run() {
        if (entities < 0 || entities > Population.MOST) {
            throw new ParameterException(
                    spec.commandLine(), "--entities is " + entities + ", but must be from 0 to " + Population.MOST);
        }
        options.check(spec.commandLine());
        try (Engine engine = options.open(Swarm.settings())) {
            Swarm swarm = new Swarm(engine, entities);
            options.play(engine, swarm::hasQuit, spec.commandLine());
        }
    }
}
