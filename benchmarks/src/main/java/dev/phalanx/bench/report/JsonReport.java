package dev.phalanx.bench.report;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The results for programs to read. A result or target holds its figures under the name of each JVM. Each figure is a
 * median, and is followed by its launches.
 */
public final class JsonReport {
    private interface Figures {
        void write(Outcome outcome) throws IOException;
    }

    private final JsonGenerator json;

    private JsonReport(JsonGenerator json) {
        this.json = json;
    }

    public static void write(Setting setting, List<Comparison> comparisons, Path file) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(Files.newOutputStream(file), JsonEncoding.UTF8)) {
            json.useDefaultPrettyPrinter();
            new JsonReport(json).writeReport(setting, comparisons);
        }
    }

    private void writeReport(Setting setting, List<Comparison> comparisons) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("jvms");
        for (Jvm jvm : setting.jvms()) {
            json.writeStringField(jvm.name(), jvm.version());
        }
        json.writeEndObject();
        json.writeStringField("machine", setting.machine());
        json.writeStringField("method", setting.method());
        json.writeArrayFieldStart("workloads");
        for (Comparison comparison : comparisons) {
            json.writeStartObject();
            json.writeStringField("name", comparison.workload().name());
            writeResults(comparison);
            writeTargets(comparison);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeResults(Comparison comparison) throws IOException {
        Workload workload = comparison.workload();
        json.writeArrayFieldStart("results");
        for (Entry entry : workload.entries()) {
            json.writeStartObject();
            json.writeStringField("variant", entry.heat().variant());
            json.writeStringField("contestant", entry.contestant().name());
            json.writeNumberField("entities", entry.entities());
            writeForEachJvm(comparison, outcome -> {
                writeEstimate(workload.unit().jsonName, outcome.cost(entry.heat(), entry.contestant()));
                writeEstimate("overPhalanx", outcome.overPhalanx(entry));
                if (workload.isTimed()) {
                    writeEstimate("garbageBytes", outcome.garbage(entry.heat(), entry.contestant()));
                }
            });
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeTargets(Comparison comparison) throws IOException {
        json.writeArrayFieldStart("targets");
        for (Target target : comparison.workload().targets()) {
            json.writeStartObject();
            json.writeStringField("name", target.name());
            json.writeNumberField(target.atLeast() ? "atLeast" : "atMost", target.bound());
            writeForEachJvm(comparison, outcome -> {
                writeEstimate("value", target.figure().apply(outcome));
                json.writeNumberField("worstLaunch", target.worstLaunch(outcome));
                json.writeBooleanField("met", target.isMetBy(outcome));
                if (!target.parts().isEmpty()) {
                    String[] missed = target.missedParts(outcome).toArray(String[]::new);
                    json.writeFieldName("missedIn");
                    json.writeArray(missed, 0, missed.length);
                }
            });
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeForEachJvm(Comparison comparison, Figures figures) throws IOException {
        for (Map.Entry<Jvm, Outcome> outcome : comparison.outcomes().entrySet()) {
            json.writeObjectFieldStart(outcome.getKey().name());
            figures.write(outcome.getValue());
            json.writeEndObject();
        }
    }

    private void writeEstimate(String name, Estimate estimate) throws IOException {
        json.writeNumberField(name, estimate.median());
        double[] launches =
                estimate.launches().stream().mapToDouble(Double::doubleValue).toArray();
        json.writeFieldName(name + "ByLaunch");
        json.writeArray(launches, 0, launches.length);
    }
}
