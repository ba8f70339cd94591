package dev.phalanx.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Classes in the shapes that Kotlin and ProGuard give them. {@code .ci/tools} runs the real tools. */
class OtherToolsTest {
    record Lift(float speed, float load) {}

    record Rider(long lift) {
        Rider(@EntityId long lift) {
            this.lift = lift;
        }
    }

    static final class Ticket {
        Ticket(@EntityId long holder) {}
    }

    private final World world = new World();

    @Test
    void aReferenceThatIsWrappedInAMethodNamesItsField() {
        long lift = world.spawn(new Lift(1, 2));
        Mapper<Lift> lifts = world.mapper(Lift.class);

        assertThat(lifts.floatField(OtherToolsTest::load).get(lift)).isEqualTo(2);
        assertThatThrownBy(() -> lifts.floatField(OtherToolsTest::speed)).hasMessageContaining("no accessor");
        assertThatThrownBy(() -> lifts.floatField(OtherToolsTest::other)).hasMessageContaining("no accessor");
    }

    @Test
    void aMarkOnTheConstructorsParameterMakesALink() {
        long placeholder = world.commands().spawn(new Lift(1, 2));
        world.commands().spawn(new Rider(placeholder));
        world.update(0);

        Rider rider = world.get(world.query(Aspect.all(Rider.class)).first(), Rider.class);
        assertThat(world.get(rider.lift(), Lift.class)).isEqualTo(new Lift(1, 2));
    }

    @Test
    void aMarkInAClassThatIsNoRecordIsRefused() {
        assertThatThrownBy(() -> world.spawn(new Ticket(1)))
                .hasMessageContainingAll("Ticket", "@EntityId", "@JvmRecord");
    }

    static Stream<Consumer<ClassNode>> losses() {
        return Stream.of(
                type -> type.methods.removeIf(method -> method.name.equals("load")),
                type -> type.methods.removeIf(method -> method.name.equals("<init>")),
                type -> {
                    type.recordComponents = null;
                    type.access &= ~Opcodes.ACC_RECORD;
                });
    }

    @ParameterizedTest
    @MethodSource("losses")
    void aStrippedRecordIsRefusedWithTheNameOfTheRules(Consumer<ClassNode> loss) throws IOException {
        Class<?> stripped = copyOfLift(loss);

        assertThatThrownBy(() -> world.mapper(stripped))
                .hasMessageContainingAll("$Lift has lost", "META-INF/proguard", "phalanx-ecs.pro");
        assertThat(World.class.getResource("/META-INF/proguard/phalanx-ecs.pro"))
                .isNotNull();
    }

    private static Class<?> copyOfLift(Consumer<ClassNode> change) throws IOException {
        ClassNode type = new ClassNode();
        try (InputStream in = Lift.class.getResourceAsStream("OtherToolsTest$Lift.class")) {
            new ClassReader(in).accept(type, 0);
        }
        change.accept(type);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        byte[] bytes = writer.toByteArray();
        return new ClassLoader(Lift.class.getClassLoader()) {
            final Class<?> copy = defineClass(null, bytes, 0, bytes.length);
        }.copy;
    }

    private static float load(Lift lift) {
        check(lift, "lift");
        return lift.load();
    }

    private static float speed(Lift lift) {
        return lift.speed() * 2;
    }

    private static float other(Lift lift) {
        return lift.speed();
    }

    private static void check(Object value, String name) {
        Objects.requireNonNull(value, name);
    }
}
