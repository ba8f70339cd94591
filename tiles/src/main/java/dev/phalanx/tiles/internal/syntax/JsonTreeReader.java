package dev.phalanx.tiles.internal.syntax;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetFile;
import java.io.IOException;
import java.util.stream.IntStream;

/** Reads TMJ, TSJ and TJ files. */
final class JsonTreeReader {
    // Files that were edited by hand have comments and commas to spare.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final MapParser parser;
    private final AssetFile file;

    JsonTreeReader(MapParser parser, AssetFile file) {
        this.parser = parser;
        this.file = file;
    }

    MapNode read(String text) {
        try (JsonParser json = FACTORY.createParser(text)) {
            try {
                if (json.nextToken() != JsonToken.START_OBJECT) {
                    throw error(json, "the JSON is no object");
                }
                MapNode root = nested(json, MapNode.ITEM, 1);
                if (json.nextToken() != null) {
                    throw error(json, "more follows the JSON's end");
                }
                return root;
            } catch (JsonProcessingException e) {
                // Jackson's advice is for the programmer who set it up.
                String cause = e.getOriginalMessage().replaceFirst("(?s)(: enable `|\n).*", "");
                throw error(json, cause.contains("end-of-input") ? "the JSON is cut short" : cause);
            }
        } catch (IOException e) {
            throw file.error("its JSON cannot be read: " + e.getMessage());
        }
    }

    private AssetException error(JsonParser json, String reason) {
        JsonLocation at = json.currentLocation();
        return file.error(MapNode.placeOf(at.getLineNr(), at.getColumnNr()) + ": " + reason);
    }

    private MapNode node(JsonParser json, String name, int depth) {
        JsonLocation at = json.currentTokenLocation();
        return parser.node(file, name, json.isExpectedStartArrayToken(), at.getLineNr(), at.getColumnNr(), depth);
    }

    private MapNode nested(JsonParser json, String name, int depth) throws IOException {
        MapNode node = node(json, name, depth);
        if (node.isArray) {
            readItems(json, node, depth);
            return node;
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String key = json.currentName();
            if (json.nextToken().isStructStart()) {
                node.add(nested(json, key, depth + 1));
            } else {
                putValue(json, node, key);
            }
        }
        return node;
    }

    private void readItems(JsonParser json, MapNode array, int depth) throws IOException {
        JsonToken token = json.nextToken();
        if (array.name.equals("data") && token.isScalarValue()) {
            IntStream.Builder cells = IntStream.builder();
            for (; token != JsonToken.END_ARRAY; token = json.nextToken()) {
                double cell = token == JsonToken.VALUE_NUMBER_INT
                        ? (double) json.getLongValue()
                        : MapNode.numberOf(json.getText());
                if (!(cell >= Integer.MIN_VALUE && cell < 0x1p32 && cell == Math.rint(cell))) {
                    throw error(json, MapNode.quoted(json.getText()) + " is not the number of a tile");
                }
                cells.add((int) (long) cell);
            }
            array.cells = cells.build().toArray();
        }
        for (; token != JsonToken.END_ARRAY; token = json.nextToken()) {
            if (token.isStructStart()) {
                array.add(nested(json, MapNode.ITEM, depth + 1));
            } else {
                MapNode item = node(json, MapNode.ITEM, depth + 1);
                putValue(json, item, "value");
                array.add(item);
            }
        }
    }

    private void putValue(JsonParser json, MapNode node, String key) throws IOException {
        switch (json.currentToken()) {
            case VALUE_NULL -> {}
            case VALUE_TRUE, VALUE_FALSE -> parser.put(node, key, json.getBooleanValue());
            case VALUE_NUMBER_INT -> parser.put(node, key, json.getLongValue());
            case VALUE_NUMBER_FLOAT -> parser.put(node, key, json.getDoubleValue());
            default -> parser.put(node, key, json.getText());
        }
    }
}
