package dev.phalanx.samples.common;

import dev.phalanx.audio.Audio;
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
final class RunOptions {
    private static final float FRAME = 1 / 60f;
    private static final int UNATTENDED_FRAMES = 240;
    private static final long UNATTENDED_NANOS = TimeUnit.SECONDS.toNanos(5);
    /** A demo that nobody watches draws only every fourth step, since software OpenGL is slow. */
    private static final float HURRIED_FRAME = 4 * FRAME;

    private static final long HURRIED_NANOS = TimeUnit.MINUTES.toNanos(1);

    @Option(names = "--demo", description = "Play with no player. Offscreen, stop at the game's end or after a minute.")
    boolean demo;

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

    @Option(names = "--sound", paramLabel = "FILE.wav", description = "Run offscreen, and save what was played.")
    @Nullable
    Path sound;

    @Option(names = "--schedule", description = "At the end, list the systems and say which loops are compiled.")
    boolean schedule;

    /** Refuses what the options' types let through. */
    void check(CommandLine command) {
        if (frames != null && frames < 1) {
            throw new ParameterException(command, "--frames is " + frames + ", but must be at least 1");
        }
        if (minutes != null && !(minutes > 0 && Double.isFinite(minutes))) {
            throw new ParameterException(command, "--minutes is " + minutes + ", but must be a number above 0");
        }
        requireFile(command, "--screenshot", screenshot, ".png");
        requireFile(command, "--sound", sound, ".wav");
    }

    private static void requireFile(CommandLine command, String option, @Nullable Path file, String ending) {
        if (file != null
                && (Files.isDirectory(file)
                        || !file.toString().toLowerCase(Locale.ROOT).endsWith(ending))) {
            throw new ParameterException(command, option + " is '" + file + "', but must name a " + ending + " file");
        }
    }

    /** Opens an engine with these options on top of the sample's settings. */
    Engine open(EngineConfig.Builder settings) {
        return Engine.open(settings.offscreen(offscreen || sound != null)
                .world(world -> world.seed(seed))
                .build());
    }

    /** Plays until the frames or minutes are done or the player quits; with nobody to quit, for a few seconds. */
    void play(Engine engine, Game game, CommandLine command) {
        FrameMeter meter = new FrameMeter(engine, command.getCommandName());
        PrintWriter out = command.getOut();
        BooleanSupplier stopped = engine::isCloseRequested;
        int mostFrames = frames == null ? Integer.MAX_VALUE : frames;
        Audio audio = engine.world().resource(Audio.class);
        if (sound != null) {
            audio.startRecording();
        }
        if (minutes != null) {
            long length = (long) (minutes * TimeUnit.MINUTES.toNanos(1));
            RunLog log = new RunLog(out, length);
            playFrames(engine, FRAME, mostFrames, length, stopped, log::frameEnded);
            log.flush();
        } else if (frames != null) {
            playFrames(engine, FRAME, mostFrames, Long.MAX_VALUE, stopped, now -> {});
        } else if (engine.isOffscreen() && demo && game.hasEnd()) {
            playFrames(engine, HURRIED_FRAME, mostFrames, HURRIED_NANOS, game::isOver, now -> {});
            // The end card appears in the frame after the last step at the latest.
            engine.frame(FRAME);
        } else if (engine.isOffscreen()) {
            playFrames(engine, FRAME, UNATTENDED_FRAMES, UNATTENDED_NANOS, stopped, now -> {});
        } else {
            engine.run();
        }
        out.println(meter.summary());
        out.println("game: " + game.status());
        if (schedule) {
            out.println(engine.world().schedule());
        }
        Path picture =
                screenshot == null && engine.isOffscreen() ? Path.of(command.getCommandName() + ".png") : screenshot;
        if (picture != null) {
            engine.screenshot().savePng(picture);
            out.println("screenshot: " + picture.toAbsolutePath());
        }
        if (sound != null) {
            audio.stopRecording().saveWav(sound);
            out.println("sound: " + sound.toAbsolutePath());
        }
    }

    private static void playFrames(
            Engine engine, float delta, int most, long nanos, BooleanSupplier stopped, LongConsumer frameEnded) {
        long start = System.nanoTime();
        int left = most;
        long elapsed;
        do {
            engine.frame(delta);
            elapsed = System.nanoTime() - start;
            frameEnded.accept(elapsed);
        } while (--left > 0 && elapsed < nanos && !stopped.getAsBoolean());
    }
}
