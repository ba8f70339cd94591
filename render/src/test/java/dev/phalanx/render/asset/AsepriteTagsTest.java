package dev.phalanx.render.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clips of Aseprite's exports. Frame n of an export is pixel n of the strip, and "@" stands for ".aseprite". */
class AsepriteTagsTest extends FolderTest {
    private record Tag(String name, int from, int to) {}

    private final Random random = new Random(17);

    @BeforeEach
    void writeStrip() {
        Pixels.paint(128, 1, (x, y) -> x << 8 | 0xFF).savePng(folder.resolve("strip.png"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Ignore Empty | h 0@,h 2@,h 3@,h 5@,h 6@ | idle 0 2,run 3 5 | idle=[0, 1], run=[2, 3]
            first is empty | h 1@,h 2@,h 3@ | idle 0 1,run 2 3 | idle=[0], run=[1, 2]
            first is empty, last has no tag | h 1@,h 2@,h 3@,h 4@ | run 1 2 | run=[0, 1]
            last is empty too | h 0@,h 2@,h 3@,h 4@ | idle 0 2,run 3 5 | idle=[0, 1], run=[2, 3]
            a tag is empty | h 0@,h 3@ | a 0 0,gone 1 2,b 3 3 | a=[0], b=[1]
            bare numbers | 0,1,3 | 1 0 1,2 2 3 | 1=[0, 1], 2=[2]
            counted from 1 | h1,h2,h3 | idle 0 0,run 1 2 | idle=[0], run=[1, 2]
            split tags | h #idle 0@,h #idle 1@,h #hit@,h #run 0@,h #run 2@ | idle 1 2,hit 3 3,run 5 7 \
            | hit=[2], idle=[0, 1], run=[3, 4]
            split, overlapping | h #all 0@,h #all 1@,h #all 2@,h #end 0@,h #end 1@ | all 0 2,end 1 2 \
            | all=[0, 1, 2], end=[3, 4]
            nested | all_0,mid_0,mid_1,all_3,_4 | all 0 3,mid 1 2 | all=[0, 1, 2, 3], mid=[1, 2]
            one tag | h #run 0@,h #run 1@,h #run 2@ | all 0 5,idle 0 2,run 3 5,end 4 5 | end=[1, 2], run=[0, 1, 2]
            a title like a tag | run 0@,run 1@,run 2@ | run 0 0,idle 1 2 | idle=[1, 2], run=[0]
            two files | k 0@,k 1@,m 0@,m 1@,m 2@ | bow 0 1,fly 0 0,sit 1 2 \
            | bow=[0, 1], fly=[2], k #bow=[0, 1], m #fly=[2], m #sit=[3, 4], sit=[3, 4]
            a shared tag | k 0@,k 1@,m 0@,m 1@,m 2@ | idle 0 1,idle 0 2 | k #idle=[0, 1], m #idle=[2, 3, 4]
            a file of one frame | gem2@,k 0@,k 1@ | bow 0 1 | bow=[1, 2]
            titles in tags | k 0@,k 1@,m 0@,m 1@ | m-sit 0 1 | m-sit=[2, 3]
            files with no title | bow_0,bow_1,fly_0,fly_1,fly_2 | bow 0 1,fly 0 2 | bow=[0, 1], fly=[2, 3, 4]
            layers | h (Layer 1) 0@,h (Layer 1) 2@,h (Layer 2) 1@,h (Layer 2) 2@ | run 1 2 \
            | h (Layer 1) #run=[1], h (Layer 2) #run=[2, 3], run=[1]
            another tool | stand,step1,step2,jump | walk 1 2 | walk=[1, 2]
            """)
    void aTagPlaysTheFramesThatTheNamesGive(String what, String names, String tags, String clips) {
        for (boolean hash : List.of(false, true)) {
            assertThat(clipsOf(export(names, tags, hash, "1.3.7"))).hasToString("{" + clips + "}");
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one tag, not named | h 0@,h 1@,h 2@ | idle 0 1,run 2 4 | holds one tag or a range of frames
            first or second | 1,2,3,4 | run 1 2 | numbered from 1
            either file | k 0@,k 1@,m 0@,m 1@ | sit 0 1 | which tags are whose
            """)
    void whatTheNamesLeaveOpenIsRefused(String what, String names, String tags, String cause) {
        assertRefused(export(names, tags, false, "1.3.7"), cause, "{title} #{tag} {tagframe}");
    }

    @Test
    void theListOfLayersTellsThemFromFiles() {
        String layers = "\"layers\": [{\"name\": \"arm\"}, {\"name\": \"body\"}], \"image\"";
        String file = export("body_0,body_1,arm_0,arm_1", "run 1 1", false, "1.3.7");
        assertThat(clipsOf(file.replace("\"image\"", layers))).hasToString("{arm #run=[3], body #run=[1], run=[1]}");
        String titled = export("body (body) 0@,body (arm) 0@", "run 0 0", false, "1.3.7");
        assertThat(clipsOf(titled.replace("\"image\"", layers))).containsKeys("run", "body (arm) #run");
        String copies = export("h (1) 0@,h (1) 1@,h (2) 0@,h (2) 1@", "bow 0 1,fly 0 1", false, "1.3.7");
        assertThat(clipsOf(copies.replace("\"image\"", layers))).containsEntry("fly", List.of(2, 3));
    }

    @Test
    void tooManyTagsAreRefused() {
        assertRefused(export(List.of("h"), Collections.nCopies(4097, new Tag("a", 0, 0)), false, ""), "4096 tags");
    }

    @Test
    void versionsThatMovedTheirTagsAreBelieved() {
        String names = "h 0@,h 2@,h 3@,h 4@";
        assertThat(clipsOf(export(names, "idle 0 0,gone 1 0,run 1 3", false, "1.2.25-x64")))
                .hasToString("{idle=[0], run=[1, 2, 3]}");
        assertThat(clipsOf(export(names, "idle 0 1,run 2 4", false, "1.2.25-x64")))
                .hasToString("{idle=[0], run=[1, 2, 3]}");
        assertRefused(export(names, "run 1 2", false, "1.2.25-x64"), "\"run\"", "without \"Ignore Empty\"");
    }

    @Test
    void afterKeysWereSortedThePageTellsTheOrderIfItCan() {
        String sorted = """
                {"frames": {
                  "a 0": {"duration": 9, "frame": {"x": 2, "y": 0, "w": 1, "h": 1}},
                  "a 1": {"duration": 9, "frame": {"x": 3, "y": 0, "w": 1, "h": 1}},
                  "z 0": {"duration": 9, "frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
                  "z 1": {"duration": 9, "frame": {"x": 1, "y": 0, "w": 1, "h": 1}}},
                 "meta": {"image": "strip.png",
                  "frameTags": [{"name": "fly", "from": 0, "to": 1}, {"name": "sit", "from": 0, "to": 1}]}}
                """;
        assertThat(clipsOf(sorted)).containsEntry("fly", List.of(0, 1)).containsEntry("sit", List.of(2, 3));
        String packed = sorted.replace("\"x\": 3, \"y\": 0, \"w\": 1", "\"x\": 3, \"y\": 0, \"w\": 2");
        assertRefused(packed, "keys were put in another order");
        assertThat(clipsOf(packed.replaceAll("\"([az]) ", "\"h ($1) ")))
                .containsEntry("h (z) #fly", List.of(0, 1))
                .doesNotContainKey("fly");
    }

    /** Exports random sprites as Aseprite does: with empty frames, layers, split tags and several files. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{title}{layer} {frame}@",
                "{title}{layer} #{tag} {frame}@",
                "{title}{layer} #{tag} {tagframe}",
                "{title}{layer}_{tag}_{tagframe1}",
                "{tag}{tagframe}"
            })
    void randomExportsPlayTheirOwnFrames(String pattern) {
        for (int round = 0; round < Integer.getInteger("phalanx.fuzz", 150); round++) {
            boolean split = pattern.contains("{tag}") && (pattern.contains("{frame}") || random.nextBoolean());
            List<String> layers = pattern.contains("{layer}") && random.nextInt(3) == 0
                    ? List.of(" (body)", " (arm 2)")
                    : List.of("");
            List<String> words = new ArrayList<>(List.of("idle", "run", "fast run", "hit2", "Fall", "x", "up", "bow"));
            Collections.shuffle(words, random);
            List<String> names = new ArrayList<>();
            List<Tag> tags = new ArrayList<>();
            Map<Tag, String> firstLayers = new HashMap<>();
            Map<String, List<Integer>> expected = new TreeMap<>();
            for (String title : List.of("runner 2", "mage").subList(0, 1 + random.nextInt(2))) {
                List<Tag> own = randomTags(words);
                tags.addAll(own);
                int last = own.get(own.size() - 1).to;
                for (Tag part : split ? own : List.of(new Tag("", 0, last))) {
                    for (String layer : layers) {
                        for (int frame = part.from; frame <= part.to; frame++) {
                            int at = frame;
                            Tag tag = own.stream()
                                    .filter(t -> at >= t.from && at <= t.to)
                                    .findAny()
                                    .orElse(null);
                            if (frame > part.from && frame < last && random.nextInt(5) == 0) {
                                continue;
                            }
                            // A tag's own name plays the first layer that has any of its frames.
                            if (tag != null && layer.equals(firstLayers.computeIfAbsent(tag, key -> layer))) {
                                expected.computeIfAbsent(tag.name, key -> new ArrayList<>())
                                        .add(names.size());
                            }
                            int inTag = tag == null ? frame : frame - tag.from;
                            names.add(pattern.replace("{title}", title)
                                    .replace("{layer}", layer)
                                    .replace("{tag}", tag == null ? "" : tag.name)
                                    .replace("{frame}", "" + (frame - part.from))
                                    .replace("{tagframe}", "" + inTag)
                                    .replace("{tagframe1}", "" + (inTag + 1)));
                        }
                    }
                }
            }
            boolean hash = random.nextBoolean() && names.stream().distinct().count() == names.size();
            String file = export(names, tags, hash, "1.3.7");
            Map<String, List<Integer>> clips = clipsOf(file);
            clips.keySet().removeIf(name -> name.contains("#"));
            assertThat(clips).as(names + " " + tags).isEqualTo(expected);
        }
    }

    /** The first begins with the file, and some frames between them have none. */
    private List<Tag> randomTags(List<String> words) {
        List<Tag> tags = new ArrayList<>();
        for (int count = 1 + random.nextInt(3), from = 0; count > 0; count--) {
            int to = from + random.nextInt(5);
            tags.add(new Tag(words.remove(0), from, to));
            from = to + 1 + random.nextInt(4) / 3;
        }
        return tags;
    }

    private Map<String, List<Integer>> clipsOf(String file) {
        Atlas atlas = (Atlas) load(file);
        Map<String, List<Integer>> clips = new TreeMap<>();
        for (String name : atlas.clipNames()) {
            List<Integer> frames = atlas.clip(name).frames();
            clips.put(
                    name,
                    frames.stream()
                            .map(i -> atlas.frames().get(i).rgba(0, 0) >> 8)
                            .toList());
        }
        return clips;
    }

    private static String export(String names, String tags, boolean hash, String version) {
        List<Tag> spans = Arrays.stream(tags.split(",", -1))
                .map(tag -> tag.split(" ", -1))
                .map(words -> new Tag(words[0], Integer.parseInt(words[1]), Integer.parseInt(words[2])))
                .toList();
        return export(List.of(names.split(",", -1)), spans, hash, version);
    }

    private static String export(List<String> names, List<Tag> tags, boolean hash, String version) {
        String start = hash ? "\"%s\": {" : "{\"filename\": \"%s\", ";
        String frames = IntStream.range(0, names.size())
                .mapToObj(i -> start.formatted(names.get(i).replace("@", ".aseprite"))
                        + "\"frame\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": 100}".formatted(i))
                .collect(Collectors.joining(",\n", hash ? "{" : "[", hash ? "}" : "]"));
        String list = tags.stream()
                .map(tag -> "{\"name\": \"%s\", \"from\": %d, \"to\": %d}".formatted(tag.name, tag.from, tag.to))
                .collect(Collectors.joining(","));
        return "{\"frames\": %s, \"meta\": {\"version\": \"%s\", \"image\": \"strip.png\", \"frameTags\": [%s]}}"
                .formatted(frames, version, list);
    }
}
