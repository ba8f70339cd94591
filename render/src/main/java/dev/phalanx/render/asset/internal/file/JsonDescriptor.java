package dev.phalanx.render.asset.internal.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON into maps and lists. */
public final class JsonDescriptor {
    private static final int MAX_TOKENS = 1_500_000;
    private static final int MAX_DEPTH = 64;

    // Files that were edited by hand have comments and commas to spare.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxTokenCount(MAX_TOKENS)
                    .maxNestingDepth(MAX_DEPTH)
                    .build())
            .build();

    private JsonDescriptor() {}

    public static NamedValues read(byte[] file) {
        // Jackson would take some invalid bytes for the end of the file, and others for a letter.
        TextFiles.requireValid(file);
        try (JsonParser parser = FACTORY.createParser(file)) {
            if (parser.nextToken() == null) {
                throw new BadFile("the JSON is cut short");
            }
            NamedValues root = NamedValues.of("the file", value(parser));
            if (parser.nextToken() != null) {
                throw new BadFile("line " + parser.currentLocation().getLineNr() + ": more follows the JSON's end");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw new BadFile("its JSON is past a limit: " + e.getOriginalMessage());
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String cause = e.getOriginalMessage().lines().findFirst().orElse("");
            // Jackson's advice is for the programmer who set it up.
            cause = cause.replaceFirst(": enable `.*", "");
            throw new BadFile((at == null ? "" : "line " + at.getLineNr() + ": ")
                    + (e instanceof JsonEOFException || cause.contains("end-of-input")
                            ? "the JSON is cut short"
                            : cause));
        } catch (IOException e) {
            throw new BadFile(TextFiles.NOT_UTF_8);
        }
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>(4);
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                int line = parser.currentLocation().getLineNr();
                parser.nextToken();
                Object value = value(parser);
                Object earlier = map.put(name, value);
                if (earlier != null && !earlier.equals(value)) {
                    throw new BadFile("line " + line + ": the key " + BadFile.quoted(name)
                            + " comes twice; give each frame a name of its own, or export an array");
                }
            }
            return map;
        }
        if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> list = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(value(parser));
            }
            return list;
        }
        if (token.isNumeric()) {
            return parser.getNumberValue();
        }
        return token == JsonToken.VALUE_NULL ? null : parser.getText();
    }
}
