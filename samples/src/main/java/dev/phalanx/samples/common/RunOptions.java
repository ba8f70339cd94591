package dev.phalanx.samples.common;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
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

    /** Plays until the frames are done or the player quits; with nobody to quit, for a few seconds. */
    public void play(Engine engine, BooleanSupplier quit, CommandLine command) {
        FrameMeter meter = new FrameMeter(engine, command.getCommandName());
        if (frames == null && !engine.isOffscreen()) {
            engine.run();
        } else {
            long deadline = System.nanoTime() + UNATTENDED_NANOS;
            int left = frames == null ? UNATTENDED_FRAMES : frames;
            do {
                engine.frame(FRAME);
            } while (--left > 0
                    && !quit.getAsBoolean()
                    && !engine.isCloseRequested()
                    && (frames != null || System.nanoTime() < deadline));
        }
        PrintWriter out = command.getOut();
        out.println(meter.summary());
        Path picture =
                screenshot == null && engine.isOffscreen() ? Path.of(command.getCommandName() + ".png") : screenshot;
        if (picture != null) {
            engine.screenshot().savePng(picture);
            out.println("screenshot: " + picture.toAbsolutePath());
        }
    }
}
