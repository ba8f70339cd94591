package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The settings of an effect. Saves hold these records, so the names of their fields are a stored format, and their
 * constructors check a file's values as well as a game's.
 */
public record ParticleSpec(
        Emission emission, Area area, Launch launch, Motion motion, Aging aging, Picture picture, Drawing drawing) {
    static final float SHORTEST_LIFE = 0.001f;
    static final float LONGEST_LIFE = 1000;
    private static final float SHORTEST_PERIOD = 0.01f;
    private static final float FASTEST_SPIN = 10_000;
    private static final int MOST_SCALES = 16;
    private static final int MOST_TINTS = 64;
    private static final int MOST_LISTED = 256;

    public ParticleSpec {
        Objects.requireNonNull(emission, "the emission is null");
        Objects.requireNonNull(area, "the spawn shape is null");
        Objects.requireNonNull(launch, "the launch is null");
        Objects.requireNonNull(motion, "the motion is null");
        Objects.requireNonNull(aging, "the aging is null");
        Objects.requireNonNull(picture, "the picture is null");
        Objects.requireNonNull(drawing, "the drawing is null");
    }

    /** The values that each particle picks one from. */
    public record Span(float min, float max) {
        /** The share is from 0 to 1. */
        float at(float share) {
            return min + (max - min) * share;
        }

        float largest() {
            return Math.max(Math.abs(min), Math.abs(max));
        }

        private void require(String what, float least, float most) {
            within(what, min, least, most);
            within(what, max, least, most);
            if (min > max) {
                throw new IllegalArgumentException(
                        "the " + what + " is from " + min + " to " + max + ", but the lower bound must come first");
            }
        }
    }

    public record Volley(int count, float delay) {
        public Volley {
            if (count < 1) {
                throw new IllegalArgumentException("a burst has " + count + " particles, but needs at least one");
            }
            notNegative("delay", delay);
        }
    }

    /** The duration and the period are infinite for a stream that never ends, and an effect that never repeats. */
    public record Emission(float rate, float duration, List<Volley> bursts, float period, boolean prewarmed) {
        public Emission {
            notNegative("rate", rate);
            within("duration", duration, 0, Float.POSITIVE_INFINITY);
            bursts = listed("bursts", bursts, 0, MOST_LISTED);
            within("period", period, SHORTEST_PERIOD, Float.POSITIVE_INFINITY);
            for (Volley burst : bursts) {
                if (burst.delay >= period) {
                    throw new IllegalArgumentException("a burst has a delay of " + burst.delay
                            + " seconds, but the effect starts again after " + period);
                }
            }
        }

        public boolean isEndless() {
            return Float.isFinite(period) || (rate > 0 && Float.isInfinite(duration));
        }

        /** When the last thing happens in a period, leaving out a stream that never ends. */
        float lastEvent() {
            float last = rate > 0 && Float.isFinite(duration) ? duration : 0;
            for (int i = 0; i < bursts.size(); i++) {
                last = Math.max(last, bursts.get(i).delay);
            }
            return last;
        }
    }

    public enum AreaKind {
        /** The two values are its width and height. */
        RECTANGLE,
        /** They are its inner and outer radius. */
        RING,
        /** They are the way from its middle to one end. */
        LINE
    }

    /** Where particles are born, around a centre in the emitter's space. */
    public record Area(AreaKind kind, float first, float second, float x, float y) {
        public Area {
            switch (Objects.requireNonNull(kind, "the spawn shape is null")) {
                case RECTANGLE -> {
                    notNegative("width", first);
                    notNegative("height", second);
                }
                case RING -> new Span(first, second).require("radius", 0, Float.MAX_VALUE);
                case LINE -> {
                    finite("line's x", first);
                    finite("line's y", second);
                }
            }
            finite("offset's x", x);
            finite("offset's y", y);
        }

        /** No birth is farther from the emitter than this. */
        float reach() {
            return Math.abs(first) + Math.abs(second) + Math.abs(x) + Math.abs(y);
        }
    }

    private static final float USUAL_IMAGE_SIZE = 64;

    public record Launch(Span life, Span speed, float direction, float spread, boolean outward, float inherited) {
        public Launch {
            life.require("life", SHORTEST_LIFE, LONGEST_LIFE);
            speed.require("speed", -Float.MAX_VALUE, Float.MAX_VALUE);
            finite("direction", direction);
            notNegative("spread", spread);
            finite("share of the emitter's velocity", inherited);
        }
    }

    /** The streak is null for particles that are not turned along their way. */
    public record Motion(
            float gravityX,
            float gravityY,
            float drag,
            Span rotation,
            Span spin,
            @Nullable Float streak) {
        public Motion {
            finite("gravity's x", gravityX);
            finite("gravity's y", gravityY);
            notNegative("drag", drag);
            rotation.require("rotation", -Float.MAX_VALUE, Float.MAX_VALUE);
            spin.require("spin", -FASTEST_SPIN, FASTEST_SPIN);
            if (streak != null) {
                notNegative("streak", streak);
            }
        }

        float gravity() {
            return (float) Math.sqrt((double) gravityX * gravityX + (double) gravityY * gravityY);
        }
    }

    public record Aging(List<Float> scales, List<Integer> colors, List<Integer> tints) {
        public Aging {
            scales = listed("scales", scales, 1, MOST_SCALES);
            scales.forEach(scale -> notNegative("scale", scale));
            colors = listed("colours", colors, 1, MOST_LISTED);
            tints = listed("tints", tints, 1, MOST_TINTS);
        }
    }

    public enum Form {
        SQUARE,
        CIRCLE,
        GLOW,
        IMAGE
    }

    public record Sheet(int columns, int rows, int margin, int spacing) {
        public static final Sheet NONE = new Sheet(1, 1, 0, 0);
    }

    /** With no frames listed, all are meant. */
    public record Picture(Form form, @Nullable Image image, Sheet sheet, List<Integer> frames, boolean random) {
        public Picture {
            Objects.requireNonNull(sheet, "the sheet is null");
            frames = listed("frames", frames, 0, MOST_LISTED);
            if ((Objects.requireNonNull(form, "the form is null") == Form.IMAGE) != (image != null)) {
                throw new IllegalArgumentException("the form " + form + " does not go with the image " + image);
            }
        }
    }

    /** The size is null for that of the picture. */
    public record Drawing(
            @Nullable Span size,
            boolean following,
            LayerName layer,
            Blend blend,
            float sortOffsetX,
            float sortOffsetY) {
        public Drawing {
            if (size != null) {
                size.require("size", 0, Float.MAX_VALUE);
            }
            Objects.requireNonNull(layer, "the layer is null");
            Objects.requireNonNull(blend, "the blend mode is null");
            finite("sort offset's x", sortOffsetX);
            finite("sort offset's y", sortOffsetY);
        }
    }

    /** The seconds from the start until the last particle has died, for an effect that ends. */
    double length() {
        return (double) emission.lastEvent() + launch.life.max;
    }

    /** Roughly how far from an emitter with no scale its particles get. */
    float reach() {
        // An image's own size is not known here.
        float size = drawing.size == null ? USUAL_IMAGE_SIZE : drawing.size.max;
        return area.reach() + launch.speed.largest() * launch.life.max + size;
    }

    private static <T> List<T> listed(String what, List<T> values, int least, int most) {
        if (values.size() < least || values.size() > most) {
            throw new IllegalArgumentException(
                    "an effect has " + values.size() + " " + what + ", but must have from " + least + " to " + most);
        }
        return List.copyOf(values);
    }

    private static void finite(String what, float value) {
        within(what, value, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    private static void notNegative(String what, float value) {
        within(what, value, 0, Float.MAX_VALUE);
    }

    private static void within(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            String bounds = most < Float.MAX_VALUE
                    ? "from " + least + " to " + most
                    : most > Float.MAX_VALUE ? "at least " + least : least == 0 ? "finite and zero or more" : "finite";
            throw new IllegalArgumentException("the " + what + " is " + value + ", but must be " + bounds);
        }
    }
}
