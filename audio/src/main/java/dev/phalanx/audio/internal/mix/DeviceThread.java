package dev.phalanx.audio.internal.mix;

import dev.phalanx.audio.internal.device.SystemDevices;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Plays on the machine's device. It feeds streams and moves fades by the real clock, however long a frame takes. */
public final class DeviceThread implements MixDriver {
    private static final long TICK_NANOS = 10_000_000;

    /** A driver that hangs must not keep the game from ending. */
    private static final long CLOSE_MILLIS = 5000;

    private final Mixer mixer;
    private final Thread thread = new Thread(this::run, "phalanx-audio");
    private volatile boolean closed;

    private DeviceThread(Mixer mixer) {
        this.mixer = mixer;
    }

    public static DeviceThread start(Mixer mixer) {
        DeviceThread driver = new DeviceThread(mixer);
        driver.thread.setDaemon(true);
        driver.thread.start();
        return driver;
    }

    @Override
    public void endFrame(float seconds) {
        LockSupport.unpark(thread);
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        try {
            thread.join(CLOSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try (DeviceFollower follower = new DeviceFollower(mixer, new SystemDevices())) {
            tickUntilClosed(follower);
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            MixDriver.warnOfSilence(e);
            tickUntilClosed(null);
        }
    }

    private void tickUntilClosed(@Nullable DeviceFollower follower) {
        long last = System.nanoTime();
        while (!closed) {
            long now = System.nanoTime();
            double seconds = (now - last) * 1e-9;
            // The time that it takes to open a device is left out, so that no sound is skipped.
            boolean opened = follower != null && follower.follow(seconds);
            last = opened ? System.nanoTime() : now;
            mixer.tick(opened ? 0 : seconds);
            LockSupport.parkNanos(TICK_NANOS);
        }
    }
}
