package dev.phalanx.render.view;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.DoubleField;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.RefField;
import dev.phalanx.ecs.Row;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.view.SpriteAnimation.Mode;
import dev.phalanx.render.view.internal.animation.AnimationTimeline;
import dev.phalanx.render.view.internal.animation.AtlasClips;
import dev.phalanx.render.view.internal.animation.AtlasClips.TimedClip;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays {@link SpriteAnimation}s before the game's systems, which so see the frame that will be drawn. */
public final class SpriteAnimator {
    private static final int BATCH = 256;

    private final World world;
    private final AtlasClips clips;
    private final boolean local;
    private final Query animated;
    private final RefField<Image> image;
    private final IntField frame;
    private final RefField<List<Integer>> frames;
    private final FloatField seconds;
    private final RefField<@Nullable List<Float>> durations;
    private final RefField<@Nullable String> clip;
    private final RefField<Mode> mode;
    private final FloatField speed;
    private final DoubleField time;
    private final BooleanField finished;
    private final AnimationTimeline timeline = new AnimationTimeline();
    private final Consumer<Chunk> playChunk = this::playChunk;
    private float delta;

    // By the rows of the batch in hand.
    private final boolean[] playing = new boolean[BATCH];
    private final double[] nextTimes = new double[BATCH];
    private final int[] nextFrames = new int[BATCH];
    private final boolean[] over = new boolean[BATCH];

    private SpriteAnimator(World world, AtlasClips clips, boolean local) {
        this.world = world;
        this.clips = clips;
        this.local = local;
        animated = world.query(Aspect.all(Sprite.class, SpriteAnimation.class));
        image = world.mapper(Sprite.class).refField("image", Image.class);
        frame = world.mapper(Sprite.class).intField("frame");
        Mapper<SpriteAnimation> animations = world.mapper(SpriteAnimation.class);
        frames = animations.refField(SpriteAnimation::frames);
        seconds = animations.floatField("seconds");
        durations = durationsOf(animations);
        clip = animations.refField("clip", String.class);
        mode = animations.refField("mode", Mode.class);
        speed = animations.floatField("speed");
        time = animations.doubleField("time");
        finished = animations.booleanField("finished");
    }

    /**
     * Adds it to a world, once; an engine does that itself. It needs no OpenGL. A clip waits for its atlas, so that
     * no step depends on the speed of a disk.
     */
    public static void install(World world, Assets assets) {
        AtlasClips clips = new AtlasClips(assets);
        assets.addUser(clips);
        world.extensions().onPhaseStart(Phase.FIXED, new SpriteAnimator(world, clips, false)::update);
        world.extensions().onPhaseStart(Phase.UPDATE, new SpriteAnimator(world, clips, true)::update);
    }

    @SuppressWarnings("unchecked") // the record declares a list of floats
    private static RefField<@Nullable List<Float>> durationsOf(Mapper<SpriteAnimation> animations) {
        return (RefField<@Nullable List<Float>>) (RefField<?>) animations.refField("durations", List.class);
    }

    private void update() {
        delta = world.time().delta();
        animated.forEachChunk(playChunk);
    }

    private void playChunk(Chunk chunk) {
        if (chunk.size() > 0 && Entity.isLocal(chunk.entities()[chunk.from()]) == local) {
            Iterator<Row> rows = chunk.iterator();
            for (int from = chunk.from(); from < chunk.to(); from += BATCH) {
                int count = Math.min(BATCH, chunk.to() - from);
                advance(chunk, from, count);
                store(chunk, rows, from, count);
            }
        }
    }

    /** Works out what comes next. With no branch on a result, the processor overlaps the divisions of many rows. */
    @SuppressWarnings("ReferenceEquality") // a mismatch only loads the timeline again
    private void advance(Chunk chunk, int from, int count) {
        boolean[] areFinished = finished.read(chunk);
        double[] times = time.read(chunk);
        float[] speeds = speed.read(chunk);
        List<Integer>[] lists = frames.read(chunk);
        float[] allSeconds = seconds.read(chunk);
        @Nullable List<Float>[] allDurations = durations.read(chunk);
        @Nullable String[] names = clip.read(chunk);
        Mode[] modes = mode.read(chunk);
        Image[] images = image.read(chunk);
        // The row whose timeline is loaded. Neighbours mostly share one.
        int loaded = -1;
        for (int i = 0; i < count; i++) {
            int at = from + i;
            if (!areFinished[at]
                    && (loaded < 0
                            || lists[at] != lists[loaded]
                            || allSeconds[at] != allSeconds[loaded]
                            || allDurations[at] != allDurations[loaded]
                            || modes[at] != modes[loaded]
                            || names[at] != names[loaded]
                            || (names[at] != null && images[at] != images[loaded]))) {
                String name = names[at];
                boolean playable = name == null
                        ? loadFrames(lists[at], allDurations[at], allSeconds[at], modes[at])
                        : loadClip(images[at], name, modes[at]);
                loaded = playable ? at : -1;
            }
            playing[i] = !areFinished[at] && loaded >= 0;
            if (playing[i]) {
                double later = times[at] + (double) delta * speeds[at];
                // A handle can set any time or speed.
                double now = later > 0 && later <= Double.MAX_VALUE ? later : 0;
                nextTimes[i] = now;
                nextFrames[i] = timeline.frameAt(now);
                over[i] = timeline.isOver(now);
            }
        }
    }

    /** Returns whether there is anything to play. */
    private boolean loadClip(Image atlas, String name, Mode course) {
        TimedClip timed = clips.find(atlas.path(), name);
        if (timed == null) {
            return false;
        }
        boolean pingPong = course == Mode.PING_PONG || timed.clip.pingPong();
        int once = pingPong ? 2 : 1;
        timeline.setFrames(timed.clip.frames(), timed.ends);
        timeline.setPasses(pingPong, course == Mode.AS_MADE ? timed.clip.passes() : course == Mode.ONCE ? once : 0);
        return true;
    }

    /** The same. A handle can set any lists, so they may be empty or differ in length. */
    private boolean loadFrames(List<Integer> numbers, @Nullable List<Float> each, float even, Mode course) {
        timeline.setPasses(course == Mode.PING_PONG, course == Mode.ONCE ? 1 : 0);
        if (each == null) {
            timeline.setEvenFrames(numbers, even);
        } else if (each.size() == numbers.size()) {
            timeline.setFrames(numbers, each);
        } else {
            return false;
        }
        return !numbers.isEmpty();
    }

    /** Writes only what has changed, so that watches see nothing else. */
    private void store(Chunk chunk, Iterator<Row> rows, int from, int count) {
        double[] times = time.read(chunk);
        int[] shown = frame.read(chunk);
        @Nullable String[] names = clip.read(chunk);
        Image[] images = image.read(chunk);
        for (int i = 0; i < count; i++) {
            Row row = rows.next();
            int at = from + i;
            if (playing[i]) {
                if (names[at] != null && images[at].region() != null) {
                    // A clip's numbers count in the whole atlas.
                    image.set(row, Image.of(images[at].path()));
                }
                if (Double.doubleToRawLongBits(times[at]) != Double.doubleToRawLongBits(nextTimes[i])) {
                    time.set(row, nextTimes[i]);
                }
                if (shown[at] != nextFrames[i]) {
                    frame.set(row, nextFrames[i]);
                }
                if (over[i]) {
                    finish(row);
                }
            }
        }
    }

    private void finish(Row row) {
        finished.set(row, true);
        AnimationFinished end = new AnimationFinished(row.entity(), clip.get(row));
        if (local) {
            // A step that read it would not be the same on another machine, or in a replay.
            world.extensions().events().sendLocal(end);
        } else {
            world.send(end);
        }
    }
}
