package dev.phalanx.bench;

import dev.phalanx.bench.frame.GlDrawing;
import dev.phalanx.bench.report.Catalogue;
import dev.phalanx.bench.report.Comparison;
import dev.phalanx.bench.report.JmhMeter;
import dev.phalanx.bench.report.JsonReport;
import dev.phalanx.bench.report.Jvm;
import dev.phalanx.bench.report.LaunchLog;
import dev.phalanx.bench.report.MarkdownReport;
import dev.phalanx.bench.report.Meter;
import dev.phalanx.bench.report.Outcome;
import dev.phalanx.bench.report.Rounds;
import dev.phalanx.bench.report.Selection;
import dev.phalanx.bench.report.Setting;
import dev.phalanx.bench.report.SvgChart;
import dev.phalanx.bench.report.TextReport;
import dev.phalanx.bench.report.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs workloads side by side and holds the results against their targets. */
@Command(
        name = "Report",
        description = "Measures Phalanx beside its peers and bare arrays, and writes report.json, .md and .svg.")
public final class Report implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--jdk",
            paramLabel = "FOLDER",
            description = "A JDK to measure on; repeat it to compare several (default: the one that runs the report).")
    List<Path> jdks = new ArrayList<>();

    @Option(
            names = "--resume",
            description = "Go on with a run that was cut off, from its launches.tsv. The code must be the same.")
    boolean resume;

    @Option(names = "--quick", description = "One launch of each contestant, with a short warm-up.")
    boolean quick;

    @Option(
            names = "--launches",
            paramLabel = "N",
            description = "JVM launches of each contestant (default: 3, or 1 with --quick).")
    @Nullable
    Integer launches;

    @Option(names = "--check", description = "Exit with 1 if a target is missed in any launch.")
    boolean check;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Where the files go (default: ${DEFAULT-VALUE}).")
    Path out = Path.of("target", "report");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Parameters(
            paramLabel = "WORKLOAD",
            completionCandidates = WorkloadNames.class,
            description = "Any of ${COMPLETION-CANDIDATES} (default: all). ordinary:bounce,spin takes single systems.")
    List<String> names = new ArrayList<>();

    private final Function<Report, Meter> meters;

    Report(Function<Report, Meter> meters) {
        this.meters = meters;
    }

    /** Exits with 0, with 1 for a failure or a missed target under {@code --check}, or with 2 for a wrong option. */
    public static void main(String[] args) {
        System.exit(
                new Report(report -> new JmhMeter(report.quick)).commandLine().execute(args));
    }

    CommandLine commandLine() {
        return new CommandLine(this).setExpandAtFiles(false).setParameterExceptionHandler((error, args) -> {
            error.getCommandLine().getErr().println("Report: " + error.getMessage() + "; see --help");
            return CommandLine.ExitCode.USAGE;
        });
    }

    @Override
    public Integer call() throws IOException {
        List<Workload> workloads = checked(() -> Selection.of(names));
        List<Jvm> jvms = checked(() -> Jvm.in(jdks));
        int count = launches != null ? launches : quick ? 1 : 3;
        if (count < 1) {
            throw new ParameterException(spec.commandLine(), "--launches is " + count + ", but must be at least 1");
        }
        try {
            Files.createDirectories(out);
        } catch (IOException e) {
            throw new ParameterException(spec.commandLine(), "cannot make the folder " + out + ": " + e);
        }
        Meter meter = checked(this::openLog);
        PrintWriter text = spec.commandLine().getOut();
        PrintWriter progress = spec.commandLine().getErr();
        Map<Jvm, Rounds> rounds = new LinkedHashMap<>();
        jvms.forEach(jvm -> rounds.put(jvm, new Rounds(workloads, jvm, meter, count, progress)));
        Setting setting = Setting.here(jvms, Rounds.method(meter, count));
        if (workloads.stream().anyMatch(Workload::usesGl)) {
            setting = setting.withGl(GlDrawing.driver());
        }
        text.println(setting);
        List<Comparison> done = new ArrayList<>();
        for (Workload workload : workloads) {
            progress.println("workload " + (workloads.indexOf(workload) + 1) + " of " + workloads.size() + ": "
                    + workload.name());
            Map<Jvm, Outcome> outcomes = new LinkedHashMap<>();
            try {
                rounds.forEach((jvm, itsRounds) -> outcomes.put(jvm, itsRounds.outcomeOf(workload)));
            } catch (Meter.Failure failure) {
                // The others are still worth their time.
                progress.println("Report: " + failure.getMessage());
                continue;
            }
            Comparison comparison = new Comparison(workload, outcomes);
            done.add(comparison);
            text.println(TextReport.of(comparison));
            // After each workload, so that a long run can be read while it goes on.
            JsonReport.write(setting, done, out.resolve("report.json"));
            Files.writeString(out.resolve("report.md"), MarkdownReport.of(setting, done));
            Files.writeString(out.resolve("report.svg"), SvgChart.of(setting, done));
        }
        return conclude(done, workloads.size());
    }

    private int conclude(List<Comparison> done, int wanted) {
        PrintWriter text = spec.commandLine().getOut();
        if (!done.isEmpty()) {
            text.println("wrote " + out.resolve("report.json").toAbsolutePath() + ", report.md and report.svg");
        }
        List<String> missed = done.stream()
                .filter(comparison -> !comparison.meetsAllTargets())
                .map(comparison -> comparison.workload().name())
                .toList();
        if (!missed.isEmpty()) {
            text.println("targets are missed in " + String.join(", ", missed));
        }
        int failed = wanted - done.size();
        if (failed > 0) {
            spec.commandLine()
                    .getErr()
                    .println("Report: " + failed + " of " + wanted + " workloads could not be measured");
        }
        return failed > 0 || (check && !missed.isEmpty()) ? 1 : 0;
    }

    private LaunchLog openLog() throws IOException {
        LaunchLog log = new LaunchLog(meters.apply(this), out.resolve("launches.tsv"));
        if (resume) {
            log.resume();
        } else {
            log.begin();
        }
        return log;
    }

    /** Turns a complaint about an argument into one line for the user. */
    private <T> T checked(Reading<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private interface Reading<T> {
        T get() throws IOException;
    }

    /** The names for the help text. */
    static final class WorkloadNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalogue.names().iterator();
        }
    }
}
