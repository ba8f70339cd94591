package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.state.Merged;
import dev.phalanx.save.SaveException;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.save.SavedType;
import dev.phalanx.spatial.SpatialTypes;
import dev.phalanx.spatial.Transform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesExamplesTest {
    record Health(int points) {}

    record Hp(int value) {}

    record Poison() {}

    record Life(long points, int most) {}

    private final World world = World.builder().seed(0).build();
    private final SaveFormat format =
            SaveFormat.builder().type("health", Health.class).build();
    private final List<String> shown = new ArrayList<>();
    private Path path;

    @BeforeEach
    void choosePath(@TempDir Path folder) {
        path = folder.resolve("slot.save");
    }

    @Test
    void savingAndLoading() {
        long hero = world.spawn(Transform.at(1, 2), new Health(7));

        SaveFormat format = SaveFormat.builder()
                .include(SpatialTypes.SAVED)
                .type("health", Health.class)
                .build();

        format.save(world, path);
        format.load(world, path);

        World other = new World();
        format.load(other, path);
        assertThat(other.get(hero, Transform.class)).isEqualTo(Transform.at(1, 2));
        assertThat(other.checksum()).isEqualTo(world.checksum());
    }

    @Test
    void savingOnAnotherThread() {
        long hero = world.spawn(new Health(7));

        Snapshot now = world.snapshot();
        CompletableFuture<Void> saving = CompletableFuture.runAsync(() -> format.save(now, path));

        world.destroy(hero);
        saving.join();
        format.load(world, path);
        assertThat(world.get(hero, Health.class)).isEqualTo(new Health(7));
    }

    @Test
    void aSaveFromALaterVersion() {
        world.spawn(new Health(7));
        SaveFormat.builder()
                .type(SavedType.of("health", Health.class).version(2))
                .build()
                .save(world, path);

        try {
            format.load(world, path);
        } catch (SaveException e) {
            show(e.reason() == SaveException.Reason.NEWER ? "Please update the game" : e.getMessage());
        }

        assertThat(shown).containsExactly("Please update the game");
    }

    @Test
    void partsOfAWorld() {
        long tower = world.spawn();
        world.setParent(world.spawn(new Health(7)), tower);
        world.spawn();

        format.saveSubtree(world, tower, path); // or save(world, query, path)
        Merged copy = format.merge(world, path);
        long newTower = copy.idOf(tower);

        assertThat(world.size()).isEqualTo(5);
        assertThat(newTower).isNotEqualTo(tower);
        assertThat(world.get(world.children(newTower)[0], Health.class)).isEqualTo(new Health(7));
    }

    @Test
    void aliasesAndDefaults() {
        long hero = world.spawn(new Hp(7), new Poison());
        SaveFormat.builder()
                .type("hp", Hp.class)
                .type("poison", Poison.class)
                .build()
                .save(world, path);

        SavedType<Life> life = SavedType.of("life", Life.class)
                .alias("hp")
                .fieldAlias("points", "value")
                .withDefault("most", 100);
        SaveFormat second = SaveFormat.builder().type(life).skip("poison").build();

        second.load(world, path);
        assertThat(world.get(hero, Life.class)).isEqualTo(new Life(7, 100));
        assertThat(world.has(hero, Poison.class)).isFalse();
    }

    @Test
    void aMigration() {
        record Heading(float radians) {}

        record HeadingV1(int degrees) {}

        SavedType<Heading> heading = SavedType.of("heading", Heading.class)
                .migrate(1, HeadingV1.class, old -> new Heading((float) Math.toRadians(old.degrees())));

        long ship = world.spawn(new HeadingV1(180));
        SaveFormat.builder().type("heading", HeadingV1.class).build().save(world, path);
        SaveFormat.builder().type(heading).build().load(world, path);
        assertThat(world.get(ship, Heading.class)).isEqualTo(new Heading((float) Math.PI));
    }

    @Test
    void lookingInside() {
        world.spawn(new Health(7));
        format.save(world, path);
        StringBuilder out = new StringBuilder();

        SaveFormat.dump(path, out);

        assertThat(out).contains("\"health\": {\"points\": 7}");
    }

    @Test
    void theBytesAreThoseThatThePageLists() throws IOException {
        String page = Files.readString(Path.of("../docs/formats.md"));
        String listing = page.substring(page.indexOf("This is the body")).split("```")[1];
        byte[] body = HexFormat.of()
                .parseHex(listing.lines()
                        .map(line -> line.split("  ")[0].replace(" ", ""))
                        .collect(Collectors.joining()));
        ByteBuffer file = ByteBuffer.allocate(28 + body.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(HexFormat.of().parseHex("895048580D0A1A0A")).putInt(2).putLong(body.length);
        file.putInt(crcSoFar(file)).put(body).putInt(crcSoFar(file));

        world.spawn(new Health(7));
        format.save(world, path);

        assertThat(Files.readAllBytes(path)).isEqualTo(file.array());
    }

    private static int crcSoFar(ByteBuffer file) {
        CRC32C crc = new CRC32C();
        crc.update(file.array(), 0, file.position());
        return (int) crc.getValue();
    }

    private void show(String message) {
        shown.add(message);
    }
}
