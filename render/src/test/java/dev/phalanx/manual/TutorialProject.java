package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files of a reader who follows docs/tutorial.md, putting each Java block where its first line says. */
final class TutorialProject {
    private static final String NEW_FILE = "// A new file, ";
    private static final String GAME = "src/main/java/game/Fireflies.java";
    private static final String CONSTRUCTOR = "    Fireflies(Engine engine) {";
    private static final String START = "    void start() {";

    private final Map<String, List<String>> files = new LinkedHashMap<>();

    /** The project once the sections up to this one are done. */
    TutorialProject(int step) throws IOException {
        for (String section : sections().subList(0, step + 1)) {
            Snippets.in(section).forEach(this::follow);
        }
    }

    /** The introduction, the steps by their numbers, and the close. */
    static List<String> sections() throws IOException {
        return List.of(Files.readString(Path.of("..", "docs", "tutorial.md")).split("(?m)^## "));
    }

    List<String> game() {
        return files.getOrDefault(GAME, List.of());
    }

    /** Compiles the files, with no warning, and gives a loader of their classes. */
    URLClassLoader compileIn(Path folder) throws IOException {
        return Snippets.compile(files, folder);
    }

    private void follow(List<String> block) {
        String place = block.get(0);
        List<String> code = block.subList(1, block.size());
        if (place.startsWith(NEW_FILE)) {
            files.put(place.substring(NEW_FILE.length()), new ArrayList<>(code));
            return;
        }
        switch (place) {
            case "// At the end of the class" -> insert(game().size() - 1, 1, code);
            case "// At the end of the constructor" -> insert(endOf(CONSTRUCTOR), 2, code);
            case "// At the end of start()" -> insert(endOf(START), 2, code);
            case "// In place of the last line of start()" -> {
                game().remove(endOf(START) - 1);
                insert(endOf(START), 2, code);
            }
            default -> throw new AssertionError("a block must first say where it goes, but begins with: " + place);
        }
    }

    private int endOf(String heading) {
        assertThat(game()).contains(heading);
        int start = game().indexOf(heading);
        return start + game().subList(start, game().size()).indexOf("    }");
    }

    private void insert(int line, int depth, List<String> code) {
        game().addAll(
                        line,
                        code.stream().map(text -> "    ".repeat(depth) + text).toList());
    }
}
