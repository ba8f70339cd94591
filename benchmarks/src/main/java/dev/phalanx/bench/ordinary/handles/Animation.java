package dev.phalanx.bench.ordinary.handles;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.phalanx.bench.ordinary.common.BareWorld;
import dev.phalanx.bench.ordinary.common.Columns;
import dev.phalanx.bench.ordinary.common.Step;
import dev.phalanx.bench.ordinary.common.Versions;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.ByteField;
import dev.phalanx.ecs.CharField;
import dev.phalanx.ecs.DoubleField;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.LongField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.ShortField;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import java.util.List;
import java.util.random.RandomGenerator;

/** A handle of every primitive type, in a clip that plays back and forth. The bare version has an array of each. */
public final class Animation implements Versions {
    record Clip(
            double time,
            float frameSeconds,
            short frame,
            int frames,
            byte layer,
            boolean backwards,
            char glyph,
            long shown) {}

    public static final class ClipComponent extends Component {
        public double time;
        public float frameSeconds;
        public short frame;
        public int frames;
        public byte layer;
        public boolean backwards;
        public char glyph;
        public long shown;
    }

    @Override
    public List<Record> entity(int number, int count, RandomGenerator random) {
        int frames = random.nextInt(4, 12);
        float frameSeconds = random.nextFloat(0.1f, 0.5f);
        short frame = (short) random.nextInt(1, frames - 1);
        return List.of(new Clip(
                random.nextDouble(frameSeconds), frameSeconds, frame, frames, (byte) 0, random.nextBoolean(), 'a', 0));
    }

    @Override
    public void phalanx(World world, long[] ids) {
        world.addSystem(Phase.FIXED, Animation::system);
    }

    private static EntitySystem system(SystemContext context) {
        DoubleField time = context.write(Clip.class).doubleField(Clip::time);
        FloatField frameSeconds = context.write(Clip.class).floatField(Clip::frameSeconds);
        ShortField frame = context.write(Clip.class).shortField(Clip::frame);
        IntField frames = context.write(Clip.class).intField(Clip::frames);
        ByteField layer = context.write(Clip.class).byteField(Clip::layer);
        BooleanField backwards = context.write(Clip.class).booleanField(Clip::backwards);
        CharField glyph = context.write(Clip.class).charField(Clip::glyph);
        LongField shown = context.write(Clip.class).longField(Clip::shown);
        Query clips = context.query(Aspect.all(Clip.class));
        return delta -> clips.forEach(row -> {
            time.add(row, delta);
            if (time.get(row) >= frameSeconds.get(row)) {
                time.add(row, -frameSeconds.get(row));
                frame.add(row, (short) (backwards.get(row) ? -1 : 1));
                glyph.set(row, (char) ('a' + frame.get(row)));
                shown.add(row, 1);
                if (frame.get(row) == 0 || frame.get(row) == frames.get(row) - 1) {
                    backwards.set(row, !backwards.get(row));
                    layer.set(row, (byte) ((layer.get(row) + 1) & 3));
                }
            }
        });
    }

    @Override
    public List<BaseSystem> artemis() {
        return List.of(new ArtemisSystem());
    }

    @All(ClipComponent.class)
    @SuppressWarnings("NullAway.Init")
    private static final class ArtemisSystem extends IteratingSystem {
        private ComponentMapper<ClipComponent> mClip;

        @Override
        protected void process(int id) {
            ClipComponent clip = mClip.get(id);
            clip.time += world.getDelta();
            if (clip.time >= clip.frameSeconds) {
                clip.time -= clip.frameSeconds;
                clip.frame = (short) (clip.frame + (clip.backwards ? -1 : 1));
                clip.glyph = (char) ('a' + clip.frame);
                clip.shown++;
                if (clip.frame == 0 || clip.frame == clip.frames - 1) {
                    clip.backwards = !clip.backwards;
                    clip.layer = (byte) ((clip.layer + 1) & 3);
                }
            }
        }
    }

    @Override
    public Step bare(BareWorld world) {
        Columns all = world.all();
        int size = all.size;
        double[] time = all.array("Clip.time", double[].class);
        float[] frameSeconds = all.floats("Clip.frameSeconds");
        short[] frame = all.array("Clip.frame", short[].class);
        int[] frames = all.ints("Clip.frames");
        byte[] layer = all.array("Clip.layer", byte[].class);
        boolean[] backwards = all.array("Clip.backwards", boolean[].class);
        char[] glyph = all.array("Clip.glyph", char[].class);
        long[] shown = all.array("Clip.shown", long[].class);
        return delta -> {
            for (int i = 0; i < size; i++) {
                time[i] += delta;
                if (time[i] >= frameSeconds[i]) {
                    time[i] -= frameSeconds[i];
                    frame[i] = (short) (frame[i] + (backwards[i] ? -1 : 1));
                    glyph[i] = (char) ('a' + frame[i]);
                    shown[i]++;
                    if (frame[i] == 0 || frame[i] == frames[i] - 1) {
                        backwards[i] = !backwards[i];
                        layer[i] = (byte) ((layer[i] + 1) & 3);
                    }
                }
            }
        };
    }
}
