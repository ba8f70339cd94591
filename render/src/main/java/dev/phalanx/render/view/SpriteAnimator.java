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
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays {@link SpriteAnimation}s before the game's systems, which so see the frame that will be drawn. */
public final class SpriteAnimator {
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
            for (Row row : chunk) {
                if (!finished.get(row) && loadTimeline(row)) {
                    play(row);
                }
            }
        }
    }

    /** Returns whether there is anything to play. */
    private boolean loadTimeline(Row row) {
        String name = clip.get(row);
        Mode course = mode.get(row);
        if (name == null) {
            timeline.setPasses(course == Mode.PING_PONG, course == Mode.ONCE ? 1 : 0);
            return loadFrames(row);
        }
        TimedClip timed = clips.find(image.get(row).path(), name);
        if (timed == null) {
            return false;
        }
        if (image.get(row).region() != null) {
            // A clip's numbers count in the whole atlas.
            image.set(row, Image.of(image.get(row).path()));
        }
        boolean pingPong = course == Mode.PING_PONG || timed.clip.pingPong();
        int once = pingPong ? 2 : 1;
        timeline.setFrames(timed.clip.frames(), timed.ends);
        timeline.setPasses(pingPong, course == Mode.AS_MADE ? timed.clip.passes() : course == Mode.ONCE ? once : 0);
        return true;
    }

    /** A handle can set any lists, so they may be empty or differ in length. */
    private boolean loadFrames(Row row) {
        List<Integer> numbers = frames.get(row);
        List<Float> each = durations.get(row);
        if (each == null) {
            timeline.setEvenFrames(numbers, seconds.get(row));
        } else if (each.size() == numbers.size()) {
            timeline.setFrames(numbers, each);
        } else {
            return false;
        }
        return !numbers.isEmpty();
    }

    private void play(Row row) {
        double later = time.get(row) + (double) delta * speed.get(row);
        // A handle can set any time or speed.
        double now = later > 0 && Double.isFinite(later) ? later : 0;
        time.setIfChanged(row, now);
        frame.setIfChanged(row, timeline.frameAt(now));
        if (timeline.isOver(now)) {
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
}
