package dev.phalanx.samples.common;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that every sample takes, and the run that they ask for. */
public final class RunOptions {
    private static final float FRAME = 1 / 60f;
    private static final int UNATTENDED_FRAMES = 240;
    private static final long UNATTENDED_NANOS = TimeUnit.SECONDS.toNanos(5);

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames of 1/60 s each.")
    @Nullable
    Integer frames;

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description =
                    "Stop after N minutes, such as 10 or 0.5, and print frame time, heap and collections on the way.")
    @Nullable
    Double minutes;

    @Option(names = "--seed", paramLabel = "N", description = "The random seed (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--offscreen", description = "Show no window, as when there is no display.")
    boolean offscreen;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE.png",
            description = "Save the last frame. Offscreen, the default is the sample's name.")
    @Nullable
    Path screenshot;

    /** Refuses what the options' types let through. */
    public void check(CommandLine command) {
        if (frames != null && frames < 1) {
            throw new ParameterException(command, "--frames is " + frames + ", but must be at least 1");
        }
        if (minutes != null && !(minutes > 0 && Double.isFinite(minutes))) {
            throw new ParameterException(command, "--minutes is " + minutes + ", but must be a number above 0");
        }
        if (screenshot != null
                && (Files.isDirectory(screenshot)
                        || !screenshot.toString().toLowerCase(Locale.ROOT).endsWith(".png"))) {
            throw new ParameterException(command, "--screenshot is '" + screenshot + "', but must name a .png file");
        }
    }

    /** Opens an engine with these options on top of the sample's settings. */
    public Engine open(EngineConfig.Builder settings) {
        return Engine.open(
                settings.offscreen(offscreen).world(world -> world.seed(seed)).build());
    }

    /** Plays until the frames or minutes are done or the player quits; with nobody to quit, for a few seconds. */
    public void play(Engine engine, BooleanSupplier quit, CommandLine command) {
        FrameMeter meter = new FrameMeter(engine, command.getCommandName());
        PrintWriter out = command.getOut();
        BooleanSupplier stopped = () -> quit.getAsBoolean() || engine.isCloseRequested();
        int mostFrames = frames == null ? Integer.MAX_VALUE : frames;
        if (minutes != null) {
            long length = (long) (minutes * TimeUnit.MINUTES.toNanos(1));
            RunLog log = new RunLog(out, length);
            playFrames(engine, mostFrames, length, stopped, log::frameEnded);
            log.flush();
        } else if (frames != null) {
            playFrames(engine, mostFrames, Long.MAX_VALUE, stopped, now -> {});
        } else if (engine.isOffscreen()) {
            playFrames(engine, UNATTENDED_FRAMES, UNATTENDED_NANOS, stopped, now -> {});
        } else {
            engine.run();
        }
        out.println(meter.summary());
        Path picture =
                screenshot == null && engine.isOffscreen() ? Path.of(command.getCommandName() + ".png") : screenshot;
        if (picture != null) {
            engine.screenshot().savePng(picture);
            out.println("screenshot: " + picture.toAbsolutePath());
        }
    }

    private static void playFrames(
            Engine engine, int most, long nanos, BooleanSupplier stopped, LongConsumer frameEnded) {
        long start = System.nanoTime();
        int left = most;
        long elapsed;
        do {
            engine.frame(FRAME);
            elapsed = System.nanoTime() - start;
            frameEnded.accept(elapsed);
        } while (--left > 0 && elapsed < nanos && !stopped.getAsBoolean());
    }
}
