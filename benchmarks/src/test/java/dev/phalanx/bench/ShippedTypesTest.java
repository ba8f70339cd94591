package dev.phalanx.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.input.Axis;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Chord;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.InputTypes;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadStick;
import dev.phalanx.input.Stick;
import dev.phalanx.render.view.AnimationFinished;
import dev.phalanx.render.view.BitmapText;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.Bounds;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.Hidden;
import dev.phalanx.render.view.Interpolation;
import dev.phalanx.render.view.Layout;
import dev.phalanx.render.view.Mesh;
import dev.phalanx.render.view.ParticleEffect;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.render.view.Shader;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.render.view.TextAlign;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.Anchor;
import dev.phalanx.spatial.SpatialTypes;
import dev.phalanx.spatial.Transform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every component that the library ships can be saved. It lives here because this module sees all the others. */
class ShippedTypesTest {
    private static final SaveFormat FORMAT = SaveFormat.builder()
            .include(SpatialTypes.SAVED)
            .include(InputTypes.SAVED)
            .include(RenderTypes.SAVED)
            .build();

    /** The public records that are neither components nor events. */
    private static final Set<Class<?>> SETTINGS = Set.of(Layout.class, Bounds.class);

    private static final Bindings BINDINGS = Bindings.named("hero")
            .button("jump", Key.SPACE, MouseButton.LEFT)
            .button("unbound")
            .button("save", Chord.of(Key.CONTROL, Key.S), PadAxis.LEFT_Y.scale(-1))
            .axis("zoom", MouseAxis.WHEEL, Axis.keys(Key.Q, MouseButton.BACK))
            .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D), PadStick.LEFT);

    private static final List<Object> EXAMPLES = List.of(
            new Transform(1, 2, 3, 4, 5),
            new Anchor(0.5f, 1),
            Sprite.of("ships/größe.png").withLayer("sky").withSheet(2, 3).withBlend(Blend.ADD),
            Shape.circle(3).withHairline(0x102030FF).withLayer("ground"),
            BitmapText.of("Größe\n1")
                    .withFont("fonts/a.fnt")
                    .withAlign(TextAlign.RIGHT)
                    .withWrap(40),
            SpriteAnimation.of(new int[] {4, 2}, 0.25f).pingPong(),
            new AnimationFinished(Entity.NONE, "run"),
            new Hidden(),
            Camera.of(2),
            Interpolation.extrapolate(),
            Mesh.of("flag.png", Shader.of("wave.frag", "wave.vert")).withUniform("uWind", 0.1f, -2),
            new InputSource(InputSource.Kind.GAMEPAD, 2),
            InputReceiver.of(BINDINGS)
                    .withSources(
                            new InputSource(InputSource.Kind.MOUSE, 0), new InputSource(InputSource.Kind.GAMEPAD, 1))
                    .withActivationDistance(2)
                    .withAutoCapture(true)
                    .withPriority(3));

    /** They came later, and have a file of their own. */
    private static final List<Object> PARTICLES = List.of(
            ParticleEmitter.of(ParticleEffect.of("fx.json")
                            .withRegion("smoke")
                            .withSheet(2, 3, 1, 4)
                            .withRandomFrames(5, 1)
                            .withRate(30)
                            .withDuration(2)
                            .withBurst(7, 0.5f)
                            .withRepeat(3)
                            .prewarmed()
                            .withSpawnRing(1, 2)
                            .withSpawnOffset(3, 4)
                            .withLife(0.5f, 2)
                            .withSpeed(-1, 9)
                            .withDirection(1, 0.25f)
                            .outward()
                            .withInheritedVelocity(0.5f)
                            .withGravity(5, 6)
                            .withDrag(7)
                            .withRotation(1, 2)
                            .withSpin(-3, 4)
                            .withStreak(0.125f)
                            .withScales(1, 0)
                            .withColors(0x10203040, -1)
                            .withRandomTints(1, 2)
                            .following()
                            .withLayer("sky")
                            .withBlend(Blend.ADD)
                            .withSortOffset(8, 9))
                    .withIntensity(2)
                    .restarted(),
            ParticleEffect.glows().withBurst(3).at(1, 2).withRotation(3));

    private static final List<Object> ALL =
            Stream.concat(EXAMPLES.stream(), PARTICLES.stream()).toList();

    @Test
    void everyPublicRecordIsRegisteredOrTransient() {
        List<Class<?>> records = new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages(
                                "dev.phalanx.spatial",
                                "dev.phalanx.scene",
                                "dev.phalanx.widget",
                                "dev.phalanx.input",
                                "dev.phalanx.render.view")
                        .stream()
                        .filter(type -> type.isRecord() && type.isTopLevelClass())
                        .filter(type -> !type.getPackageName().contains(".internal."))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> Modifier.isPublic(type.getModifiers()) && !SETTINGS.contains(type))
                        .filter(type ->
                                !new World().extensions().data().typeRules().isTransient(type))
                        .toList();

        assertThat(FORMAT.types().values()).containsExactlyInAnyOrderElementsOf(records);
        assertThat(ALL).<Class<?>>map(Object::getClass).containsExactlyInAnyOrderElementsOf(records);
    }

    @Test
    void eachComesBackEqual() {
        World world = new World();
        long entity = world.spawn(ALL.toArray());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FORMAT.save(world, out);
        World loaded = new World();
        FORMAT.load(loaded, new ByteArrayInputStream(out.toByteArray()));

        assertThat(ALL)
                .allSatisfy(example ->
                        assertThat(loaded.get(entity, example.getClass())).isEqualTo(example));
        assertThat(loaded.checksum()).isEqualTo(world.checksum());
    }

    /** A change here is a change of players' files, and needs an alias or a migration. */
    @Test
    void theirFilesOfFormat1StillLoad() throws IOException {
        assertHolds("shipped-types-1.save", EXAMPLES);
        assertHolds("particle-types-1.save", PARTICLES);
    }

    private void assertHolds(String file, List<Object> examples) throws IOException {
        World world = new World();
        try (InputStream in = getClass().getResourceAsStream(file)) {
            FORMAT.load(world, in);
        }
        long entity = world.query(Aspect.all()).first();

        assertThat(examples)
                .allSatisfy(example ->
                        assertThat(world.get(entity, example.getClass())).isEqualTo(example));
    }

    @Test
    void checksumsKnowImagesAndLayersByNameAndLeaveOutCamerasAndReceivers() {
        long plain = checksumOf(Sprite.of("a.png"));

        assertThat(checksumOf(Sprite.of("a.png"), Camera.of(3), InputReceiver.of(BINDINGS)))
                .isEqualTo(plain);
        assertThat(checksumOf(Sprite.of("b.png"))).isNotEqualTo(plain);
        assertThat(checksumOf(Sprite.of("a.png").withLayer("sky"))).isNotEqualTo(plain);
        assertThat(checksumOf(Sprite.of("a.png").withRegion("star"))).isNotEqualTo(plain);
    }

    private static long checksumOf(Object... components) {
        World world = new World();
        world.spawn(components);
        return world.checksum();
    }
}
