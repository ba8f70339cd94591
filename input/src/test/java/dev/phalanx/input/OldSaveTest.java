package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

/** A save from an earlier version of the game gets the actions of the present one. */
class OldSaveTest {
    private final World world = new World();
    private final Input input = Input.install(world);

    @Test
    void aSetThatTheWorldHasSeenAppliesAtOnce() {
        Bindings first = Bindings.named("seen hero").button("fire", Key.SPACE).button("turn", Key.T);
        byte[] file = savedWith(first);
        world.spawn(InputReceiver.of(Bindings.named("seen hero")
                .button("fire", Key.F)
                .button("dash", Key.X)
                .axis("turn", PadAxis.LEFT_X)));
        world.clear();

        long hero = load(file);
        input.feed().tap(Key.X);
        input.feed().tap(Key.SPACE);
        world.step();

        assertThat(input.justPressed(hero, "dash")).isTrue();
        assertThat(input.justPressed(hero, "fire")).isTrue();
        assertThat(input.axis(hero, "turn")).isZero();
    }

    @Test
    void aSetThatTheGameHasOnlyBuiltAppliesOnceItIsAskedFor() {
        Bindings first = Bindings.named("built hero").button("fire", Key.SPACE);
        byte[] file = savedWith(first);
        Bindings second = first.button("dash", Key.X);

        long hero = load(file);
        assertThat(input.justPressed(hero, "dash")).isFalse();
        input.feed().tap(Key.X);
        world.step();

        assertThat(input.justPressed(hero, "dash")).isTrue();
        assertThat(world.get(hero, InputReceiver.class).bindings()).isEqualTo(second);
        assertThatThrownBy(() -> input.held(hero, "dahs")).hasMessageContaining("no action \"dahs\"");
    }

    @Test
    void aVariantThatIsStillInUseLoadsAsItWas() {
        Bindings walking = Bindings.named("variant hero").button("fire", Key.SPACE);
        world.spawn(InputReceiver.of(walking));
        world.spawn(InputReceiver.of(walking.button("fly", Key.F)));

        assertThat(world.get(load(savedWith(walking)), InputReceiver.class).bindings())
                .isEqualTo(walking);
    }

    private static byte[] savedWith(Bindings bindings) {
        World old = new World();
        Input.install(old);
        old.setName(old.spawn(InputReceiver.of(bindings)), "hero");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InputTypes.SAVED.save(old, out);
        return out.toByteArray();
    }

    private long load(byte[] file) {
        InputTypes.SAVED.load(world, new ByteArrayInputStream(file));
        return world.findByName("hero");
    }
}
