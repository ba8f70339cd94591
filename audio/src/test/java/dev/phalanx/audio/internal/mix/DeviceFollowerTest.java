package dev.phalanx.audio.internal.mix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.audio.internal.device.DeviceFinder;
import dev.phalanx.audio.internal.device.OpenAlOutput;
import dev.phalanx.audio.internal.format.PcmData;
import dev.phalanx.audio.internal.format.PcmEncoding;
import dev.phalanx.audio.internal.format.SampleLayout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No public call can unplug a device, so this gives the mixer made-up ones, which are offscreen outputs. */
class DeviceFollowerTest {
    private final class Devices implements DeviceFinder {
        List<String> names = List.of();
        boolean opens;
        int changes;
        int tries;
        OpenAlOutput last;

        @Override
        public OpenAlOutput openDefault() {
            tries++;
            last = opens ? OpenAlOutput.openOffscreen() : null;
            return last;
        }

        @Override
        public int defaultChanges() {
            return changes;
        }

        @Override
        public List<String> names() {
            return names;
        }
    }

    private final Mixer mixer = new Mixer();
    private final Devices devices = new Devices();
    private final DeviceFollower follower = new DeviceFollower(mixer, devices);
    private final List<String> log = new ArrayList<>();
    private final Logger logger = Logger.getLogger("dev.phalanx.audio.Audio");

    @BeforeEach
    void listen() {
        logger.setFilter(line -> !log.add(line.getMessage()));
    }

    @AfterEach
    void close() {
        follower.close();
        logger.setFilter(null);
    }

    /** Its level rises by 0.02 a second. */
    private void loopRamp(int seconds) {
        int frames = seconds * 48_000;
        ByteBuffer samples = PcmData.littleEndian(new byte[2 * frames]);
        IntStream.range(0, frames).forEach(frame -> samples.putShort(PcmEncoding.toShort(frame / 2.4e6)));
        Voice voice = mixer.begin(Voice.Kind.LOOP);
        voice.file = new SoundFile("ramp");
        voice.offer(new PcmData(new SampleLayout(1, 48_000, frames), samples));
        voice.volume = 1;
        voice.pitch = 1;
        voice.mostCopies = 1;
        voice.released = true;
        mixer.rankAgain();
    }

    /** Returns the position in seconds that the device plays at the end, or 0 with no device. */
    private double run(double seconds) {
        float[] mix = new float[2 * 4800];
        for (int tenth = 0; tenth < Math.round(seconds * 10); tenth++) {
            follower.follow(0.1);
            mixer.tick(0);
            if (mixer.hasOutput()) {
                devices.last.render(mix, 4800);
            }
            mixer.tick(0.1);
        }
        return mix[mix.length - 1] * 50;
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30})
    void aLoopGoesOnFromDeviceToDeviceAndThroughTimesWithNone(int seconds) {
        loopRamp(seconds);
        assertThat(run(3)).isZero();
        assertThat(devices.tries).isEqualTo(1);

        devices.names = List.of("speakers");
        devices.opens = true;
        assertThat(run(2)).isCloseTo(5, within(0.01));

        OpenAlOutput speakers = devices.last;
        devices.changes++;
        assertThat(run(0.1)).isCloseTo(5.1, within(0.01));
        assertThat(devices.last).isNotSameAs(speakers);
        assertThat(log).hasSize(1);

        devices.changes++;
        devices.opens = false;
        assertThat(run(10)).isZero();
        assertThat(devices.tries).isEqualTo(8);
        assertThat(log).hasSize(2).allMatch(line -> line.contains("no sound device"));

        devices.changes++;
        devices.opens = true;
        assertThat(run(2)).isCloseTo(17.1, within(0.01));
    }
}
