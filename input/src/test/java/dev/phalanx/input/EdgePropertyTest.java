package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.spatial.Transform;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Any events, edits and frame lengths: each frame and each step shows exactly the edges since the one before. */
class EdgePropertyTest {
    private static final List<List<Control>> BOUND =
            List.of(List.of(Key.SPACE), List.of(Key.SPACE, Key.E, PadButton.A), List.of(MouseButton.LEFT, PadButton.A));

    @Property(tries = 300, seed = "1")
    void everyPressAndReleaseShowsOnceInStepsAndOnceInFramesAndNothingSticks(@ForAll long seed) {
        new Run(seed).play();
    }

    private static final class Run extends Rig {
        final EdgeModel model = new EdgeModel();
        final Random random;
        final List<InputSource> sources = List.of(input.keyboard(), input.mouse(), plug(), plug());

        Run(long seed) {
            random = new Random(seed);
            world.addSystem(
                    Phase.INPUT, context -> delta -> model.takeIn(world.time().speed() == 0));
            world.addSystem(Phase.FIXED, context -> delta -> {
                model.takeIn(world.time().speed() == 0);
                compare(true);
            });
            world.addSystem(Phase.UPDATE, context -> delta -> compare(false));
            IntStream.range(0, 4).forEach(i -> spawn());
        }

        void play() {
            for (int frame = 0; frame < 80; frame++) {
                for (int left = random.nextInt(5); left > 0; left--) {
                    if (random.nextInt(4) == 0) {
                        editWorld();
                    } else {
                        feedEvent();
                    }
                }
                if (random.nextInt(8) == 0) {
                    world.step();
                } else {
                    world.update(random.nextFloat(random.nextBoolean() ? 0.05f : 0.35f));
                }
            }
            world.time().setSpeed(1);
            loseFocus();
            play(Rig::nothing, Rig::nothing);
            assertThat(model.players.keySet()).allMatch(id -> read(id, "act").isEmpty());
        }

        void compare(boolean inStep) {
            model.players.forEach((id, player) ->
                    assertThat(read(id, "act")).as(inStep ? "step" : "frame").isEqualTo(player.show(inStep)));
        }

        void feedEvent() {
            InputSource source = any(sources);
            Control control = switch (source.kind()) {
                case KEYBOARD -> random.nextBoolean() ? Key.SPACE : Key.E;
                case MOUSE -> MouseButton.LEFT;
                default -> PadButton.A;
            };
            EdgeModel.Press press = new EdgeModel.Press(source, control);
            int choice = random.nextInt(20);
            if (choice < 10) {
                feed.press(source, control);
                model.waiting.add(paused -> model.press(press, paused));
            } else if (choice < 18) {
                feed.release(source, control);
                model.waiting.add(paused -> model.release(press::equals));
            } else if (source.kind() == InputSource.Kind.GAMEPAD) {
                feed.unplug(source);
                plug();
                model.waiting.add(paused -> model.release(each -> each.source().equals(source)));
            } else {
                loseFocus();
            }
        }

        void loseFocus() {
            feed.focus(false);
            feed.focus(true);
            model.waiting.add(paused -> model.release(each -> true));
        }

        void editWorld() {
            long id = any(List.copyOf(model.players.keySet()));
            EdgeModel.Player player = model.players.get(id);
            switch (random.nextInt(10)) {
                case 0, 1 -> spawn();
                case 2 -> {
                    world.destroy(id);
                    model.players.remove(id);
                    spawn();
                }
                case 3, 4, 5 -> {
                    player.settings = settings(player.settings.bindings());
                    world.set(id, player.settings);
                }
                case 6 -> {
                    input.capture(id);
                    model.captures.remove(id);
                    model.captures.add(id);
                }
                case 7, 8 -> {
                    long captor = model.captures.isEmpty() ? id : any(model.captures);
                    input.releaseCapture(captor);
                    model.captures.remove(captor);
                }
                default -> world.time().setSpeed(random.nextInt(3));
            }
        }

        void spawn() {
            List<Control> bound = any(BOUND);
            InputReceiver settings = settings(Bindings.named("set").button("act", bound.toArray(Control[]::new)));
            int distance = random.nextInt(4);
            model.players.put(
                    world.spawn(settings, Transform.at(distance, 0)), new EdgeModel.Player(settings, bound, distance));
        }

        InputReceiver settings(Bindings bindings) {
            return random.nextBoolean()
                    ? InputReceiver.of(bindings)
                    : new InputReceiver(
                            bindings,
                            random.nextBoolean() ? InputSources.ALL : InputSources.of(any(sources), any(sources)),
                            random.nextBoolean() ? Float.POSITIVE_INFINITY : 2,
                            random.nextInt(3) == 0,
                            random.nextInt(2),
                            random.nextInt(4) != 0);
        }

        <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
