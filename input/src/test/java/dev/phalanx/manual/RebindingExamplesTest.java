package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/rebinding.md. */
class RebindingExamplesTest {
    private final World world = new World();
    private final Bindings hero = InputExamplesTest.heroBindings();

    @TempDir
    Path folder;

    @Test
    void rebinding() {
        Input input = Input.install(world);
        Path file = folder.resolve("keys.txt");
        List<String> notes = new ArrayList<>();
        notes.addAll(input.loadBindings(file, hero));
        input.listen(binding -> {
            notes.addAll(input.rebind(hero, "jump", binding));
            input.saveBindings(file);
        });
        input.feed().tap(Key.W);
        world.update(0);
        assertThat(notes).containsExactly("move");
        assertThat(file).content().contains("hero.jump = key.w\n");
    }

    @Test
    void conflicts() {
        Input input = Input.install(world);
        List<String> taken = input.conflicts(hero, "jump", Key.W); // "move"
        assertThat(taken).containsExactly("move");
        assertThat(input.bindings(hero, "jump")).contains(Key.SPACE).doesNotContain(Key.W);
    }

    @Test
    void theBindingsFileOfThePageLoads() throws IOException {
        String page = Files.readString(Path.of("..", "docs", "rebinding.md")).replace("\r", "");
        String text = page.substring(page.indexOf("```ini\n") + 7).split("```")[0];
        Input input = Input.install(world);
        assertThat(input.loadBindings(Files.writeString(folder.resolve("keys.txt"), text), hero))
                .isEmpty();
        assertThat(hero.actions().stream()
                        .map(action -> input.bindings(hero, action).size()))
                .containsExactly(2, 1, 0, 2, 2);
    }
}
