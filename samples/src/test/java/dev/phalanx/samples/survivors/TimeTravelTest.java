package dev.phalanx.samples.survivors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Key;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.samples.survivors.Night.Stage;
import dev.phalanx.save.SaveFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rewinding, saving and loading. */
class TimeTravelTest {
    private final Map<Long, Long> checksums = new HashMap<>();

    @TempDir
    Path folder;

    /** Plays by a script that follows from the step. A step that has run before must give the same checksum. */
    private void playTo(long lastStep, Session session) {
        while (session.step() < lastStep) {
            session.feed.axis(PadAxis.LEFT_X, (float) Math.sin(session.step() / 50.0));
            session.feed.axis(PadAxis.LEFT_Y, (float) Math.cos(session.step() / 70.0));
            if (session.step() % 20 == 0) {
                session.feed.tap(session.night().stage() == Stage.CHOICE ? Key.DIGIT_2 : PadButton.A);
            }
            session.frames(1);
            long checksum = session.world.checksum();
            assertThat(checksums.computeIfAbsent(session.step(), step -> checksum))
                    .as("step %d", session.step())
                    .isEqualTo(checksum);
        }
    }

    private Session withPad(int enemies, long seed) {
        Session session = new Session(enemies, folder, seed);
        session.feed.plug();
        return session;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void afterARewindTheSameInputGivesTheSameChecksums(long seed) {
        try (Session session = withPad(400, seed).start()) {
            playTo(200, session);
            while (session.night().level() == 1 && session.step() < 1500) {
                playTo(session.step() + 30, session);
            }
            long end = session.step();
            assertThat(session.night().level()).isEqualTo(2);

            session.hold(PadButton.X, 60);
            assertThat(end - session.step()).isBetween(150L, 190L);
            assertThat(session.world.checksum()).isEqualTo(checksums.get(session.step()));
            assertThat(session.night().level()).isEqualTo(1);
            playTo(end, session);
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 400, 300", "100000, 84, 60"})
    void theRewindHoldsFiveSecondsAndLessOfALargeHorde(int enemies, int played, int held) {
        try (Session session = new Session(enemies, folder).start()) {
            session.frames(played);
            long end = session.step() + 1;
            session.feed.press(Key.R);
            session.frames(1);
            for (int i = 0; i < 8; i++) {
                session.world.update(held / 1000f);
            }
            assertThat(end - session.step()).isBetween(held - 13L, (long) held);
        }
    }

    @Test
    void aRewindUndoesDeath() {
        try (Session session = new Session(1000, folder).start()) {
            session.idleUntil(session.game::isOver);
            session.tap(Key.F5);
            assertThat(session.text()).contains("OVERRUN", "There is no fight to save");
            session.hold(Key.R, 60);
            assertThat(session.game.status()).startsWith("fighting");
            assertThat(session.text()).doesNotContain("OVERRUN");
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void afterALoadTheSameInputGivesTheSameChecksumsInAnotherRunToo() {
        try (Session session = withPad(400, 1).start()) {
            playTo(400, session);
            session.feed.tap(Key.F5);
            playTo(401, session);
            assertThat(session.text()).contains("Saved");
            playTo(700, session);

            session.feed.tap(PadButton.RIGHT_BUMPER);
            session.frames(1);
            assertThat(session.step()).isEqualTo(401);
            playTo(700, session);
        }
        try (Session other = withPad(7, 99)) {
            other.feed.tap(Key.F9);
            other.frames(1);
            assertThat(other.world.checksum()).isEqualTo(checksums.get(401L));
            playTo(700, other);
            assertThat(other.text()).contains("HORDE 400");
            other.hold(Key.R, 200);
            assertThat(other.step()).isBetween(401L, 420L);
        }
    }

    @Test
    void aMissingOrBadFileGetsAMessageAndLosesNothing() throws IOException {
        Path file = folder.resolve("quick.save");
        try (Session session = withPad(400, 1).start()) {
            playTo(100, session);
            session.tap(Key.ESCAPE);
            assertRefused(session, "There is no save yet");

            session.tap(Key.F5);
            byte[] good = Files.readAllBytes(file);
            byte[] altered = good.clone();
            altered[good.length / 2] ^= 1;
            ByteArrayOutputStream foreign = new ByteArrayOutputStream();
            SaveFormat.builder().build().save(new World(), foreign);
            for (byte[] bad : List.of(new byte[0], Arrays.copyOf(good, 999), altered, foreign.toByteArray())) {
                Files.write(file, bad);
                assertRefused(session, "Not loaded", file.toString());
                assertThat(file).hasBinaryContent(bad);
            }

            session.tap(Key.ESCAPE);
            session.hold(Key.R, 20);
            assertThat(session.step()).isLessThan(70);
            playTo(100, session);
        }
    }

    @Test
    void aFolderThatCannotBeMadeGetsAMessage() throws IOException {
        Path blocked = Files.createFile(folder.resolve("file")).resolve("saves");
        try (Session session = new Session(10, blocked).start()) {
            session.tap(Key.F5);
            assertThat(session.text()).contains("Not saved", blocked.toString());
            assertThat(session.game.status()).startsWith("fighting");
        }
    }

    private static void assertRefused(Session session, String... words) {
        session.frames(1500);
        assertThat(session.text()).doesNotContain(words[0]);
        long before = session.world.checksum();
        session.tap(Key.F9);
        assertThat(session.text()).contains(words).contains("PAUSED");
        assertThat(session.world.checksum()).isEqualTo(before);
    }
}
