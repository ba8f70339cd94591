package dev.phalanx.bench.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A meter that adds a line to a file for each launch, so that a run which was cut off can go on. A line says what ran,
 * then gives its cost, its garbage and the seconds that the launch took. The values are separated by tabs.
 */
public final class LaunchLog implements Meter {
    private static final int FIGURES = 3;

    private final Meter meter;
    private final Path file;
    private final String heading;
    private final Map<String, Queue<Launch>> earlier = new HashMap<>();

    public LaunchLog(Meter meter, Path file) {
        this.meter = meter;
        this.file = file;
        heading = "# " + meter.method() + "\n";
    }

    /** Empties the file. */
    public void begin() throws IOException {
        Files.writeString(file, heading);
    }

    /**
     * Gives out the launches that the file has before it makes new ones.
     *
     * @throws IllegalArgumentException if those were measured in another way, or a line is damaged
     */
    public void resume() throws IOException {
        String text = Files.exists(file) ? Files.readString(file) : "";
        String wholeLines = text.substring(0, text.lastIndexOf('\n') + 1);
        if (wholeLines.isEmpty()) {
            begin();
            return;
        }
        if (!wholeLines.startsWith(heading)) {
            throw new IllegalArgumentException(file + " was measured in another way; resume with the same options");
        }
        wholeLines.lines().skip(1).forEach(this::read);
        if (wholeLines.length() < text.length()) {
            Files.writeString(file, wholeLines);
        }
    }

    @Override
    public String method() {
        return meter.method();
    }

    @Override
    public Launch launch(Jvm jvm, Workload workload, Entry entry) {
        String subject = subjectOf(jvm, entry);
        Launch launch = takeEarlier(subject);
        if (launch != null) {
            return launch;
        }
        long start = System.nanoTime();
        launch = meter.launch(jvm, workload, entry);
        String line = String.format(
                Locale.ROOT,
                "%s\t%s\t%s\t%.2f\n",
                subject,
                launch.cost(),
                launch.garbage(),
                (System.nanoTime() - start) / 1e9);
        try {
            Files.writeString(file, line, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return launch;
    }

    private @Nullable Launch takeEarlier(String subject) {
        Queue<Launch> launches = earlier.get(subject);
        return launches == null ? null : launches.poll();
    }

    private void read(String line) {
        String[] values = line.split("\t", -1);
        int first = values.length - FIGURES;
        try {
            Launch launch = new Launch(Double.parseDouble(values[first]), Double.parseDouble(values[first + 1]));
            earlier.computeIfAbsent(String.join("\t", Arrays.copyOf(values, first)), key -> new ArrayDeque<>())
                    .add(launch);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new IllegalArgumentException(file + " has a line that is not a launch: " + line, e);
        }
    }

    private static String subjectOf(Jvm jvm, Entry entry) {
        Heat heat = entry.heat();
        return String.join(
                "\t",
                jvm.name(),
                jvm.version(),
                heat.benchmark().getSimpleName()
                        + (heat.system() == null ? "" : ":" + heat.system().label()),
                String.valueOf(heat.entities()),
                entry.contestant().name());
    }
}
