package dev.phalanx.save;

import static dev.phalanx.save.Saves.bytes;
import static dev.phalanx.save.Saves.in;
import static dev.phalanx.save.Village.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveException.Reason;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32C;

/** Damages a save in every simple way and many random ones. {@link DamageTest} runs it with a small heap. */
final class Vandal {
    private static final byte[][] EXTREMES = {
        {0},
        {1},
        {-1},
        {127},
        {-1, -1, -1, -1, 7},
        {-1, -1, -1, 63},
        {-1, -1, -1, 127},
        {0, 0, 0, 0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0, 0, -8, 127}
    };

    private final World world = Village.played();
    private final byte[] file = bytes(FORMAT, world);
    private final Snapshot untouched;
    private final byte[] before;

    private Vandal() {
        world.step();
        world.watch(Aspect.all(Village.Health.class)).changesOf(Village.Health.class);
        untouched = world.snapshot();
        before = bytes(FORMAT, world);
    }

    public static void main(String[] args) {
        Vandal vandal = new Vandal();
        vandal.cut();
        System.out.println("cuts refused");
        vandal.change();
        System.out.println("changes refused");
        vandal.fuzz(Integer.parseInt(args[0]));
        System.out.println("fuzzing survived");
    }

    private void cut() {
        for (int length = 0; length < file.length; length++) {
            assertRefused(Arrays.copyOf(file, length), Reason.CUT);
            assertUntouched();
        }
        // A header that is right in itself, and promises nearly two gigabytes.
        ByteBuffer boast =
                ByteBuffer.wrap(file.clone()).order(ByteOrder.LITTLE_ENDIAN).putLong(12, 1_999_999_999);
        CRC32C crc = new CRC32C();
        crc.update(boast.array(), 0, 20);
        assertRefused(boast.putInt(20, (int) crc.getValue()).array(), Reason.CUT);
    }

    private void change() {
        for (int at = 0; at < file.length; at++) {
            for (int flip = 1; flip < 256; flip++) {
                byte[] changed = file.clone();
                changed[at] ^= (byte) flip;
                assertRefused(changed, at < 8 ? Reason.FOREIGN : Reason.ALTERED);
            }
            assertUntouched();
        }
    }

    private void fuzz(int rounds) {
        byte[] part = bytes(out ->
                FORMAT.saveSubtree(world, world.query(Aspect.all().tag("boss")).first(), out));
        int taken = 0;
        for (int round = 0; round < rounds; round++) {
            Random random = new Random(round * 0x9E3779B97F4A7C15L);
            byte[] mutant = round % 4 == 0 ? part : file;
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                mutant = mutate(mutant, random);
            }
            try {
                taken += tryAll(Saves.resealed(mutant));
            } catch (RuntimeException | Error e) {
                throw new AssertionError("round " + round, e);
            }
        }
        // Both outcomes must be common, or the mutations miss the point.
        assertThat(taken).isBetween(rounds / 10, rounds * 2 - rounds / 10);
    }

    private static byte[] mutate(byte[] bytes, Random random) {
        int at = 24 + random.nextInt(bytes.length - 28);
        int other = 24 + random.nextInt(bytes.length - 28);
        byte[] insert = switch (random.nextInt(5)) {
            case 0 -> EXTREMES[random.nextInt(EXTREMES.length)];
            case 1 -> Arrays.copyOfRange(bytes, other, other + random.nextInt(12));
            case 2 -> new byte[] {(byte) (bytes[at] + random.nextInt(5) - 2)};
            case 3 -> new byte[] {(byte) random.nextInt(24)};
            default -> new byte[] {(byte) (bytes[at] ^ 1 << random.nextInt(8))};
        };
        int removed = Math.min(bytes.length - 4 - at, random.nextInt(6) == 0 ? random.nextInt(3) : insert.length);
        return ByteBuffer.allocate(bytes.length - removed + insert.length)
                .put(bytes, 0, at)
                .put(insert)
                .put(bytes, at + removed, bytes.length - at - removed)
                .array();
    }

    /** Returns how many of a load and a merge took it. */
    private int tryAll(byte[] mutant) {
        accepts(() -> SaveFormat.dump(in(mutant), Writer.nullWriter()));
        int taken = 0;
        for (boolean merging : new boolean[] {false, true}) {
            World target = Village.empty();
            FORMAT.load(target, in(before));
            Watch watch = target.watch(Aspect.all());
            if (accepts(merging ? () -> FORMAT.merge(target, in(mutant)) : () -> FORMAT.load(target, in(mutant)))) {
                assertThat(watch.added().toArray())
                        .containsExactlyInAnyOrder(target.query(Aspect.all()).toArray());
                assertUsable(target);
                taken++;
            } else {
                assertThat(bytes(FORMAT, target)).isEqualTo(before);
            }
        }
        return taken;
    }

    /** A world that took a file can save it again, and be emptied. */
    private static void assertUsable(World target) {
        World again = Village.empty();
        FORMAT.load(again, in(bytes(FORMAT, target)));
        assertThat(again.checksum()).isEqualTo(target.checksum());
        target.spawn();
        target.close();
        assertThat(target.size()).isZero();
    }

    private static boolean accepts(Runnable read) {
        try {
            read.run();
            return true;
        } catch (SaveException refused) {
            return false;
        }
    }

    private void assertRefused(byte[] damaged, Reason reason) {
        try {
            FORMAT.load(world, in(damaged));
        } catch (SaveException refused) {
            if (refused.reason() == reason) {
                return;
            }
            throw new AssertionError("not " + reason, refused);
        }
        throw new AssertionError("a damaged file was loaded");
    }

    private void assertUntouched() {
        assertThat(world.checksum()).isEqualTo(untouched.checksum());
        assertThat(bytes(FORMAT, world)).isEqualTo(before);
    }
}
