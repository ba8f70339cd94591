package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Descriptors whose keys a tool has put in another order. Frame n is always pixel n of the strip. */
class KeyOrderTest extends FolderTest {
    private static final String TIMED = ", \"duration\": 100";
    private static final String TAGS = """
            {"name": "run", "from": 0, "to": 1}, {"name": "idle", "from": 2, "to": 2},
            {"name": "fast run", "from": 3, "to": 4}""";

    private final Random random = new Random(4);

    @BeforeEach
    void writeFiles() {
        Fixtures.writeTo(folder);
    }

    @Test
    void aHashCountsItsFramesByName() {
        assertAnyOrderGives("", "", "Zed", "coin", "run.png", "run2.png", "run09.png", "run10.png", "runner", "ü");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hero 2 7,hero 2 8,hero 2 9,hero 2 10,hero 2 11",
                "run 0,run 1,idle 0,fast run 0,fast run 1",
                "idler #run 9.ase,idler #run 10.ase,idler #idle 11.ase,idler #fast run 12.ase,idler #fast run 13.ase"
            })
    void anAsepriteHashFollowsItsTimeline(String names) {
        assertAnyOrderGives(TIMED, TAGS, names.split(","));
    }

    @Test
    void tagsComeBeforeNumbersInTheirNames() {
        String tags = "{\"name\": \"hit2\", \"from\": 0, \"to\": 0}, {\"name\": \"hit1\", \"from\": 1, \"to\": 1}";
        assertAnyOrderGives(TIMED, tags, "hit2", "hit1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"e,d,c,b,a", "layer 2 0,layer 2 1,layer 2 2,layer 1 0,layer 1 1", "run,z,idle,y,x"})
    void anAsepriteHashWhoseNamesDoNotTellKeepsItsOrder(String names) {
        assertInOrder(hash(frames(TIMED, names.split(",")), TAGS));
    }

    @Test
    void aNameThatTwoFramesShareIsRefused() {
        assertThatThrownBy(() -> load(hash(frames(TIMED, "idle", "walk", "walk"), "")))
                .hasMessageContainingAll("line 3", "\"walk\" comes twice", "export an array");
    }

    @Test
    void aFontsKeysAndLinesMayComeInAnyOrder() {
        for (int round = 0; round < 10; round++) {
            List<String> lines = Fixtures.FONT_TEXT
                    .replace("Tiny Blocks", "Tiny")
                    .lines()
                    .filter(line -> !line.contains("xadvance=9"))
                    .map(line -> {
                        List<String> words = new ArrayList<>(List.of(line.split(" ")));
                        Collections.shuffle(words.subList(1, words.size()), random);
                        return String.join(" ", words);
                    })
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(lines, random);
            assertThat(Fixtures.describe(load(String.join("\n", lines))))
                    .isEqualTo(Fixtures.describe(assets.load("text.fnt")));
        }
    }

    private void assertAnyOrderGives(String more, String tags, String... names) {
        List<String> frames = frames(more, names);
        for (int round = 0; round < 10; round++) {
            assertInOrder(hash(frames, tags));
            Collections.shuffle(frames, random);
        }
    }

    private void assertInOrder(String text) {
        Atlas atlas = (Atlas) load(text);
        assertThat(atlas.frames().stream().map(frame -> frame.rgba(0, 0)))
                .as(text)
                .hasSizeGreaterThan(1)
                .isEqualTo(IntStream.range(0, atlas.names().size())
                        .mapToObj(Fixtures::colorOfFrame)
                        .toList());
    }

    private static List<String> frames(String more, String... names) {
        return IntStream.range(0, names.length)
                .mapToObj(i ->
                        "\"%s\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1}%s}".formatted(names[i], i, more))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static String hash(List<String> frames, String tags) {
        return "{\"frames\": {%s}, \"meta\": {\"image\": \"strip.png\", \"frameTags\": [%s]}}"
                .formatted(String.join(",\n", frames), tags);
    }
}
