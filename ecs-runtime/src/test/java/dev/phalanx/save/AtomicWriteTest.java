package dev.phalanx.save;

import static dev.phalanx.save.Saves.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Template;
import dev.phalanx.ecs.World;
import dev.phalanx.testing.OtherJvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever stops a save, the path holds the old one or the new. */
class AtomicWriteTest {
    record Turn(long number) {}

    private static final SaveFormat FORMAT = Saves.format("turn", Turn.class);
    private static final List<String> QUICK_START =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx64m");
    private static final int ENTITIES = 20_000;

    @TempDir
    Path scratch;

    private Path folder;
    private Path path;

    @BeforeEach
    void saveTurn0() throws IOException {
        folder = Files.createDirectory(scratch.resolve("saves"));
        path = folder.resolve("game.save");
        FORMAT.save(worldAt(0), path);
    }

    /** {@code -Dphalanx.kills=N} sets the number. Two processes save to the one path at a time. */
    @Test
    void aProcessKilledWhileSavingLeavesAWholeSave() throws Exception {
        int kills = Integer.getInteger("phalanx.kills", 200);
        Random random = new Random(1);
        Set<Long> turnsSeen = new HashSet<>();
        int caughtWriting = 0;
        for (int killed = 0; killed < kills; killed += 2) {
            List<Process> savers = List.of(startSaver(1000L * killed + 1), startSaver(1000L * killed + 1001));
            try {
                for (Process saver : savers) {
                    assertThat(new BufferedReader(saver.inputReader()).readLine())
                            .isEqualTo("saving");
                }
                for (Process saver : savers) {
                    LockSupport.parkNanos(random.nextInt(8_000_000));
                    assertThat(saver.isAlive()).isTrue();
                    assertThat(saver.destroyForcibly().waitFor(1, TimeUnit.MINUTES))
                            .isTrue();
                    turnsSeen.add(savedTurn());
                }
            } finally {
                savers.forEach(Process::destroyForcibly);
            }
            assertThat(files()).hasSizeLessThanOrEqualTo(3);
            caughtWriting += files().size() - 1;
        }
        FORMAT.save(worldAt(0), path);

        assertThat(caughtWriting).as("kills that left a temporary file").isPositive();
        assertThat(turnsSeen).hasSizeGreaterThanOrEqualTo(kills / 2);
        assertThat(files()).containsExactly(path);
    }

    /** A limit on the size of files fails a write part of the way through, as a full disk does. */
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aWriteWithNoSpaceKeepsTheOldFileAndLeavesNoOther() throws Exception {
        assertFailsUnder(List.of("sh", "-c", "ulimit -f 64 && exec \"$@\"", "sh"), "File too large");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aWriteWithNoPermissionKeepsTheOldFileAndLeavesNoOther(boolean wholeFolder) throws Exception {
        Path locked = wholeFolder ? folder : path;
        Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r-xr-xr-x"));
        try {
            // Root may write anywhere, unless its process gives that right up.
            assertFailsUnder(
                    Files.isWritable(locked)
                            ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
                            : List.of(),
                    "no permission");
        } finally {
            Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
    }

    @Test
    void aWorldThatCannotBeSavedOrAnInterruptKeepsTheOldFile() throws IOException {
        assertThat(refusal(() -> Saves.format().save(worldAt(1), path)))
                .hasMessageContainingAll(path.toString(), "Turn");
        World world = worldAt(1);
        Thread.currentThread().interrupt();
        try {
            assertThat(refusal(() -> FORMAT.save(world, path)).reason()).isEqualTo(SaveException.Reason.IO);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }

        assertThat(savedTurn()).isZero();
        assertThat(files()).containsExactly(path);
    }

    @Test
    void aFolderOrAMissingOneIsNamed() throws IOException {
        assertThat(refusal(() -> FORMAT.save(new World(), folder)))
                .hasMessageContainingAll(folder.toString(), "is a folder");
        assertThat(refusal(() -> FORMAT.save(new World(), folder.resolve("slots/1.save"))))
                .hasMessageContainingAll("slots", "no such folder");
        assertThat(files()).containsExactly(path);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void linksPermissionsAndOtherFilesAreKept() throws IOException {
        Path link = Files.createSymbolicLink(scratch.resolve("latest.save"), Path.of("saves/game.save"));
        Path notes = Files.writeString(folder.resolve(".phalanx-notes.tmp"), "mine");
        Path longName = folder.resolve("n".repeat(255));
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
        FORMAT.save(worldAt(5), link);
        FORMAT.save(worldAt(6), longName);

        assertThat(link).isSymbolicLink();
        assertThat(savedTurn()).isEqualTo(5);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-------");
        assertThat(files()).containsExactlyInAnyOrder(path, notes, longName);
    }

    @Test
    void aLeftoverOfAnEarlierProcessWithThisOnesIdIsRemoved() throws IOException {
        Files.createFile(folder.resolve(".phalanx-" + ProcessHandle.current().pid() + "-1f.tmp"));
        FORMAT.save(worldAt(5), path);

        assertThat(files()).containsExactly(path);
    }

    @Test
    void threadsMaySaveToOnePathAndLoadFromItAtOnce() throws Exception {
        Callable<Void> player = () -> {
            for (int turn = 1; turn <= 10; turn++) {
                FORMAT.save(worldAt(turn), path);
                assertThat(savedTurn()).isBetween(1L, 10L);
            }
            return null;
        };
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            for (Future<Void> done : threads.invokeAll(List.of(player, player, player))) {
                done.get();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(files()).containsExactly(path);
    }

    private void assertFailsUnder(List<String> launcher, String words) throws Exception {
        List<String> command = Stream.concat(
                        launcher.stream(), OtherJvm.command(QUICK_START, Saver.class, path, 1, 1).stream())
                .toList();

        assertThat(String.join("\n", OtherJvm.run(command, scratch)))
                .contains("SaveException: cannot save to " + path, words);
        assertThat(savedTurn()).isZero();
        assertThat(files()).containsExactly(path);
    }

    private Process startSaver(long firstTurn) throws IOException {
        return new ProcessBuilder(OtherJvm.command(QUICK_START, Saver.class, path, firstTurn, 100_000))
                .redirectErrorStream(true)
                .start();
    }

    /** Loads the file, and checks that all its entities are of one turn. */
    private long savedTurn() {
        World world = new World();
        FORMAT.load(world, path);
        long turn = world.get(world.query(Aspect.all()).first(), Turn.class).number();
        assertThat(world.checksum()).isEqualTo(worldAt(turn).checksum());
        return turn;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static World worldAt(long turn) {
        World world = new World();
        world.spawnMany(Template.of(new Turn(turn)), ENTITIES);
        return world;
    }

    /** Saves so many turns, one after the other. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) {
            long first = Long.parseLong(args[1]);
            World world = worldAt(first);
            for (long turn = first; turn < first + Long.parseLong(args[2]); turn++) {
                world.query(Aspect.all()).setAll(new Turn(turn));
                FORMAT.save(world, Path.of(args[0]));
                if (turn == first) {
                    System.out.println("saving");
                }
            }
        }
    }
}
