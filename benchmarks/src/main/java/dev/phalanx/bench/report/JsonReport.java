package dev.phalanx.bench.report;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The results for programs to read. Each figure is a median, and is followed by its launches. */
public final class JsonReport {
    private JsonReport() {}

    public static void write(Setting setting, List<Outcome> outcomes, Path file) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(Files.newOutputStream(file), JsonEncoding.UTF8)) {
            json.useDefaultPrettyPrinter();
            json.writeStartObject();
            json.writeStringField("java", setting.java());
            json.writeStringField("machine", setting.machine());
            json.writeStringField("method", setting.method());
            json.writeArrayFieldStart("workloads");
            for (Outcome outcome : outcomes) {
                json.writeStartObject();
                json.writeStringField("name", outcome.workload().name());
                writeResults(json, outcome);
                writeTargets(json, outcome);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private static void writeResults(JsonGenerator json, Outcome outcome) throws IOException {
        json.writeArrayFieldStart("results");
        for (Map.Entry<Entry, Measurement> result : outcome.results().entrySet()) {
            json.writeStartObject();
            json.writeStringField("variant", result.getKey().heat().variant());
            json.writeStringField("contestant", result.getKey().contestant().name());
            json.writeNumberField("entities", result.getKey().entities());
            writeEstimate(
                    json, outcome.workload().unit().jsonName, result.getValue().cost());
            writeEstimate(json, "overPhalanx", outcome.overPhalanx(result.getKey()));
            if (outcome.workload().isTimed()) {
                writeEstimate(json, "garbageBytes", result.getValue().garbage());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeTargets(JsonGenerator json, Outcome outcome) throws IOException {
        json.writeArrayFieldStart("targets");
        for (Target target : outcome.workload().targets()) {
            json.writeStartObject();
            json.writeStringField("name", target.name());
            writeEstimate(json, "value", target.figure().apply(outcome));
            json.writeNumberField("worstLaunch", target.worstLaunch(outcome));
            json.writeNumberField(target.atLeast() ? "atLeast" : "atMost", target.bound());
            json.writeBooleanField("met", target.isMetBy(outcome));
            if (!target.parts().isEmpty()) {
                String[] missed = target.missedParts(outcome).toArray(String[]::new);
                json.writeFieldName("missedIn");
                json.writeArray(missed, 0, missed.length);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeEstimate(JsonGenerator json, String name, Estimate estimate) throws IOException {
        json.writeNumberField(name, estimate.median());
        double[] launches =
                estimate.launches().stream().mapToDouble(Double::doubleValue).toArray();
        json.writeFieldName(name + "ByLaunch");
        json.writeArray(launches, 0, launches.length);
    }
}
