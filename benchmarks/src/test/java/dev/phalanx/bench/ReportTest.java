package dev.phalanx.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.phalanx.bench.common.Contestant;
import dev.phalanx.bench.report.Catalogue;
import dev.phalanx.bench.report.Entry;
import dev.phalanx.bench.report.Estimate;
import dev.phalanx.bench.report.Measurement;
import dev.phalanx.bench.report.Meter;
import dev.phalanx.bench.report.Workload;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.annotations.Param;

/** The report's arithmetic and files, on made-up times. */
class ReportTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private String broken = "";

    private int run(double artemisMicros, String... args) {
        Map<Contestant, Double> micros = Map.of(
                Contestant.PHALANX,
                10.0,
                Contestant.LIMIT,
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
                return "made <up> & \"quoted\"";
            }

            @Override
            public Map<Entry, Measurement> measure(Workload workload) {
                if (workload.name().equals(broken)) {
                    throw new Failure(broken + " failed: no memory", new OutOfMemoryError());
                }
                Map<Entry, Measurement> results = new LinkedHashMap<>();
                for (Entry entry : workload.entries()) {
                    double time = micros.getOrDefault(
                                    entry.contestant(), entry.contestant().isPeer() ? 150.0 : 12.0)
                            * entry.entities()
                            / Catalogue.USUAL;
                    results.put(
                            entry,
                            new Measurement(
                                    new Estimate(
                                            time, time * (entry.contestant().isPeer() ? 0.04 : 0.03)),
                                    16));
                }
                return results;
            }
        };
        String[] all = Stream.concat(Stream.of("--out", folder.toString()), Stream.of(args))
                .toArray(String[]::new);
        return new Report(report -> meter)
                .commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(all);
    }

    @Test
    void ratiosAreTakenAgainstTheBestPeerWithTheirError() {
        assertThat(run(200, "--check", "ITERATE")).isZero();
        assertThat(out.toString())
                .containsPattern("met +best peer's time / Phalanx +20.00 \\+- 1.00")
                .contains("Dominion", "1.11 +- 0.05")
                .doesNotContain("MISSED");
    }

    @Test
    void aMissedTargetFailsOnlyACheck() {
        assertThat(run(119, "iterate")).isZero();
        assertThat(run(119, "--check", "iterate")).isEqualTo(1);
        assertThat(out.toString())
                .containsPattern("MISSED best peer's time / Phalanx +11.90")
                .contains("targets are missed in iterate");
    }

    @Test
    void aWorkloadThatFailsIsNamedAndTheOthersStillRun() throws Exception {
        broken = "wide";
        assertThat(run(200, "wide", "iterate")).isEqualTo(1);
        assertThat(err.toString().lines())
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
        run(200, "iterate");
        List<String> tokens = new ArrayList<>();
        try (JsonParser json =
                new JsonFactory().createParser(folder.resolve("report.json").toFile())) {
            while (json.nextToken() != null) {
                tokens.add(json.getText());
            }
        }
        assertThat(tokens)
                .containsSequence("method", "made <up> & \"quoted\"")
                .containsSequence("ARTEMIS", "entities", "100000", "microseconds", "200.0");
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("report.svg").toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains("made <up> &", "Ashley", "900 ± 36 µs");
    }

    @Test
    void theMarkdownHasTheTargetsAndThenTheResults() throws Exception {
        run(119, "iterate", "records");
        assertThat(Files.readAllLines(folder.resolve("report.md")))
                .containsSubsequence(
                        "| `iterate` | time / the limit's, at 100,000 | 1.11 ± 0.05 | at most 1.15 | met |",
                        "|  | best peer's time / Phalanx | 11.90 ± 0.60 | at least 12 | **missed** |",
                        "|  | bytes of garbage a pass, 5+2 fields | 16.00 ± 0.00 | at most 1,023 | met |",
                        "| `iterate` | Phalanx | 100,000 | 10.0 ± 0.3 | 16 |",
                        "|  | Ashley, 5+2 fields | 100,000 | 900 ± 36 | 16 |");
    }

    @Test
    void theBestPeerIsTheBestOfItsHeatInAnyOfItsForms() {
        run(200, "toggle", "random");
        assertThat(out.toString())
                .containsPattern("best peer's time / Phalanx +15.00")
                .containsPattern("best peer's time / Phalanx, at 1,000,000 +20.00");
    }

    @Test
    void aTargetMayBeHeldAgainstAnotherEntryOfTheRun() {
        run(200, "sparse", "watched", "parallel");
        assertThat(out.toString())
                .containsPattern("MISSED % of an iterate pass, 100 tagged +100.00 \\+- 4.24")
                .containsPattern("met +time watched / unwatched +1.20")
                .containsPattern("MISSED time on one thread / on two, two systems +0.83");
    }

    @Test
    void memoryIsGivenInBytes() throws Exception {
        assertThat(run(200, "--check", "memory")).isEqualTo(1);
        assertThat(out.toString())
                .containsPattern("MISSED bytes an entity +100.00")
                .doesNotContain("microseconds");
        assertThat(Files.readString(folder.resolve("report.json")))
                .contains("bytesPerEntity")
                .doesNotContain("microseconds");
        assertThat(Files.readString(folder.resolve("report.md"))).contains("| 100 ± 3 bytes an entity |");
        assertThat(Files.readString(folder.resolve("report.svg")))
                .contains("100 ± 3 bytes")
                .doesNotContain("µs");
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
                .contains("'iterat'", "[iterate, wide, ", ", frame-cull]");
    }
}
