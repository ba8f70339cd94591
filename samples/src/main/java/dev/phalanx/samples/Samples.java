package dev.phalanx.samples;

import dev.phalanx.engine.GraphicsUnavailableException;
import dev.phalanx.samples.breakout.BreakoutCommand;
import dev.phalanx.samples.duel.DuelCommand;
import dev.phalanx.samples.migration.MigrationCommand;
import dev.phalanx.samples.survivors.SurvivorsCommand;
import dev.phalanx.samples.swarm.SwarmCommand;
import dev.phalanx.samples.village.VillageCommand;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** Starts a sample by name. */
@Command(
        name = "samples",
        description = "Runs one of Phalanx's sample games.",
        subcommands = {
            SwarmCommand.class,
            SurvivorsCommand.class,
            BreakoutCommand.class,
            VillageCommand.class,
            DuelCommand.class,
            MigrationCommand.class
        })
public final class Samples implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(names = "--list", description = "List the samples, one name a line.")
    boolean list;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Samples() {}

    /** Exits with 0, with 1 if the sample could not run, or with 2 for a wrong option. */
    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    @Override
    public void run() {
        if (!list) {
            throw new ParameterException(spec.commandLine(), "name a sample");
        }
        spec.subcommands().keySet().forEach(spec.commandLine().getOut()::println);
    }

    static CommandLine commandLine() {
        return new CommandLine(new Samples())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((error, args) -> {
                    CommandLine command = error.getCommandLine();
                    String hint = command.getParent() == null
                            ? "the samples are " + command.getSubcommands().keySet()
                            : "see --help";
                    command.getErr()
                            .println(command.getCommandName() + ": "
                                    + String.valueOf(error.getMessage()).replaceAll("\\R", " ") + "; " + hint);
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((error, command, parsed) -> {
                    if (!(error instanceof GraphicsUnavailableException || error instanceof UncheckedIOException)) {
                        throw error;
                    }
                    command.getErr().println(command.getCommandName() + ": " + error.getMessage());
                    return CommandLine.ExitCode.SOFTWARE;
                });
    }
}
