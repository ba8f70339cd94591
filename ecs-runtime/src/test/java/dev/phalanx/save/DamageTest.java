package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Saves.refusal;
import static dev.phalanx.save.Village.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveException.Reason;
import dev.phalanx.testing.OtherJvm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cut, altered, foreign and newer files. */
class DamageTest {
    private final World world = Village.played();
    private final byte[] file = bytes(FORMAT, world);

    /** {@code -Dphalanx.fuzz=N} sets the number of rounds past the checksum. */
    @Test
    void everyCutEveryChangedByteAndFuzzingPastTheChecksumStayWithin64Megabytes(@TempDir Path folder) throws Exception {
        List<String> command =
                OtherJvm.command(List.of("-Xmx64m"), Vandal.class, Integer.getInteger("phalanx.fuzz", 6000));

        assertThat(OtherJvm.run(command, folder))
                .containsExactly("cuts refused", "changes refused", "fuzzing survived");
    }

    @Test
    void theMessageSaysWhichAndNamesTheFile(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("slot1.save");
        byte[] flipped = file.clone();
        flipped[100] ^= 1;
        byte[] newer = file.clone();
        newer[8] = 3;

        assertRefused(
                Files.write(path, Arrays.copyOf(file, 100)), Reason.CUT, "cut short: it has 100 of its " + file.length);
        assertRefused(Files.write(path, new byte[0]), Reason.CUT, "it is empty");
        assertRefused(Files.write(path, flipped), Reason.ALTERED, "altered or damaged: its checksum is wrong");
        assertRefused(Files.write(path, Arrays.copyOf(file, file.length + 1)), Reason.ALTERED, "added after its end");
        assertRefused(Files.writeString(path, "{\"level\": 3}"), Reason.FOREIGN, "not a Phalanx save");
        assertRefused(Files.write(path, Saves.resealed(newer)), Reason.NEWER, "newer release: its format is version 3");
        assertRefused(folder.resolve("none.save"), Reason.IO, "NoSuchFile");
        assertRefused(folder, Reason.IO, "cannot load");
    }

    @Test
    void aLongFileIsRefusedWhereverItIsChangedOrEndsWhileBeingRead() {
        World large = Village.empty();
        large.spawnMany(Template.of(new Village.Numbers(true, (byte) 1, (short) 2, 'c', 3, 4, 5, 6)), 5001);
        byte[] whole = bytes(FORMAT, large);
        assertThat(Saves.loaded(FORMAT, whole).checksum()).isEqualTo(large.checksum());

        for (int at = whole.length - 1; at >= 24; at -= at < 600 ? 7 : 4099) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x55;
            InputStream shrunk = new ByteArrayInputStream(whole, 0, at) {
                @Override
                public int available() {
                    return whole.length;
                }
            };

            assertThat(refusal(() -> FORMAT.load(world, in(changed)))).hasMessageContaining("its checksum is wrong");
            assertThat(refusal(() -> FORMAT.load(world, shrunk)).reason()).isEqualTo(Reason.CUT);
        }
        assertThat(bytes(FORMAT, world)).isEqualTo(file);
    }

    @Test
    void aStreamThatFailsLeavesTheWorld() {
        IOException fault = new IOException("unplugged");
        long before = world.checksum();
        InputStream failing = new InputStream() {
            private int position;

            @Override
            public int read() throws IOException {
                if (position == 200) {
                    throw fault;
                }
                return file[position++] & 0xFF;
            }
        };

        assertThat(refusal(() -> FORMAT.load(world, failing))).hasCause(fault);
        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void idsAndParentsThatContradictEachOtherAreRefused() {
        World pair = new World();
        long a = pair.spawn();
        long b = pair.spawn();
        long c = pair.spawn();
        pair.setParent(b, a);
        pair.setParent(c, b);
        byte[] whole = bytes(Saves.format(), pair);

        assertContradiction(whole, b, 0, a, "slot is listed twice");
        assertContradiction(whole, b, 0, b + (1L << 60), "out of range");
        assertContradiction(whole, c, 1, a, "own ancestor");
        assertContradiction(whole, c, 1, b, "two parents");
        assertContradiction(whole, c, 1, c + 1, "is no entity");
    }

    /** Replaces one occurrence of an id. */
    private void assertContradiction(byte[] whole, long id, int occurrence, long replacement, String words) {
        ByteBuffer edited = ByteBuffer.wrap(whole.clone()).order(ByteOrder.LITTLE_ENDIAN);
        edited.putLong(
                IntStream.range(24, whole.length - 12)
                        .filter(at -> edited.getLong(at) == id)
                        .toArray()[occurrence],
                replacement);
        byte[] bytes = Saves.resealed(edited.array());

        for (Runnable read :
                List.<Runnable>of(() -> FORMAT.load(world, in(bytes)), () -> FORMAT.merge(world, in(bytes)))) {
            assertThat(refusal(read)).hasMessageContainingAll("altered", words);
            assertThat(bytes(FORMAT, world)).isEqualTo(file);
        }
    }

    private void assertRefused(Path path, Reason reason, String words) {
        SaveException refusal = refusal(() -> FORMAT.load(world, path));

        assertThat(refusal.reason()).isEqualTo(reason);
        assertThat(refusal).hasMessageContainingAll(path.toString(), words);
        assertThat(refusal(() -> SaveFormat.dump(path, new StringBuilder())).reason())
                .isEqualTo(reason);
        assertThat(bytes(FORMAT, world)).isEqualTo(file);
    }
}
