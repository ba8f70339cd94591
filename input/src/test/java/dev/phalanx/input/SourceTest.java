package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SourceTest extends Rig {
    private static final SaveFormat FORMAT =
            SaveFormat.builder().include(InputTypes.SAVED).build();

    @Test
    void eachSourceIsAPinnedEntity() {
        assertThat(world.size()).isEqualTo(7);
        assertThat(input.gamepadSlots()).isEqualTo(4);
        assertSourcesAreRight(world, input);
        assertThatThrownBy(() -> world.destroy(input.entity(input.mouse()))).hasMessageContaining("pinned");
        assertThatThrownBy(() -> input.gamepad(4)).hasMessageContaining("has 4 gamepad slots");
        assertThatThrownBy(() -> input.gamepad(-1)).hasMessageContaining("-1");
        assertThat(Input.install(new World(), 16).gamepad(15).slot()).isEqualTo(15);
        assertThatThrownBy(() -> Input.install(new World(), 17)).hasMessageContaining("0 to 16");
        assertThatThrownBy(() -> Input.install(world)).hasMessageContaining("has an input already");
        assertThat(world.resource(Input.class)).isSameAs(input);
    }

    @Test
    void pluggingFillsTheLowestFreeSlotSendsAnEventAndChangesNoChecksum() {
        List<Object> events = inbox(Phase.UPDATE, Object.class);
        long checksum = world.checksum();
        assertThat(List.of(plug(), plug(), plug(), plug()))
                .extracting(InputSource::slot)
                .containsExactly(0, 1, 2, 3);
        assertThat(feed.plug()).isNull();
        frameWithNoStep();
        events.clear();
        feed.unplug(input.gamepad(2));
        feed.unplug(input.gamepad(1));
        feed.unplug(input.gamepad(1));
        plug();
        frameWithNoStep();
        assertThat(events)
                .containsExactly(
                        new GamepadUnplugged(input.gamepad(2)),
                        new GamepadUnplugged(input.gamepad(1)),
                        new GamepadPlugged(input.gamepad(1)));
        assertThat(List.of(input.isPlugged(input.gamepad(1)), input.isPlugged(input.gamepad(2))))
                .containsExactly(true, false);
        assertThat(world.checksum()).isEqualTo(checksum);
    }

    @Test
    void onlyThePlayerOfAnUnpluggedPadSeesAReleaseAndRepluggingPressesNothing() {
        long one = world.spawn(InputReceiver.of(HERO).withSources(plug()));
        long two = world.spawn(InputReceiver.of(HERO).withSources(plug()));
        List<String> steps = log(Phase.FIXED, () -> read(one, "jump") + "/" + read(two, "jump"));
        List<String> frames = log(Phase.UPDATE, () -> read(one, "jump") + "/" + read(two, "jump"));
        feed.axis(input.gamepad(1), PadAxis.LEFT_X, 1);
        play(() -> feed.press(input.gamepad(0), PadButton.A), () -> feed.press(input.gamepad(1), PadButton.A));
        assertMove(one, 0, 0);
        assertMove(two, 1, 0);
        play(() -> feed.unplug(input.gamepad(1)));
        assertMove(two, 0, 0);
        play(Rig::nothing, this::plug, () -> feed.tap(Key.SPACE));
        assertMove(two, 0, 0);
        assertThat(frames).isEqualTo(steps).containsExactly("PH/", "H/PH", "H/R", "H/", "H/", "H/");
    }

    @Test
    void theFeedExplainsMisuse() {
        assertThatThrownBy(() -> feed.press(PadButton.A)).hasMessageContaining("gamepad 0 is not plugged in");
        assertThatThrownBy(() -> feed.press(input.mouse(), Key.A)).hasMessage("the mouse is no keyboard");
        assertThatThrownBy(() -> feed.unplug(input.keyboard())).hasMessage("the keyboard is no gamepad");
        assertThatThrownBy(() -> feed.moveTo(Float.NaN, 0)).hasMessageContaining("x is NaN");
        assertThatThrownBy(() -> feed.scroll(Float.MAX_VALUE)).hasMessageContaining("within a billion");
        assertThatThrownBy(() -> feed.type(-1)).hasMessageContaining("no Unicode code point");
    }

    @Test
    void receiversAreOutsideChecksums() {
        Rig peer = new Rig();
        world.spawn(InputReceiver.of(HERO).withSources(input.keyboard()));
        peer.world.spawn(InputReceiver.defaults().withEnabled(false));
        assertThat(peer.world.checksum()).isEqualTo(world.checksum());
    }

    @Test
    void sourcesSurviveAClearAndARestoreAndGoOnWorking() {
        long hero = world.spawn(InputReceiver.of(HERO));
        Snapshot before = world.snapshot();
        play(() -> input.capture(hero), world::clear);
        assertSourcesAreRight(world, input);
        world.restore(before);
        assertSourcesAreRight(world, input);
        long other = world.spawn(InputReceiver.of(HERO));
        play(() -> feed.press(Key.SPACE));
        assertThat(List.of(read(hero, "jump"), read(other, "jump"))).containsExactly("PH", "PH");
    }

    @Test
    void aReceiversSourcesAreSavedByKindAndSlotWhateverTheirIds() {
        InputReceiver saved = InputReceiver.of(
                        HERO.button("save", Chord.of(Key.CONTROL, Key.S)).axis("pitch", MouseAxis.Y.scale(-0.1f)))
                .withSources(input.gamepad(1), input.mouse())
                .withActivationDistance(50)
                .withAutoCapture(true)
                .withPriority(3);
        world.spawn(saved);
        World other = new World();
        Scene.install(other);
        Input otherInput = Input.install(other, 2);
        FORMAT.load(other, new ByteArrayInputStream(bytesOf(world)));

        assertSourcesAreRight(other, otherInput);
        long hero = other.query(Aspect.all(InputReceiver.class)).first();
        assertThat(other.get(hero, InputReceiver.class)).isEqualTo(saved);
        otherInput.feed().plug();
        otherInput.feed().press(Objects.requireNonNull(otherInput.feed().plug()), PadButton.A);
        other.step();
        assertThat(otherInput.justPressed(hero, "jump")).isTrue();
    }

    @Test
    void aLoadKeepsTheChecksumAndAMergeAddsNoSources() {
        world.spawn(InputReceiver.defaults());
        Rig other = new Rig();
        FORMAT.load(other.world, new ByteArrayInputStream(bytesOf(world)));
        assertThat(other.world.checksum()).isEqualTo(world.checksum());
        FORMAT.merge(other.world, new ByteArrayInputStream(bytesOf(world)));
        assertSourcesAreRight(other.world, other.input);
    }

    @Test
    void aCaptureDriveOrTriggerDoesNotPassToTheNextEntityWithItsId() {
        Rig level = new Rig();
        IntStream.range(0, 2).forEach(i -> level.world.spawn(InputReceiver.of(HERO)));
        Snapshot empty = world.snapshot();
        for (Runnable replace : List.<Runnable>of(
                () -> {
                    world.restore(empty);
                    IntStream.range(0, 2).forEach(i -> world.spawn(InputReceiver.of(HERO)));
                },
                () -> FORMAT.load(world, new ByteArrayInputStream(bytesOf(level.world))))) {
            world.restore(empty);
            long menu = world.spawn(InputReceiver.of(HERO));
            long bot = world.spawn(InputReceiver.of(HERO));
            input.capture(menu);
            play(() -> input.drive(bot, StepInput.builder(HERO).press("jump").build()));
            input.trigger(menu, "jump");
            replace.run();
            feed.tap(Key.SPACE);
            world.step();
            assertThat(List.of(read(menu, "jump"), read(bot, "jump"))).containsOnly("PHR");
        }
    }

    @Test
    void aSurvivorsCaptureLastsThroughARestoreAndALocalOnesThroughALoad() {
        long hero = world.spawn(InputReceiver.of(HERO));
        long menu = world.spawn(InputReceiver.of(HERO));
        long console = world.spawnLocal(InputReceiver.of(HERO));
        List<String> frames =
                log(Phase.UPDATE, () -> read(hero, "jump") + "/" + read(menu, "jump") + "/" + read(console, "jump"));
        input.capture(menu);
        world.restore(world.snapshot());
        play(() -> feed.tap(Key.SPACE));
        input.capture(console);
        FORMAT.load(world, new ByteArrayInputStream(bytesOf(world)));
        play(() -> feed.tap(Key.SPACE));
        assertThat(frames).containsExactly("/PHR/", "//PHR");
    }

    private static byte[] bytesOf(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FORMAT.save(world, out);
        return out.toByteArray();
    }

    private static void assertSourcesAreRight(World world, Input input) {
        List<InputSource> sources = Stream.concat(
                        Stream.of(input.keyboard(), input.mouse(), input.virtualGamepad()),
                        IntStream.range(0, input.gamepadSlots()).mapToObj(input::gamepad))
                .toList();
        assertThat(world.query(Aspect.all(InputSource.class)).count()).isEqualTo(sources.size());
        assertThat(sources).allSatisfy(source -> {
            assertThat(world.get(input.entity(source), InputSource.class)).isEqualTo(source);
            assertThat(world.extensions().isPinned(input.entity(source))).isTrue();
        });
    }
}
