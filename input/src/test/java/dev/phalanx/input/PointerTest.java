package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Output;
import dev.phalanx.widget.Widget;
import dev.phalanx.widget.Widgets;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class PointerTest extends Rig {
    private final long box = world.spawn();
    private final List<String> picks = new ArrayList<>();

    /** The box covers 100 world units from here. Virtual units are half the window's, and the camera is 1,000 on. */
    private float boxX = 1000;

    PointerTest() {
        input.setPointerSpace(new PointerSpace() {
            @Override
            public void toVirtual(Vector2f position) {
                position.mul(0.5f);
            }

            @Override
            public void toWorld(Vector2f position) {
                position.add(1000, 0);
            }

            @Override
            public long pick(float worldX, float worldY) {
                picks.add(worldX + " " + worldY);
                return worldX >= boxX && worldX < boxX + 100 ? box : Entity.NONE;
            }
        });
    }

    @Test
    void eventsComeInOrderWithTheirTargetAndCoordinatesWhoeverCaptures() {
        List<Object> frames = inbox(Phase.UPDATE, Object.class);
        List<Object> steps = inbox(Phase.FIXED, Object.class);
        input.capture(world.spawn(InputReceiver.of(DOORS)));
        feed.moveTo(20, 40);
        feed.press(Key.A);
        feed.type("ä😀");
        feed.press(Key.A);
        feed.tap(MouseButton.RIGHT);
        feed.scroll(0.5f, -1);
        frameWithNoStep();
        world.update(0.3f);
        PointerEvent.Position at = new PointerEvent.Position(20, 40, 10, 20, 1010, 20);
        assertThat(frames)
                .isEqualTo(steps)
                .containsExactly(
                        new PointerOver(box, at),
                        new PointerMove(box, at, 0, 0, false),
                        new KeyTyped(Key.A, false),
                        new TextTyped('ä'),
                        new TextTyped(0x1F600),
                        new KeyTyped(Key.A, true),
                        new PointerDown(box, at, MouseButton.RIGHT),
                        new PointerUp(box, at, MouseButton.RIGHT, false),
                        new PointerTap(box, at, MouseButton.RIGHT),
                        new Wheel(box, at, 0.5f, -1));
        PointerEvent event = (PointerEvent) frames.get(0);
        Pointer now = input.pointer();
        assertThat(List.of(now.windowX(), now.windowY(), now.virtualX(), now.virtualY(), now.worldX(), now.worldY()))
                .containsExactly(20f, 40f, 10f, 20f, 1010f, 20f)
                .containsExactly(
                        event.windowX(),
                        event.windowY(),
                        event.virtualX(),
                        event.virtualY(),
                        event.worldX(),
                        event.worldY());
        assertThat(now.target()).isEqualTo(box);
    }

    @Test
    void theDefaultSpaceMapsOneToOneAndPicksNothing() {
        Rig plain = new Rig();
        List<PointerTap> taps = plain.inbox(Phase.UPDATE, PointerTap.class);
        plain.feed.moveTo(3, 4);
        plain.play(() -> plain.feed.tap(MouseButton.LEFT));
        assertThat(taps)
                .containsExactly(
                        new PointerTap(Entity.NONE, new PointerEvent.Position(3, 4, 3, 4, 3, 4), MouseButton.LEFT));
    }

    @Test
    void aTypeIsMadeOnlyWhileItHasAnInboxOrASubscriber() {
        List<Object> made = new ArrayList<>();
        world.extensions().events().tap(event -> {
            if (event.getClass().getPackage().equals(Input.class.getPackage())) {
                made.add(event.getClass());
            }
        });
        Runnable everything = () -> {
            feed.moveTo(500, 0);
            feed.tap(MouseButton.LEFT);
            feed.moveTo(0, 0);
            feed.scroll(1);
            feed.tap(Key.A);
            feed.type("a");
            feed.unplug(plug());
        };
        play(everything);
        assertThat(made).isEmpty();

        inbox(Phase.RENDER, Wheel.class);
        List<Object> heard = new ArrayList<>();
        Behaviour subscriber = new Behaviour() {
            @Override
            protected void onInit() {
                subscribe(TextTyped.class, message -> heard.add(message.payload()));
            }
        };
        Scene.install(world).stage().addBehaviourAndRun(subscriber);
        play(everything, subscriber::finish, everything);
        assertThat(made).containsExactly(Wheel.class, TextTyped.class, Wheel.class);
        assertThat(heard).containsExactly(new TextTyped('a'));
    }

    @Test
    void aWidgetsSubscriptionCountsToo() {
        List<Object> heard = new ArrayList<>();
        Widgets.install(Scene.install(world)).mount(new Tapped(heard), "props");
        feed.moveTo(10, 0);
        play(Rig::nothing, () -> feed.tap(MouseButton.LEFT), Rig::nothing);
        assertThat(heard).singleElement().isInstanceOf(PointerTap.class);
    }

    private static final class Tapped extends Widget<String, Integer> {
        private final List<Object> heard;

        Tapped(List<Object> heard) {
            super(0);
            this.heard = heard;
        }

        @Override
        protected void onMount() {
            subscribe(PointerTap.class);
        }

        @Override
        protected void onEvent(Object event) {
            heard.add(event);
        }

        @Override
        protected void render(float delta, String props, Output out) {}
    }

    @Test
    void dragsAndTheUpGoToTheTargetOfTheDown() {
        List<String> events = events();
        feed.moveTo(10, 0);
        play(() -> feed.press(MouseButton.LEFT), () -> feed.moveTo(500, 0));
        assertThat(input.pointer().target()).isEqualTo(Entity.NONE);
        play(() -> feed.release(MouseButton.LEFT), () -> feed.moveTo(501, 0));
        assertThat(events)
                .containsExactly("Over box", "Move box", "Down box", "Out box", "drag box", "Up box", "Move nothing");
    }

    @Test
    void aTapAllowsEightWindowUnitsEvenIfThePointerComesBackWithinAFrame() {
        List<PointerTap> taps = inbox(Phase.UPDATE, PointerTap.class);
        for (float stray : new float[] {8, 8.1f}) {
            feed.moveTo(50, 50);
            feed.press(MouseButton.LEFT);
            feed.moveTo(50, 50 + stray);
            feed.moveTo(50, 51);
            play(() -> feed.release(MouseButton.LEFT));
            assertThat(taps).hasSize(1);
        }
    }

    @Test
    void anUpOverAnotherTargetIsNoTap() {
        List<String> events = events();
        feed.moveTo(198, 0);
        feed.press(MouseButton.LEFT);
        feed.moveTo(201, 0);
        play(() -> feed.release(MouseButton.LEFT));
        assertThat(events).endsWith("Out box", "drag box", "Up box");
    }

    @Test
    void aForcedReleaseIsCancelledAndNoTap() {
        List<String> events = events();
        feed.moveTo(10, 0);
        play(() -> feed.press(MouseButton.LEFT), () -> feed.focus(false), () -> feed.release(MouseButton.LEFT));
        assertThat(events).endsWith("Down box", "cancel box");
    }

    @Test
    void overAndOutFireWhenTheSceneMovesUnderAStillPointerOrThePointerLeaves() {
        List<String> events = events();
        tick();
        assertThat(picks).as("a pointer that has never been anywhere").isEmpty();
        play(() -> feed.moveTo(10, 0), () -> boxX = 2000, Rig::nothing, () -> boxX = 1000, feed::leave);
        assertThat(events).containsExactly("Over box", "Move box", "Out box", "Over box", "Out box");
    }

    @Test
    void anIdleFramePicksOnceHoweverManyStepsItHasAndSoDoesABareStep() {
        play(() -> feed.moveTo(10, 0));
        picks.clear();
        world.update(0.5f);
        world.step();
        assertThat(picks).containsExactly("1005.0 0.0", "1005.0 0.0");
    }

    @Test
    void unreadEventsAreInNoChecksumOrSave() {
        Rig quiet = new Rig();
        quiet.world.spawn();
        world.addSystem(Phase.FIXED, context -> {
                    context.inbox(PointerEvent.class);
                    return delta -> {};
                })
                .setEnabled(false);
        quiet.tick();
        play(() -> feed.moveTo(1, 1));
        SaveFormat.builder().include(InputTypes.SAVED).build().save(world, new ByteArrayOutputStream());
        assertThat(world.checksum()).isEqualTo(quiet.world.checksum());
    }

    private List<String> events() {
        List<String> events = new ArrayList<>();
        world.addSystem(Phase.UPDATE, context -> {
            Inbox<PointerEvent> inbox = context.inbox(PointerEvent.class);
            return delta -> inbox.forEach(event -> {
                String name = event instanceof PointerMove move && move.dragging()
                        ? "drag"
                        : event instanceof PointerUp up && up.cancelled()
                                ? "cancel"
                                : event.getClass().getSimpleName().replace("Pointer", "");
                events.add(name + (event.target() == box ? " box" : " nothing"));
            });
        });
        return events;
    }
}
