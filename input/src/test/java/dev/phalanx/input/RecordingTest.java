package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    @TempDir
    Path folder;

    @Test
    void sixHundredStepsAt144FramesReplayAt30WithOtherBindingsToTheSameChecksums() {
        for (int seed = 0; seed < 5; seed++) {
            Arcade live = new Arcade(Arcade.PLAYER, false);
            Recording recording = live.input.record();
            live.play(600, 144, new Random(seed), 0.4f);
            recording.stop().save(folder.resolve("run"));

            for (Recording source : List.of(recording, Recording.load(folder.resolve("run")))) {
                Arcade again = new Arcade(Arcade.LEFT_HANDED, false);
                again.input.replay(source);
                again.play(600, 30, new Random(-seed), 1);
                assertThat(source.stepCount()).isEqualTo(600);
                assertThat(again.checksums).as("seed %d", seed).isEqualTo(live.checksums);
            }
            Arcade unaided = new Arcade(Arcade.PLAYER, false);
            unaided.play(600, 30, new Random(seed), 0.4f);
            assertThat(unaided.checksums).isNotEqualTo(live.checksums);
        }
    }

    @Test
    void aRecordingMayBeginInTheMiddleOfAHoldAndBeRecordedAgain() {
        Arcade game = new Arcade(Arcade.PLAYER, false);
        game.play(100, 60, new Random(1), 1);
        Snapshot start = game.world.snapshot();
        game.input.feed().press(Key.SPACE);
        game.world.update(0);
        Recording first = game.input.record();
        game.play(200, 90, new Random(2), 0.5f);
        List<Long> expected = List.copyOf(game.checksums);

        Recording recording = first.stop();
        for (int generation = 0; generation < 2; generation++) {
            game.world.restore(start);
            game.input.replay(recording);
            recording = game.input.record();
            while (game.input.isReplaying()) {
                game.world.step();
            }
            recording.stop();
            assertThat(game.checksums).isEqualTo(expected);
        }
    }

    @Test
    void atItsEndAllIsReleasedAndTheDevicesTakeOver() {
        Rig live = new Rig();
        live.world.spawn(InputReceiver.of(Rig.HERO));
        Recording recording = live.input.record();
        live.feed.press(Key.D);
        live.play(() -> live.feed.press(Key.SPACE), Rig::nothing);

        Rig rig = new Rig();
        long hero = rig.world.spawn(InputReceiver.of(Rig.HERO));
        List<String> steps = rig.log(Phase.FIXED, () -> rig.read(hero, "jump") + rig.move(hero).x + rig.read(Key.D));
        List<String> frames = rig.log(Phase.UPDATE, hero, "jump");
        rig.input.replay(recording);
        assertThat(rig.input.sample(hero).justPressed("jump")).isTrue();
        rig.play(Rig::nothing, () -> rig.feed.press(Key.UP));
        assertThat(rig.input.isReplaying()).isFalse();
        rig.play(Rig::nothing, Rig::nothing, () -> rig.feed.release(Key.UP), () -> rig.feed.press(Key.UP));
        assertThat(steps).containsExactly("PH1.0PH", "H1.0H", "R0.0R", "0.0", "0.0", "PH0.0");
        assertThat(frames).containsExactly("", "PH", "H", "H", "R", "PH");

        steps.clear();
        rig.play(() -> rig.input.replay(recording), rig.input::stopReplay, Rig::nothing);
        assertThat(steps).containsExactly("PH1.0PH", "R0.0R", "0.0");
    }

    @Test
    void aPressThatOnlyTheReplayConsumesStaysConsumedForItsStep() {
        Rig live = new Rig();
        live.world.spawn(InputReceiver.of(Rig.HERO));
        long door = live.world.spawn(InputReceiver.of(Rig.DOORS));
        live.system(Phase.FIXED, () -> live.input.consume(door, "interact"));
        long gate = live.world.spawn(InputReceiver.of(Bindings.named("gate").button("open", Key.O)));
        live.system(Phase.FIXED, () -> live.input.consume(gate, "open"));
        Recording recording = live.input.record();
        live.feed.tap(Key.E);
        live.feed.tap(Key.O);
        live.play(() -> live.feed.tap(Key.SPACE), () -> live.feed.tap(Key.SPACE));

        Rig changed = new Rig();
        long hero = changed.world.spawn(InputReceiver.of(Rig.HERO));
        long sameDoor = changed.world.spawn(InputReceiver.of(Rig.DOORS));
        changed.world.spawn(live.world.get(gate, InputReceiver.class));
        List<Boolean> consumed = new ArrayList<>();
        changed.system(Phase.FIXED, () -> {
            consumed.add(changed.input.consume(hero, "jump"));
            changed.input.consume(gate, "open");
            changed.input.consume(sameDoor, "interact");
            consumed.add(changed.input.consume(hero, "jump"));
        });
        changed.input.replay(recording);
        changed.play(Rig::nothing, Rig::nothing);

        assertThat(consumed).containsExactly(true, false, true, false);
    }

    @Test
    void misuseIsExplained() {
        Rig rig = new Rig();
        Recording recording = rig.input.record();
        assertThatThrownBy(rig.input::record).hasMessageContaining("stop that recording first");
        assertThatThrownBy(() -> Input.install(new World()).replay(recording)).hasMessageContaining("steps of 0.1 s");
        rig.play(Rig::nothing, recording::stop);
        assertThat(recording.stepCount()).isEqualTo(1);
        assertThat(rig.input.record().isRecording()).isTrue();
    }

    @Test
    void anIdleStepTakesOneByteAndReceiversThatReadAlikeAreListedOnce() {
        Rig rig = new Rig();
        for (int wave = 0; wave < 50; wave++) {
            // Each wave finds the one before it busy.
            rig.world.spawnMany(Template.of(InputReceiver.of(Rig.HERO)), 20);
            rig.play(() -> rig.feed.tap(Key.SPACE));
        }
        IntStream.range(0, 50).forEach(step -> rig.tick());
        Recording recording = rig.input.record();
        rig.play(() -> rig.feed.press(Key.W), Rig::nothing);
        int before = bytesOf(recording).length;
        IntStream.range(0, 1000).forEach(step -> rig.tick());
        assertThat(bytesOf(recording)).hasSize(before + 1000);
        IntStream.range(0, 100).forEach(step -> rig.play(() -> rig.feed.scroll(step)));
        assertThat(bytesOf(recording).length - before - 1000).isLessThan(100 * 50);
    }

    /** A change here is a change of players' files. */
    @Test
    void aFileOfFormat1StillReplays() throws IOException {
        Arcade live = new Arcade(Arcade.PLAYER, false);
        Recording recording = live.input.record();
        live.play(40, 240, new Random(3), 0.5f);
        live.input.drive(live.two, StepInput.builder(Arcade.PLAYER).press("use").build());
        live.play(42, 60, new Random(3), 0);
        recording.save(folder.resolve("run"));
        Fixtures.offer(folder.resolve("run"), "recording-1.replay");

        Arcade again = new Arcade(Arcade.PLAYER, false);
        Recording old = Recording.load(Fixtures.path("recording-1.replay"));
        again.input.replay(old);
        Set<Class<?>> eventTypes = new HashSet<>();
        again.world.addSystem(Phase.FIXED, context -> {
            Inbox<Object> inbox = context.inbox(Object.class);
            return delta -> inbox.forEach(event -> eventTypes.add(event.getClass()));
        });
        again.play(42, 60, new Random(0), 0);
        assertThat(again.checksums).hasSize(42).isEqualTo(live.checksums);
        assertThat(eventTypes).as("every type of event").hasSize(11);
        assertThat(bytesOf(old)).isEqualTo(Files.readAllBytes(Fixtures.path("recording-1.replay")));
    }

    @Test
    void aCutAlteredForeignNewerOrMissingFileSaysWhich() throws IOException {
        byte[] clean = Files.readAllBytes(Fixtures.path("recording-1.replay"));
        for (int length : new int[] {0, 5, 15, 16, 200, clean.length - 1}) {
            assertRefused(Arrays.copyOf(clean, length), "is cut short");
        }
        assertRefused(Arrays.copyOf(clean, clean.length + 1), "altered or damaged: there are bytes after its end");
        assertRefused(
                ByteBuffer.wrap(clean.clone()).put(100, (byte) ~clean[100]).array(), "altered or damaged");
        assertRefused(ByteBuffer.wrap(clean.clone()).putInt(8, 2).array(), "format 2, which is newer");
        assertRefused(ByteBuffer.wrap(clean.clone()).putInt(12, 200 << 20).array(), "is cut short");
        assertRefused("doors.interact = key.f".getBytes(StandardCharsets.UTF_8), "is no recording");
        assertThatThrownBy(() -> Recording.load(folder.resolve("none"))).hasMessageContaining("no such file");
    }

    @Test
    void aMangledFileWithARightChecksumIsRefusedOrReplays() throws IOException {
        byte[] clean = Files.readAllBytes(Fixtures.path("recording-1.replay"));
        Random random = new Random(6);
        int loaded = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] body = Fixtures.mangle(Arrays.copyOfRange(clean, 16, clean.length - 4), random, "\0\1\2\177\377");
            ByteBuffer file = ByteBuffer.allocate(body.length + 20);
            file.put(clean, 0, 12).putInt(body.length).put(body);
            CRC32C crc = new CRC32C();
            crc.update(file.array(), 0, file.position());
            Recording recording;
            try {
                recording = Recording.load(new ByteArrayInputStream(
                        file.putInt((int) crc.getValue()).array()));
            } catch (RecordingException refused) {
                assertThat(refused).hasMessageContaining("altered or damaged");
                continue;
            }
            if (loaded++ % 5 == 0 && ByteBuffer.wrap(body).getFloat() == 1 / 60f) {
                Arcade game = new Arcade(Arcade.PLAYER, false);
                game.input.replay(recording);
                game.play(recording.stepCount() + 1, 60, random, 0);
                assertThat(game.input.held(game.two, "use")).isFalse();
            }
        }
        assertThat(loaded).isBetween(100, 2900);
    }

    private void assertRefused(byte[] bytes, String cause) throws IOException {
        Path file = Files.write(folder.resolve("bad"), bytes);
        assertThatThrownBy(() -> Recording.load(file))
                .isInstanceOf(RecordingException.class)
                .hasMessageContainingAll(file.toString(), cause);
    }

    private static byte[] bytesOf(Recording recording) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        recording.save(out);
        return out.toByteArray();
    }
}
