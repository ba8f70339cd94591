package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.Template;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A recording holds changes alone, so it must be small, and must add up to the same from wherever it is entered. */
class RecordingSizeTest {
    private static final int STEPS = 200;

    private static final class Crowd extends Rig {
        final long[] members;

        Crowd(int size) {
            Template member = Template.of(InputReceiver.of(HERO));
            members =
                    IntStream.range(0, size).mapToLong(i -> world.spawn(member)).toArray();
        }

        void replace(int index) {
            world.destroy(members[index]);
            members[index] = world.spawn(InputReceiver.of(HERO));
        }

        /** Leaves out the first steps, which list everyone. */
        int bytesPerStep(IntConsumer beforeStep) {
            Recording recording = input.record();
            IntStream.range(0, 4).forEach(step -> play(() -> beforeStep.accept(step)));
            int before = bytesOf(recording).length;
            IntStream.range(4, 4 + STEPS).forEach(step -> play(() -> beforeStep.accept(step)));
            return (bytesOf(recording).length - before) / STEPS;
        }
    }

    @Test
    void replacingOneOf2000ReceiversWhileAKeyIsHeldTakes37Bytes() {
        Crowd crowd = new Crowd(2000);
        crowd.tick();
        crowd.feed.press(Key.W);
        // The step's byte, three counts and two moves.
        assertThat(crowd.bytesPerStep(crowd::replace)).isEqualTo(1 + 3 * 4 + 2 * 12);
    }

    @Test
    void oneChangeAmongManyDrivenOrSeparateReceiversCostsAsMuchAsAmongFew() {
        List<Integer> driving = new ArrayList<>();
        List<Integer> consuming = new ArrayList<>();
        for (int size : new int[] {10, 500}) {
            Crowd bots = new Crowd(size);
            Arrays.stream(bots.members).forEach(bot -> bots.input.drive(bot, gas(1)));
            driving.add(bots.bytesPerStep(step -> bots.input.drive(bots.members[0], gas(step))));

            Crowd doors = new Crowd(size);
            for (long door : doors.members) {
                doors.input.trigger(door, "jump");
            }
            doors.play(Rig::nothing, () -> doors.feed.press(Key.W));
            doors.system(Phase.FIXED, () -> doors.input.consume(doors.members[0], "jump"));
            consuming.add(doors.bytesPerStep(step -> doors.input.trigger(doors.members[0], "jump")));
        }
        assertThat(driving).containsOnly(driving.get(0)).allMatch(bytes -> bytes > 1 && bytes < 50);
        assertThat(consuming).containsOnly(consuming.get(0)).allMatch(bytes -> bytes > 1 && bytes < 100);
    }

    @Test
    void aChangingCrowdReadsInAReplayWhatItReadLiveAlsoAfterRestoresAndWhenRecordedAgain() {
        for (int seed = 0; seed < 25; seed++) {
            Run live = new Run(seed);
            Recording recording = live.crowd.input.record();
            Random random = new Random(seed);
            live.play(random, () -> live.work(random));
            byte[] file = bytesOf(recording.stop());

            for (int generation = 1; generation <= 2; generation++) {
                Run again = new Run(seed);
                again.crowd.input.replay(Recording.load(new ByteArrayInputStream(file)));
                Recording copy = again.crowd.input.record();
                again.play(random, () -> {
                    long first = again.crowd.members[0];
                    StepInput expected =
                            live.firstReads.get(again.crowd.world.time().stepCount());
                    assertThat(again.crowd.input.sample(first)).isEqualTo(expected);
                });
                assertThat(again.reads)
                        .as("seed %d, replay %d", seed, generation)
                        .isEqualTo(live.reads);
                file = bytesOf(copy.stop());
            }
            assertThat(live.reads.values().stream().distinct()).hasSizeGreaterThan(Run.LENGTH / 4);
        }
    }

    /** Steps in which receivers come, go and consume, and which are run again now and then. */
    private static final class Run {
        static final int LENGTH = 80;

        final Crowd crowd = new Crowd(12);
        final Map<Long, String> reads = new HashMap<>();
        final Map<Long, StepInput> firstReads = new HashMap<>();

        Run(int seed) {
            crowd.system(Phase.FIXED, () -> {
                long step = crowd.world.time().stepCount();
                Random random = new Random(new Random(1000L * seed + step).nextLong());
                firstReads.put(step, crowd.input.sample(crowd.members[0]));
                String before = readAll();
                crowd.input.consume(crowd.members[random.nextInt(12)], "jump");
                crowd.input.consume(crowd.members[random.nextInt(12)], "jump");
                reads.put(step, before + readAll());
                IntStream.range(0, random.nextInt(3)).forEach(i -> crowd.replace(1 + random.nextInt(11)));
            });
        }

        void play(Random random, Runnable beforeStep) {
            crowd.play(beforeStep);
            Snapshot saved = crowd.world.snapshot();
            long[] savedMembers = crowd.members.clone();
            while (crowd.world.time().stepCount() < LENGTH) {
                int dice = random.nextInt(20);
                if (dice == 0) {
                    crowd.world.restore(saved);
                    System.arraycopy(savedMembers, 0, crowd.members, 0, savedMembers.length);
                } else if (dice < 3) {
                    crowd.world.snapshot(saved);
                    savedMembers = crowd.members.clone();
                }
                crowd.play(beforeStep);
            }
        }

        void work(Random random) {
            Key key = List.of(Key.SPACE, Key.UP, Key.W, Key.D).get(random.nextInt(4));
            long member = crowd.members[1 + random.nextInt(11)];
            switch (random.nextInt(8)) {
                case 0, 1 -> crowd.feed.press(key);
                case 2, 3 -> crowd.feed.release(key);
                case 4 -> crowd.feed.tap(key);
                case 5 -> crowd.input.trigger(member, "jump");
                case 6 -> crowd.input.drive(member, gas(random.nextInt(3)));
                default -> crowd.input.undrive(member);
            }
        }

        private String readAll() {
            return Arrays.stream(crowd.members)
                    .mapToObj(
                            member -> crowd.read(member, "jump") + crowd.move(member) + crowd.input.axis(member, "gas"))
                    .toList()
                    .toString();
        }
    }

    private static StepInput gas(float value) {
        return StepInput.builder(Rig.HERO).axis("gas", value).build();
    }

    private static byte[] bytesOf(Recording recording) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        recording.save(out);
        return out.toByteArray();
    }
}
