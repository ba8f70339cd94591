package dev.phalanx.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.phalanx.ecs.World;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The dump is JSON that another program's parser reads back as it was saved. */
class DumpTest {
    record Note(String text, char initial, List<Object> values) {}

    @TempDir
    Path folder;

    @Test
    void anEntityIsOneLineWithAllThatItHas() throws IOException {
        String json = dump(Village.FORMAT, Village.played());

        assertThat(json.lines().map(String::strip))
                .contains(
                        "{\"id\": 4294967296, \"slot\": 0, \"components\": {}, \"pinned\": true},",
                        "{\"id\": 4294967298, \"slot\": 2, \"name\": \"tool\", \"parent\":"
                                + " 4294967297, \"components\": {\"asleep\": {},"
                                + " \"body\": {\"position.x\": 1.0, \"position.y\": 2.0,"
                                + " \"size.width\": 3.0, \"size.height\": 4.0, \"mood\": \"CALM\"}},"
                                + " \"flags\": [128], \"state\": -3},");
        assertThat(leaves(json))
                .containsEntry("/format", 2)
                .containsEntry("/stepCount", 10)
                .containsEntry("/entities/1/components/numbers/l", Long.MIN_VALUE)
                .containsEntry("/entities/1/components/numbers/d", "NaN")
                .containsEntry("/entities/1/components/mood", "ANGRY")
                .containsEntry("/entities/1/tags/0", "boss")
                .containsEntry("/entities/3/components/bag/effect/@type", "curse")
                .containsEntry("/entities/3/components/bag/owner", "00000000-0000-0001-0000-000000000002")
                .containsEntry("/entities/3/detached", true)
                .containsEntry("/resources/0/type", "score")
                .containsEntry("/systems/1/name", "Wounding")
                .containsKey("/systems/0/watches/0/removed/0/components/health/points");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123",
                "true",
                "null",
                "NaN",
                "",
                "\"}, {\"",
                "back\\slash\\u0041",
                "a\nb\t\0\u2028",
                "鍛冶屋 😀",
                "half \ud83d",
                "\ufeff?"
            })
    void aStringStaysAStringWhereverItIs(String text) throws IOException {
        World world = new World();
        long entity = world.spawn(new Note(text, '"', List.of(text, 123, true)));
        world.setName(entity, text);
        world.addTag(entity, text);
        SaveFormat format = Saves.format("note", Note.class, "t" + text, Village.Health.class);

        assertThat(leaves(dump(format, world)))
                .containsEntry("/types/1/name", "t" + text)
                .containsEntry("/entities/0/name", text)
                .containsEntry("/entities/0/tags/0", text)
                .containsEntry("/entities/0/components/note/text", text)
                .containsEntry("/entities/0/components/note/initial", "\"")
                .containsEntry("/entities/0/components/note/values/0", text)
                .containsEntry("/entities/0/components/note/values/1", 123)
                .containsEntry("/entities/0/components/note/values/2", true);
        assertThat(Saves.loaded(format, Saves.bytes(format, world)).findByName(text))
                .isEqualTo(entity);
    }

    /** Through a stream whose own encoding could not hold the text. */
    private String dump(SaveFormat format, World world) {
        Path path = folder.resolve("game.save");
        format.save(world, path);
        String json = new String(
                Saves.bytes(out -> SaveFormat.dump(path, new PrintStream(out, false, StandardCharsets.US_ASCII))),
                StandardCharsets.UTF_8);
        StringBuilder appended = new StringBuilder();
        SaveFormat.dump(path, appended);
        assertThat(appended).hasToString(json);
        assertThat(Saves.bytes(out -> SaveFormat.dump(
                        Saves.in(Saves.bytes(format, world)), new PrintStream(out, false, StandardCharsets.US_ASCII))))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(json);
        return json;
    }

    private static Map<String, Object> leaves(String json) throws IOException {
        Map<String, Object> leaves = new HashMap<>();
        try (JsonParser parser =
                new JsonFactory().createParser(json).enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                    leaves.put(
                            parser.getParsingContext().pathAsPointer().toString(),
                            token.isNumeric()
                                    ? parser.getNumberValue()
                                    : token.isBoolean() ? parser.getBooleanValue() : parser.getText());
                }
            }
        }
        return leaves;
    }
}
