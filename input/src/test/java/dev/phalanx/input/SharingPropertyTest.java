package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector2f;

/**
 * Receivers that are alike share their state, and those with a reach never do. With a reach that covers everything, the
 * two must read the same, through chords, axes, consumption, rebinding and all the rest.
 */
class SharingPropertyTest {
    private static final List<String> BUTTONS = List.of("jump", "use");
    private static final List<Binding> SPARE = List.of(
            Key.SPACE,
            Key.W,
            Chord.of(Key.W, Key.E),
            PadAxis.LEFT_TRIGGER,
            PadStick.LEFT,
            MouseAxis.WHEEL,
            Axis.keys(Key.A, Key.D));

    @Property(tries = 150, seed = "2")
    void sharedAndSeparateReceiversReadAlikeAndComeToRest(@ForAll long seed) {
        assertThat(new Run(seed, Float.POSITIVE_INFINITY).play()).isEqualTo(new Run(seed, 1e9f).play());
    }

    private static final class Run {
        final Arcade game = new Arcade(Arcade.PLAYER, true);
        final World world = game.world;
        final Input input = game.input;
        final List<Long> players = new ArrayList<>();
        final List<String> log = new ArrayList<>();
        final Random random;
        final InputReceiver usual;

        Run(long seed, float reach) {
            random = new Random(seed);
            usual = InputReceiver.of(Arcade.PLAYER).withActivationDistance(reach);
            IntStream.range(0, 3).forEach(i -> players.add(world.spawn(usual)));
            for (Phase phase : List.of(Phase.INPUT, Phase.FIXED, Phase.UPDATE)) {
                world.addSystem(phase, context -> {
                    context.world();
                    return delta -> {
                        if (random.nextInt(6) == 0) {
                            log.add("consumed " + input.consume(any(players), any(BUTTONS)));
                        }
                        log.add(phase + " "
                                + players.stream().map(this::describe).toList());
                    };
                });
            }
        }

        List<String> play() {
            for (int frame = 0; frame < 60; frame++) {
                for (int left = random.nextInt(4); left > 0; left--) {
                    game.fidget(random);
                }
                edit();
                world.update(random.nextFloat(0.035f));
            }
            world.time().setSpeed(1);
            input.feed().focus(false);
            IntStream.range(0, 2).forEach(i -> world.update(1 / 60f));
            assertThat(players)
                    .allSatisfy(player -> assertThat(input.sample(player)).isEqualTo(StepInput.idle(Arcade.PLAYER)));
            return log;
        }

        void edit() {
            long player = any(players);
            switch (random.nextInt(24)) {
                case 0, 1, 2 -> players.add(world.spawn(usual));
                case 3 -> world.set(player, usual.withEnabled(false));
                case 4, 5 -> world.set(player, usual);
                case 6 -> world.set(player, usual.withBindings(Arcade.LEFT_HANDED));
                case 7 -> world.detach(player);
                case 8, 9 -> world.attach(player);
                case 10 -> input.capture(player);
                case 11, 12 -> players.forEach(input::releaseCapture);
                case 13 -> input.rebind(Arcade.PLAYER, any(BUTTONS), any(SPARE), any(SPARE));
                case 14 -> input.trigger(player, any(BUTTONS));
                case 15 -> world.time().setSpeed(random.nextInt(3));
                case 16 ->
                    input.drive(
                            player,
                            StepInput.builder(Arcade.PLAYER).press("use").build());
                case 17 -> players.forEach(input::undrive);
                default -> {}
            }
        }

        String describe(long player) {
            Vector2f move = input.vector(player, "move", new Vector2f());
            assertThat(move.length()).isLessThan(1.00001f);
            return BUTTONS.stream()
                            .map(button -> input.presses(player, button)
                                    + (input.held(player, button) ? "H" : "")
                                    + (input.justReleased(player, button) ? "R" : ""))
                            .toList()
                    + " " + move.x + " " + move.y + " " + input.axis(player, "zoom");
        }

        <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
