package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class StepInputTest extends Rig {
    private static final StepInput BUSY = StepInput.builder(HERO)
            .tap("jump")
            .press("jump")
            .axis("turn", -2)
            .vector("move", 0.5f, 1)
            .build();

    record Moves(StepInput mine) {}

    @Test
    void itIsAValueThatTellsWhatItsBuilderWasTold() {
        assertThat(List.of(BUSY.justPressed("jump"), BUSY.held("jump"), BUSY.justReleased("jump")))
                .containsOnly(true);
        assertThat(BUSY.presses("jump")).isEqualTo(2);
        assertThat(BUSY.axis("turn")).isEqualTo(-2);
        assertThat(BUSY.vector("move", new Vector2f())).isEqualTo(new Vector2f(0.5f, 1));
        StepInput still = StepInput.builder(HERO)
                .hold("jump")
                .axis("turn", -2)
                .axis("gas", -0f)
                .vector("move", 0.5f, 1)
                .build();
        assertThat(BUSY.withoutEdges())
                .isEqualTo(still)
                .hasSameHashCodeAs(still)
                .isNotEqualTo(BUSY);
        assertThat(StepInput.builder(HERO).tap("jump").build().withoutEdges()).isEqualTo(StepInput.idle(HERO));
        assertThatThrownBy(() -> StepInput.builder(HERO).axis("turn", Float.NaN))
                .hasMessageContaining("\"turn\" is NaN");
        assertThatThrownBy(() -> BUSY.held("fly")).hasMessageContaining("[gas, jump, move, turn, zoom]");
    }

    @Test
    void twoStepsAsOneKeepTheEdgesOfBothAndTheLaterHoldsAndAxes() {
        StepInput idle = StepInput.idle(HERO);
        StepInput press = StepInput.builder(HERO).press("jump").axis("gas", 1).build();
        StepInput release = StepInput.builder(HERO).release("jump").build();
        StepInput tap = StepInput.builder(HERO).tap("jump").build();
        assertThat(press.followedBy(release)).isEqualTo(tap);
        assertThat(tap.followedBy(idle).followedBy(idle)).isEqualTo(tap);
        assertThat(tap.followedBy(press))
                .isEqualTo(StepInput.builder(HERO)
                        .tap("jump")
                        .press("jump")
                        .axis("gas", 1)
                        .build());
        assertThat(idle.followedBy(BUSY)).isEqualTo(BUSY);
        assertThat(idle).isEqualTo(StepInput.idle(HERO));

        StepInput many = tap;
        for (int i = 0; i < 20; i++) {
            many = many.followedBy(tap);
        }
        assertThat(many.presses("jump")).isEqualTo(15);
        assertThat(many.withoutEdges()).isEqualTo(idle);
        assertThatThrownBy(() -> tap.followedBy(StepInput.idle(DOORS))).hasMessageContainingAll("interact", "jump");
    }

    @Test
    void aButtonTakesOneByteAndAnAxisFourInTheOrderOfTheirNames() {
        ByteBuffer buffer = ByteBuffer.allocate(BUSY.byteCount()).order(ByteOrder.LITTLE_ENDIAN);
        BUSY.writeTo(buffer);
        assertThat(buffer.array())
                .asHexString()
                .isEqualTo("00000000" + "32" + "3F0000003F800000" + "C0000000" + "00000000");
        Bindings peers = Bindings.named("peer")
                .vector("move")
                .axis("zoom")
                .axis("gas")
                .axis("turn")
                .button("jump", Key.J);
        assertThat(StepInput.readFrom(peers, buffer.flip())).isEqualTo(BUSY);
        assertThat(buffer.remaining()).isZero();
    }

    @Test
    void badBytesAreRefusedAndLeaveTheBufferAsItWas() {
        assertThatThrownBy(() -> StepInput.readFrom(HERO, ByteBuffer.allocate(20)))
                .hasMessageContaining("takes 21 bytes, but the buffer has 20");
        assertThatThrownBy(() -> BUSY.writeTo(ByteBuffer.allocate(3))).hasMessageContaining("takes 21 bytes");
        ByteBuffer buffer = ByteBuffer.allocate(21).put(4, (byte) 0x80);
        assertThatThrownBy(() -> StepInput.readFrom(HERO, buffer)).hasMessageContaining("\"jump\" is 128");
        assertThatThrownBy(
                        () -> StepInput.readFrom(HERO, buffer.put(4, (byte) 0).putFloat(9, Float.NaN)))
                .hasMessageContaining("\"move\" is NaN");
        assertThat(buffer.position()).isZero();
    }

    @Test
    void itCountsInChecksumsAndCanBeSaved() {
        world.setResource(new Moves(StepInput.idle(HERO)));
        long idle = world.checksum();
        world.setResource(new Moves(BUSY));
        assertThat(world.checksum()).isNotEqualTo(idle);

        SaveFormat format = SaveFormat.builder()
                .include(InputTypes.SAVED)
                .type("moves", Moves.class)
                .build();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.save(world, out);
        World loaded = new World();
        format.load(loaded, new ByteArrayInputStream(out.toByteArray()));
        assertThat(loaded.resource(Moves.class)).isEqualTo(new Moves(BUSY));
    }

    /** The sum includes the class names of the stored forms, so to move or rename one of those changes it. */
    @Test
    void theChecksumOfInputsValuesStaysTheSame() {
        World plain = new World();
        plain.setResource(
                StepInput.builder(HERO).press("jump").axis("turn", 0.5f).build());
        plain.setResource(HERO);
        plain.setResource(InputSources.of(input.mouse()));
        assertThat(plain.checksum()).isEqualTo(3444144367707429631L);
    }

    @Test
    void aServerNeedsNoLwjgl() throws IOException, InterruptedException {
        String separator = System.getProperty("path.separator");
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(separator))
                .filter(entry -> !entry.contains("lwjgl"))
                .collect(Collectors.joining(separator));
        Process server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath,
                        Server.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(server.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .endsWith("jumped true, LWJGL false");
        assertThat(server.waitFor()).isZero();
    }

    static final class Server {
        public static void main(String[] args) {
            Rig rig = new Rig();
            long hero = rig.world.spawn(InputReceiver.of(HERO));
            rig.input.drive(
                    hero, StepInput.readFrom(HERO, ByteBuffer.allocate(21).put(4, (byte) 1)));
            rig.world.step();
            System.out.print("jumped " + rig.input.justPressed(hero, "jump") + ", LWJGL "
                    + (ClassLoader.getSystemResource("org/lwjgl/glfw/GLFW.class") != null));
        }
    }
}
