package dev.phalanx.render.view;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.UsesAssets;
import dev.phalanx.render.view.internal.particle.ParticleSpec;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Aging;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Area;
import dev.phalanx.render.view.internal.particle.ParticleSpec.AreaKind;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Drawing;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Emission;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Form;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Launch;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Motion;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Picture;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Sheet;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Span;
import dev.phalanx.render.view.internal.particle.ParticleSpec.Volley;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says when particles are born, how they move and what they look like. It is an immutable value, to be kept in a
 * constant and played by a {@link ParticleEmitter}, or once by {@link #at}. Where a setting has two bounds, each
 * particle picks a value between them. A value that makes no sense throws {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * ParticleEffect sparks = ParticleEffect.circles().withBurst(40).withSpeed(50, 200).withColors(0xFFE080FF, 0xFF400000);
 * world.send(sparks.at(x, y));
 * }</pre>
 */
@Shared
@CodedBy(ParticleEffect.SpecCodec.class)
public final class ParticleEffect implements UsesAssets {
    private static final float NEVER = Float.POSITIVE_INFINITY;
    private static final int WHITE = 0xFFFFFFFF;

    final ParticleSpec spec;

    private ParticleEffect(ParticleSpec spec) {
        this.spec = spec;
    }

    /** Particles that show an image or an atlas, at its own size. Several frames are played over a life. */
    public static ParticleEffect of(String path) {
        return plain(Form.IMAGE, Image.of(path), null);
    }

    /** White squares, 4 units wide. */
    public static ParticleEffect squares() {
        return plain(Form.SQUARE, null, new Span(4, 4));
    }

    /** White circles, 4 units wide. */
    public static ParticleEffect circles() {
        return plain(Form.CIRCLE, null, new Span(4, 4));
    }

    /** White dots, 16 units wide, that fade towards their edge, as suits fire and smoke. */
    public static ParticleEffect glows() {
        return plain(Form.GLOW, null, new Span(16, 16));
    }

    private static ParticleEffect plain(Form form, @Nullable Image image, @Nullable Span size) {
        Span none = new Span(0, 0);
        return new ParticleEffect(new ParticleSpec(
                new Emission(0, NEVER, List.of(), NEVER, false),
                new Area(AreaKind.RECTANGLE, 0, 0, 0, 0),
                new Launch(new Span(1, 1), none, 0, (float) (2 * Math.PI), false, 0),
                new Motion(0, 0, 0, none, none, null),
                new Aging(List.of(1f), List.of(WHITE), List.of(WHITE)),
                new Picture(form, image, Sheet.NONE, List.of(), false),
                new Drawing(size, false, LayerName.DEFAULT, Blend.NORMAL, 0, 0)));
    }

    /**
     * The event that plays this effect once at a point of the world, when it is sent.
     *
     * @throws IllegalArgumentException if the effect has no particles, or never ends
     */
    public ParticleBurst at(float x, float y) {
        return new ParticleBurst(this, x, y, 0);
    }

    /** A copy with a stream of this many particles a second. */
    public ParticleEffect withRate(float perSecond) {
        Emission old = spec.emission();
        return with(new Emission(perSecond, old.duration(), old.bursts(), old.period(), old.prewarmed()));
    }

    /** A copy whose stream stops this many seconds after the start. */
    public ParticleEffect withDuration(float seconds) {
        Emission old = spec.emission();
        return with(new Emission(old.rate(), seconds, old.bursts(), old.period(), old.prewarmed()));
    }

    /** A copy with one more burst, of this many particles at the start. */
    public ParticleEffect withBurst(int count) {
        return withBurst(count, 0);
    }

    /** A copy with one more burst, this many seconds after the start. */
    public ParticleEffect withBurst(int count, float delay) {
        Emission old = spec.emission();
        List<Volley> more = Stream.concat(old.bursts().stream(), Stream.of(new Volley(count, delay)))
                .toList();
        return with(new Emission(old.rate(), old.duration(), more, old.period(), old.prewarmed()));
    }

    /** A copy that starts again every so many seconds, with its bursts and its stream's duration. */
    public ParticleEffect withRepeat(float seconds) {
        Emission old = spec.emission();
        return with(new Emission(old.rate(), old.duration(), old.bursts(), seconds, old.prewarmed()));
    }

    /** A copy that an emitter begins as if it had run for one life already, so that snow fills the sky at once. */
    public ParticleEffect prewarmed() {
        Emission old = spec.emission();
        return with(new Emission(old.rate(), old.duration(), old.bursts(), old.period(), true));
    }

    /** A copy whose particles are born anywhere in a rectangle around the emitter. */
    public ParticleEffect withSpawnRect(float width, float height) {
        return withArea(AreaKind.RECTANGLE, width, height);
    }

    /** A copy whose particles are born anywhere in a circle around the emitter. */
    public ParticleEffect withSpawnCircle(float radius) {
        return withSpawnRing(0, radius);
    }

    /** A copy whose particles are born between two circles around the emitter, which may be the same. */
    public ParticleEffect withSpawnRing(float innerRadius, float outerRadius) {
        return withArea(AreaKind.RING, innerRadius, outerRadius);
    }

    /** A copy whose particles are born on a line that has its middle at the emitter, and goes this far in x and y. */
    public ParticleEffect withSpawnLine(float alongX, float alongY) {
        return withArea(AreaKind.LINE, alongX / 2, alongY / 2);
    }

    /** A copy whose spawn shape is centred on this point of the emitter's space, such as a ship's tail. */
    public ParticleEffect withSpawnOffset(float x, float y) {
        Area old = spec.area();
        return with(new Area(old.kind(), old.first(), old.second(), x, y));
    }

    /** A copy whose particles live for so many seconds, from 0.001 to 1,000. They live for one at first. */
    public ParticleEffect withLife(float min, float max) {
        Launch old = spec.launch();
        Span life = new Span(min, max);
        return with(new Launch(life, old.speed(), old.direction(), old.spread(), old.outward(), old.inherited()));
    }

    /** A copy whose particles start at this speed. A negative one sends them the opposite way. */
    public ParticleEffect withSpeed(float min, float max) {
        Launch old = spec.launch();
        Span speed = new Span(min, max);
        return with(new Launch(old.life(), speed, old.direction(), old.spread(), old.outward(), old.inherited()));
    }

    /**
     * A copy whose particles start within a fan, and not in all directions. The angle is that of its middle, in the
     * emitter's space, where 0 is right and π/2 is down. The spread is its entire width.
     */
    public ParticleEffect withDirection(float angle, float spread) {
        Launch old = spec.launch();
        return with(new Launch(old.life(), old.speed(), angle, spread, false, old.inherited()));
    }

    /** A copy whose particles start straight away from the centre of the spawn shape. */
    public ParticleEffect outward() {
        Launch old = spec.launch();
        return with(new Launch(old.life(), old.speed(), old.direction(), old.spread(), true, old.inherited()));
    }

    /** A copy whose particles also get this share of the emitter's velocity, unless they follow it anyway. */
    public ParticleEffect withInheritedVelocity(float share) {
        Launch old = spec.launch();
        return with(new Launch(old.life(), old.speed(), old.direction(), old.spread(), old.outward(), share));
    }

    /** A copy whose particles accelerate by so many units a second in each second, in the world's directions. */
    public ParticleEffect withGravity(float x, float y) {
        Motion old = spec.motion();
        return with(new Motion(x, y, old.drag(), old.rotation(), old.spin(), old.streak()));
    }

    /** A copy whose particles slow down. With a drag of 1 they keep 37% of their speed after a second; with 3, 5%. */
    public ParticleEffect withDrag(float perSecond) {
        Motion old = spec.motion();
        return with(new Motion(old.gravityX(), old.gravityY(), perSecond, old.rotation(), old.spin(), old.streak()));
    }

    /** A copy whose particles are born at this angle. */
    public ParticleEffect withRotation(float min, float max) {
        Motion old = spec.motion();
        return with(new Motion(old.gravityX(), old.gravityY(), old.drag(), new Span(min, max), old.spin(), null));
    }

    /** A copy whose particles turn by so many radians a second. */
    public ParticleEffect withSpin(float min, float max) {
        Motion old = spec.motion();
        return with(new Motion(old.gravityX(), old.gravityY(), old.drag(), old.rotation(), new Span(min, max), null));
    }

    /**
     * A copy whose particles point the way that they move, in place of a rotation and spin. Each is made longer by the
     * distance that it covers in these seconds, which may be 0.
     */
    public ParticleEffect withStreak(float seconds) {
        Motion old = spec.motion();
        return with(new Motion(old.gravityX(), old.gravityY(), old.drag(), old.rotation(), old.spin(), seconds));
    }

    /** A copy whose particles are so many units wide. A picture keeps its proportions. */
    public ParticleEffect withSize(float min, float max) {
        Drawing old = spec.drawing();
        return withPlace(new Span(min, max), old.following(), old.layer(), old.blend());
    }

    /** A copy whose particles' size is multiplied by up to 16 factors, spread evenly from birth to death. */
    public ParticleEffect withScales(float... overLife) {
        List<Float> scales =
                IntStream.range(0, overLife.length).mapToObj(i -> overLife[i]).toList();
        return with(new Aging(scales, spec.aging().colors(), spec.aging().tints()));
    }

    /** A copy whose particles fade through these colours, which are spread evenly from birth to death. */
    public ParticleEffect withColors(int... overLife) {
        return with(
                new Aging(spec.aging().scales(), listOf(overLife), spec.aging().tints()));
    }

    /** A copy in which each particle picks one of up to 64 tints, by which its colours are multiplied. */
    public ParticleEffect withRandomTints(int... tints) {
        return with(new Aging(spec.aging().scales(), spec.aging().colors(), listOf(tints)));
    }

    /** A copy that shows this region of its atlas. */
    public ParticleEffect withRegion(String name) {
        Picture old = spec.picture();
        return with(new Picture(old.form(), image().withRegion(name), old.sheet(), old.frames(), old.random()));
    }

    /** A copy whose image is a grid of frames. */
    public ParticleEffect withSheet(int columns, int rows) {
        return withSheet(columns, rows, 0, 0);
    }

    /** The same for a grid with a margin at each edge of the image and spacing between its frames, both in pixels. */
    public ParticleEffect withSheet(int columns, int rows, int margin, int spacing) {
        ViewChecks.sheet(columns, rows, margin, spacing);
        Picture old = spec.picture();
        Sheet sheet = new Sheet(columns, rows, margin, spacing);
        return with(new Picture(old.form(), image(), sheet, old.frames(), old.random()));
    }

    /** A copy whose particles show these frames in turn over their lives, or with none given, all frames. */
    public ParticleEffect withFrames(int... overLife) {
        return with(new Picture(Form.IMAGE, image(), spec.picture().sheet(), listOf(overLife), false));
    }

    /** A copy in which each particle picks one of these frames and keeps it, or with none given, any frame. */
    public ParticleEffect withRandomFrames(int... frames) {
        return with(new Picture(Form.IMAGE, image(), spec.picture().sheet(), listOf(frames), true));
    }

    /** A copy whose particles move, turn and scale with their emitter, and do not stay behind in the world. */
    public ParticleEffect following() {
        Drawing old = spec.drawing();
        return withPlace(old.size(), true, old.layer(), old.blend());
    }

    /** A copy in one of the configured layers. */
    public ParticleEffect withLayer(String name) {
        Drawing old = spec.drawing();
        return withPlace(old.size(), old.following(), LayerName.of(name), old.blend());
    }

    /** A copy that mixes with what is behind it in another way. */
    public ParticleEffect withBlend(Blend mode) {
        Drawing old = spec.drawing();
        return withPlace(old.size(), old.following(), old.layer(), mode);
    }

    /** A copy whose particles are all sorted as if they were this far from their emitter, in world units. */
    public ParticleEffect withSortOffset(float x, float y) {
        Drawing old = spec.drawing();
        return with(new Drawing(old.size(), old.following(), old.layer(), old.blend(), x, y));
    }

    @Override
    public Set<String> assetPaths() {
        Image image = spec.picture().image();
        return image == null ? Set.of() : Set.of(image.path());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof ParticleEffect that && spec.equals(that.spec));
    }

    @Override
    public int hashCode() {
        return spec.hashCode();
    }

    @Override
    public String toString() {
        Image image = spec.picture().image();
        Emission emission = spec.emission();
        return "ParticleEffect[" + (image == null ? spec.picture().form() : image) + ", rate=" + emission.rate()
                + ", bursts=" + emission.bursts().stream().map(Volley::count).toList() + "]";
    }

    /** Catches the forgotten setting that would otherwise leave the screen empty. */
    void requireParticles() {
        if (spec.emission().rate() == 0 && spec.emission().bursts().isEmpty()) {
            throw new IllegalArgumentException(this + " has no particles; give it a rate or a burst,"
                    + " and use an emitter's withEmitting or withIntensity to turn it off");
        }
    }

    private Image image() {
        Image image = spec.picture().image();
        if (image == null) {
            throw new IllegalArgumentException(
                    this + " has no image, and so no regions or frames; begin with ParticleEffect.of(path)");
        }
        return image;
    }

    private static List<Integer> listOf(int[] values) {
        return Arrays.stream(values).boxed().toList();
    }

    private ParticleEffect withArea(AreaKind kind, float first, float second) {
        return with(new Area(kind, first, second, spec.area().x(), spec.area().y()));
    }

    private ParticleEffect withPlace(@Nullable Span size, boolean following, LayerName layer, Blend blend) {
        Drawing old = spec.drawing();
        return with(new Drawing(size, following, layer, blend, old.sortOffsetX(), old.sortOffsetY()));
    }

    /** A copy in which the part of this class is replaced. */
    private ParticleEffect with(Record part) {
        return new ParticleEffect(new ParticleSpec(
                part instanceof Emission emission ? emission : spec.emission(),
                part instanceof Area area ? area : spec.area(),
                part instanceof Launch launch ? launch : spec.launch(),
                part instanceof Motion motion ? motion : spec.motion(),
                part instanceof Aging aging ? aging : spec.aging(),
                part instanceof Picture picture ? picture : spec.picture(),
                part instanceof Drawing drawing ? drawing : spec.drawing()));
    }

    /** Saves and checksums know an effect by its settings. */
    static final class SpecCodec implements Codec<ParticleEffect, ParticleSpec> {
        @Override
        public Class<ParticleSpec> storedType() {
            return ParticleSpec.class;
        }

        @Override
        public ParticleSpec encode(ParticleEffect effect) {
            return effect.spec;
        }

        @Override
        public ParticleEffect decode(ParticleSpec stored) {
            return new ParticleEffect(stored);
        }
    }
}
