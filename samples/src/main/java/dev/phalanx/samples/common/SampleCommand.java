package dev.phalanx.samples.common;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A sample's command line. A subclass names and describes it, and starts its game. */
public abstract class SampleCommand implements Runnable {
    private final int mostEntities;

    @Spec
    CommandSpec spec;

    @Option(names = "--entities", paramLabel = "N", description = "How many there are (default: ${DEFAULT-VALUE}).")
    int entities;

    @Mixin
    RunOptions options = new RunOptions();

    /** Gives the default of {@code --entities}, and its limit. */
    protected SampleCommand(int usualEntities, int mostEntities) {
        entities = usualEntities;
        this.mostEntities = mostEntities;
    }

    /** The game's title, size, layers and the like. */
    protected abstract EngineConfig.Builder settings();

    /** Sets the game up in an open engine. A demo plays it by feeding the engine's input. */
    protected abstract Game start(Engine engine, int entities, boolean demo);

    /** Refuses an option that is negative or too large. */
    protected final void requireUpTo(int most, String option, int value) {
        if (value < 0 || value > most) {
            throw new ParameterException(
                    spec.commandLine(), option + " is " + value + ", but must be from 0 to " + most);
        }
    }

    @Override
    public final void run() {
        requireUpTo(mostEntities, "--entities", entities);
        options.check(spec.commandLine());
        try (Engine engine = options.open(settings())) {
            options.play(engine, start(engine, entities, options.demo), spec.commandLine());
        }
    }
}
