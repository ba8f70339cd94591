package dev.phalanx.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.ordinary.OrdinarySystem;
import dev.phalanx.bench.report.Catalogue;
import dev.phalanx.bench.report.Entry;
import dev.phalanx.bench.report.Jvm;
import dev.phalanx.bench.report.Launch;
import dev.phalanx.bench.report.Meter;
import dev.phalanx.bench.report.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Param;

/** The report's arithmetic and files, on made-up times. */
class ReportTest {
    private static final String JDK = "JDK " + Runtime.version().feature();
    private static final String JDK_OPTION = "--jdk=" + System.getProperty("java.home");

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Map<Entry, Integer> launched = new HashMap<>();
    private String broken = "";
    private String method = "made <up> & \"quoted\"";
    private int launchesLeft = -1;

    /** What a time is multiplied by in each round. */
    private ToDoubleBiFunction<Entry, Integer> noise = (entry, round) -> 1;

    private int run(double artemisMicros, String... args) {
        Map<Contestant, Double> micros = Map.of(
                Contestant.PHALANX,
                10.0,
                Contestant.BARE,
                9.0,
                Contestant.ARTEMIS,
                artemisMicros,
                Contestant.DOMINION,
                500.0,
                Contestant.ASHLEY,
                900.0);
        Meter meter = new Meter() {
            @Override
            public String method() {
                return method;
            }

            @Override
            public Launch launch(Jvm jvm, Workload workload, Entry entry) {
                if (launchesLeft-- == 0) {
                    throw new IllegalStateException("cut off");
                }
                if (workload.name().equals(broken)) {
                    throw new Failure(broken + " failed: no memory", new OutOfMemoryError());
                }
                double time = micros.getOrDefault(
                                entry.contestant(), entry.contestant().isPeer() ? 150.0 : 12.0)
                        * entry.entities()
                        / Catalogue.USUAL;
                time *= jvm.name().endsWith("#2") && entry.contestant().isPhalanx() ? 2 : 1;
                return new Launch(time * noise.applyAsDouble(entry, launched.merge(entry, 1, Integer::sum)), 16);
            }
        };
        launched.clear();
        String[] all = Stream.concat(Stream.of("--out", folder.toString()), Stream.of(args))
                .toArray(String[]::new);
        return new Report(report -> meter)
                .commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(all);
    }

    /** Phalanx takes 10, 20 and 8 microseconds, and the others 1, 1.1 and 0.9 of their time. */
    private void makeLaunchesDiffer() {
        noise = (entry, round) -> entry.contestant().isPhalanx()
                ? List.of(1.0, 2.0, 0.8).get(round - 1)
                : List.of(1.0, 1.1, 0.9).get(round - 1);
    }

    private int launchCount() {
        return launched.values().stream().mapToInt(Integer::intValue).sum();
    }

    private List<String> jsonTokens() throws IOException {
        List<String> tokens = new ArrayList<>();
        try (JsonParser json =
                new JsonFactory().createParser(folder.resolve("report.json").toFile())) {
            while (json.nextToken() != null) {
                tokens.add(
                        json.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
                                ? String.valueOf(json.getFloatValue())
                                : json.getText());
            }
        }
        return tokens;
    }

    @Test
    void ratiosAreTakenAgainstTheBestPeer() {
        assertThat(run(200, "--check", "ITERATE")).isZero();
        assertThat(out.toString())
                .containsPattern("best peer's time / Phalanx +at least 12 +20.00 \\(20.00-20.00\\) met")
                .contains("Dominion", "median (and range) of up to 3 JVM launches")
                .doesNotContain("MISSED");
    }

    @Test
    void aTargetIsMissedByItsWorstLaunchThoughTheMedianMeetsIt() throws Exception {
        makeLaunchesDiffer();
        assertThat(run(200, "--check", "iterate")).isEqualTo(1);
        assertThat(out.toString())
                .containsPattern("Phalanx +100,000 +10.0 \\(8.0-20.0\\)")
                .containsPattern("Artemis-odb +100,000 +200 \\(180-220\\) +20.00 \\(11.00-22.50\\)")
                .containsPattern("best peer's time / Phalanx +at least 12 +20.00 \\(11.00-22.50\\) MISSED")
                .containsPattern("time / bare arrays, at 100,000 +at most 1.15 +1.11 \\(0.99-2.02\\) MISSED");
        assertThat(Files.readAllLines(folder.resolve("report.md")))
                .contains(
                        "|  | best peer's time / Phalanx | at least 12 | 20.00 (11.00–22.50) **missed** |",
                        "| `iterate` | Phalanx | 100,000 | 10.0 (8.0–20.0) | 1.00 (1.00–1.00) | 16 B |");
        assertThat(Files.readString(folder.resolve("report.svg"))).contains(">20.0<");
        assertThat(jsonTokens())
                .containsSequence("microseconds", "10.0", "microsecondsByLaunch", "[", "10.0", "20.0", "8.0", "]")
                .containsSequence("value", "20.0", "valueByLaunch", "[", "20.0", "11.0", "22.5", "]")
                .containsSequence("atLeast", "12.0", JDK, "{", "value", "20.0")
                .containsSequence("worstLaunch", "11.0", "met", "false");
    }

    @ParameterizedTest
    @CsvSource({"--check, 3", "--quick, 1", "--launches=10, 10", "--quick --launches=2, 2"})
    void theOptionsSayHowOftenAnEntryIsLaunched(String options, int launches) {
        assertThat(run(200, (options + " ordinary:spin").split(" ", -1))).isZero();
        assertThat(launched.values()).hasSize(6).containsOnly(launches);
    }

    @Test
    void singleSystemsCanBePickedAndThoseThatMissAreNamed() throws Exception {
        noise = (entry, round) ->
                entry.contestant().isPhalanx() && entry.heat().variant().equals("spin") && round == 2 ? 32 : 1;
        assertThat(run(200, "--check", "ordinary:Spin,hits", "ordinary:bounce")).isEqualTo(1);
        assertThat(launched.keySet().stream().map(entry -> entry.heat().variant()))
                .containsOnly("bounce", "spin", "hits");
        assertThat(out.toString())
                .containsPattern("spin +rows +100,000 +10.0 \\(10.0-320.0\\) +20.00 \\(0.63-20.00\\) +1.11 ")
                .containsPattern("geometric mean of 3, at 10,000 +at least 3 +20.00 \\(6.30-20.00\\) met")
                .containsPattern("lowest, at 100,000 +at least 1 +20.00 \\(0.63-20.00\\) MISSED in spin\\R");
        assertThat(Files.readString(folder.resolve("report.md")))
                .contains("| at most 1.25 | 1.11 (1.11–35.56) **missed** in spin |")
                .contains("|  | hits | other | 10,000 | 1.00 ")
                .doesNotContain("Contestant");
        assertThat(jsonTokens()).containsSequence("missedIn", "[", "spin", "]");
    }

    @Test
    void onlyALoopOverRowsIsHeldAgainstBareArrays() {
        noise = (entry, round) -> entry.contestant() == Contestant.BARE ? 0.1 : 1;
        assertThat(run(200, "--check", "ordinary:hits")).isZero();
        assertThat(run(200, "--check", "ordinary:orbit")).isEqualTo(1);
    }

    @Test
    void theChartShowsTheOrdinarySystemsAsOneRowForEachSize() throws Exception {
        run(200, "ordinary:spin", "ordinary");
        String mean = " entities, geometric mean of " + OrdinarySystem.values().length;
        assertThat(Files.readString(folder.resolve("report.svg")))
                .contains(">10,000" + mean, ">100,000" + mean, ">20.0<")
                .doesNotContain("spin");
    }

    @ParameterizedTest
    @CsvSource({
        "ordinary:bonce, there is no system 'bonce'; the systems are [orbit",
        "ordinary:, there is no system ''",
        "iterate:bounce, there is no workload 'iterate:bounce'",
        "--launches=0, --launches is 0",
        "--jdk=nowhere, nowhere is not the folder of a JDK"
    })
    void aWrongArgumentGetsOneLine(String argument, String message) {
        assertThat(run(200, argument)).isEqualTo(2);
        assertThat(err.toString().lines()).singleElement().asString().contains(message);
    }

    @Test
    void aMissedTargetFailsOnlyACheck() {
        assertThat(run(119, "iterate")).isZero();
        assertThat(run(119, "--check", "iterate")).isEqualTo(1);
        assertThat(out.toString())
                .containsPattern("best peer's time / Phalanx +at least 12 +11.90 .* MISSED")
                .contains("targets are missed in iterate");
    }

    @Test
    void aWorkloadThatFailsIsNamedAndTheOthersStillRun() throws Exception {
        broken = "wide";
        assertThat(run(200, "wide", "iterate")).isEqualTo(1);
        assertThat(err.toString().lines().filter(line -> !line.contains(", round ")))
                .containsExactly(
                        "workload 1 of 2: wide",
                        "Report: wide failed: no memory",
                        "workload 2 of 2: iterate",
                        "Report: 1 of 2 workloads could not be measured");
        assertThat(Files.readString(folder.resolve("report.md")))
                .contains("`iterate`")
                .doesNotContain("`wide`");
    }

    @Test
    void theFilesAreWellFormedAndTextStaysText() throws Exception {
        run(200, "--quick", "iterate");
        assertThat(jsonTokens())
                .containsSequence("method", "one JVM launch; made <up> & \"quoted\"")
                .containsSequence("ARTEMIS", "entities", "100000", JDK, "{", "microseconds", "200.0");
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("report.svg").toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains("made <up> &", "iterate", "20.0");
    }

    @Test
    void theMarkdownHasTheTargetsAndThenTheResults() throws Exception {
        run(119, "iterate", "records");
        assertThat(Files.readAllLines(folder.resolve("report.md")))
                .containsSubsequence(
                        "| `iterate` | time / bare arrays, at 100,000 | at most 1.15 | 1.11 (1.11–1.11) met |",
                        "|  | best peer's time / Phalanx | at least 12 | 11.90 (11.90–11.90) **missed** |",
                        "|  | bytes of garbage a pass, 5+2 fields | at most 1,023 | 16.00 (16.00–16.00) met |",
                        "| `iterate` | Phalanx | 100,000 | 10.0 (10.0–10.0) | 1.00 (1.00–1.00) | 16 B |",
                        "|  | Ashley, 5+2 fields | 100,000 | 900 | 75.00 | 16 B |");
    }

    @Test
    void theBestPeerIsTheBestOfItsHeatInAnyOfItsForms() {
        run(200, "toggle", "random");
        assertThat(out.toString())
                .containsPattern("best peer's time / Phalanx +at least \\S+ +15.00")
                .containsPattern("best peer's time / Phalanx, .*at 1,000,000 +at least \\S+ +20.00");
    }

    @Test
    void aTargetMayBeHeldAgainstAnotherEntryOfTheRun() {
        run(200, "sparse", "watched", "parallel");
        assertThat(out.toString())
                .containsPattern("% of an iterate pass, 100 written .* 100.00 .* MISSED")
                .containsPattern("time watched / unwatched .* 1.20 .* met")
                .containsPattern("time on one thread / on two, two systems .* 0.83 .* MISSED");
    }

    @Test
    void memoryIsGivenInBytes() throws Exception {
        assertThat(run(200, "--check", "memory")).isEqualTo(1);
        assertThat(out.toString())
                .containsPattern("bytes an entity +at most 40 +100.00 .* MISSED")
                .doesNotContain("us a pass");
        assertThat(Files.readString(folder.resolve("report.json")))
                .contains("bytesPerEntity")
                .doesNotContain("microseconds");
        assertThat(Files.readString(folder.resolve("report.md")))
                .contains("| " + JDK + ", bytes an entity |", "| 100 (100–100) |")
                .doesNotContain("µs");
    }

    @Test
    void eachJdkHasItsOwnLaunchesAndColumns() throws Exception {
        assertThat(run(200, "--check", JDK_OPTION, JDK_OPTION, "iterate")).isEqualTo(1);
        String second = JDK + " #2";
        assertThat(out.toString())
                .containsPattern("Target +" + JDK + " +" + second)
                .containsPattern("at least 12 +20.00 \\S+ met +10.00 \\S+ MISSED");
        assertThat(Files.readString(folder.resolve("report.md")))
                .contains(
                        "| Target | " + JDK + " | " + second + " |",
                        "| 20.00 (20.00–20.00) met | 10.00 (10.00–10.00) **missed** |",
                        "| Phalanx | 100,000 | 10.0 (10.0–10.0) | 20.0 (20.0–20.0) |");
        assertThat(jsonTokens())
                .containsSequence(JDK, "{", "value", "20.0")
                .containsSequence(second, "{", "value", "10.0");
        assertThat(Files.readString(folder.resolve("report.svg")))
                .containsSubsequence(">" + JDK + "<", ">" + second + "<", ">20.0<", ">10.0<");
    }

    @Test
    void aRunThatWasCutOffGoesOnWhereItStopped() throws Exception {
        run(200, JDK_OPTION, JDK_OPTION, "wide", "iterate");
        String whole = Files.readString(folder.resolve("report.json"));
        int all = launchCount();

        launchesLeft = all - 5;
        assertThat(run(200, JDK_OPTION, JDK_OPTION, "wide", "iterate")).isEqualTo(1);
        Files.writeString(folder.resolve("launches.tsv"), JDK + "\thalf a li", StandardOpenOption.APPEND);
        assertThat(run(200, "--resume", JDK_OPTION, JDK_OPTION, "wide", "iterate"))
                .isZero();
        assertThat(launchCount()).isEqualTo(5);
        assertThat(folder.resolve("report.json")).hasContent(whole);

        assertThat(run(200, "--resume", JDK_OPTION, JDK_OPTION, "wide", "iterate"))
                .isZero();
        assertThat(launchCount()).isZero();
    }

    @Test
    void resumedLaunchesKeepTheirRounds() throws Exception {
        makeLaunchesDiffer();
        run(200, "--resume", "iterate");
        String first = Files.readString(folder.resolve("report.json"));
        run(999, "--resume", "iterate");
        assertThat(folder.resolve("report.json")).hasContent(first);
    }

    @Test
    void launchesThatWereMeasuredInAnotherWayAreNotResumed() {
        run(200, "iterate");
        method = "hastily";
        assertThat(run(200, "--resume", "iterate")).isEqualTo(2);
        assertThat(err.toString()).contains("launches.tsv was measured in another way");
    }

    @Test
    void aDamagedLaunchIsNamed() throws Exception {
        run(200, "iterate");
        Files.writeString(folder.resolve("launches.tsv"), "nonsense\n", StandardOpenOption.APPEND);
        assertThat(run(200, "--resume", "iterate")).isEqualTo(2);
        assertThat(err.toString()).contains("has a line that is not a launch: nonsense");
    }

    @Test
    void withNoNameEveryWorkloadIsJudged() throws Exception {
        assertThat(run(200)).isZero();
        assertThat(Files.readString(folder.resolve("report.md")))
                .contains(Catalogue.names().stream()
                        .map(name -> "| `" + name + "` |")
                        .toList());
    }

    @Test
    void everyEntryIsAContestantOfItsBenchmark() throws Exception {
        for (Workload workload : Catalogue.ALL) {
            for (Entry entry : workload.entries()) {
                Param offered = entry.heat().benchmark().getField("contestant").getAnnotation(Param.class);
                assertThat(offered.value())
                        .as(workload.name())
                        .contains(entry.contestant().name());
            }
        }
    }

    @Test
    void anUnknownWorkloadGetsOneLine() {
        assertThat(run(200, "iterat")).isEqualTo(2);
        assertThat(err.toString().lines())
                .singleElement()
                .asString()
                .contains("'iterat'", "[ordinary, iterate, wide, ", ", tiles-memory]");
    }
}
