package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Phase;
import dev.phalanx.spatial.Transform;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class RoutingTest extends Rig {
    private final long avatar = world.spawn(Transform.at(0, 0));

    RoutingTest() {
        input.setAvatar(input.keyboard(), avatar);
    }

    @Test
    void readingNeverConsumes() {
        long one = world.spawn(InputReceiver.of(DOORS));
        long two = world.spawn(InputReceiver.of(DOORS));
        play(() -> feed.press(Key.E));
        assertThat(interact(one, one, two, one)).containsOnly("PH");
    }

    @Test
    void ofTwoDoorsInReachOnlyTheNearerOpens() {
        long far = door(1.5f, 0);
        long near = door(0, 1);
        long plain = world.spawn(InputReceiver.of(DOORS));
        play(() -> feed.tap(Key.E));
        assertThat(interact(far, near, plain)).containsExactly("", "PHR", "");
    }

    @Test
    void priorityComesBeforeDistanceAndTheLowestIdLast() {
        long first = door(1, 0);
        long twin = door(-1, 0);
        long far = door(2, 0);
        play(() -> feed.tap(Key.E));
        assertThat(interact(first, twin, far)).containsExactly("PHR", "", "");
        edit(far, receiver -> receiver.withPriority(1));
        play(() -> feed.tap(Key.E));
        assertThat(interact(first, twin, far)).containsExactly("", "", "PHR");
    }

    @Test
    void withNoAutoCaptureInReachEveryoneInReachGetsIt() {
        long beyond = door(2.01f, 0);
        long plain = world.spawn(InputReceiver.of(DOORS));
        long lever = world.spawn(Transform.at(0, 2), InputReceiver.of(DOORS).withActivationDistance(2));
        play(() -> feed.press(Key.E));
        assertThat(interact(beyond, plain, lever)).containsExactly("", "PH", "PH");
    }

    @Test
    void theWinnerKeepsItsPressWhereverItGoesAndOtherControlsAreNotAffected() {
        long near = door(1, 0);
        long far = door(10, 0);
        long hero = world.spawn(InputReceiver.of(HERO));
        feed.press(Key.SPACE);
        play(() -> feed.press(Key.E));
        assertThat(read(hero, "jump")).isEqualTo("PH");
        assertThat(input.axis(hero, "turn")).as("the door has E").isZero();
        play(() -> world.set(avatar, Transform.at(10, 0)));
        assertThat(interact(near, far)).containsExactly("H", "");
        play(() -> feed.release(Key.E));
        assertThat(interact(near, far)).containsExactly("R", "");
        play(() -> feed.press(Key.E));
        assertThat(interact(near, far)).containsExactly("", "PH");
    }

    @Test
    void whenTheWinnerIsGoneAxesFollowItsControlAndNoButtonDoes() {
        long door = door(1, 0);
        long plain = world.spawn(InputReceiver.of(DOORS));
        long hero = world.spawn(InputReceiver.of(HERO));
        play(() -> feed.press(Key.E), () -> world.destroy(door));
        assertThat(interact(plain)).containsExactly("");
        assertThat(input.axis(hero, "turn")).isEqualTo(1);
    }

    @Test
    void aPressIsRoutedWhenItIsTakenInAndNotWhenAStepReadsIt() {
        long door = door(1, 0);
        feed.tap(Key.E);
        frameWithNoStep();
        play(() -> world.set(avatar, Transform.at(50, 0)));
        assertThat(interact(door)).containsExactly("PHR");
    }

    @Test
    void distancesAreBetweenWorldPositions() {
        long house = world.spawn(Transform.at(100, 0));
        long door = door(1, 0);
        world.setParent(door, house);
        play(() -> feed.tap(Key.E));
        assertThat(interact(door)).containsExactly("");
        world.setParent(avatar, house);
        play(() -> feed.tap(Key.E));
        assertThat(interact(door)).containsExactly("PHR");
    }

    @Test
    void aSourceWithNoAvatarIsAtThePointerAsOfItsPress() {
        long left = door(10, 10);
        long right = door(50, 10);
        input.setPointerSpace(new PointerSpace() {
            @Override
            public void toWorld(Vector2f position) {
                position.mul(10);
            }
        });
        feed.moveTo(5, 1);
        feed.tap(MouseButton.LEFT);
        play(() -> feed.moveTo(1, 1));
        assertThat(interact(left, right)).containsExactly("", "PHR");
        input.setAvatar(input.keyboard(), Entity.NONE);
        play(() -> feed.tap(Key.E));
        assertThat(interact(left, right)).containsExactly("PHR", "");
    }

    @Test
    void oneAvatarServesAllSourcesAndPadsThatComeLater() {
        long atPointer = door(0, 0);
        long atHero = door(50, 1);
        input.setAvatar(world.spawn(Transform.at(50, 0)));
        plug();
        InputSource secondPad = plug();
        for (Runnable tap : List.<Runnable>of(
                () -> feed.tap(Key.E), () -> feed.tap(MouseButton.LEFT), () -> feed.tap(secondPad, PadButton.A))) {
            play(tap);
            assertThat(interact(atPointer, atHero)).containsExactly("", "PHR");
        }
    }

    @Test
    void theAutoCaptorIsWhoThenGetsThePress() {
        Random random = new Random(7);
        long[] doors = LongStream.range(0, 12)
                .map(i -> door(random.nextFloat(12), random.nextFloat(12)))
                .toArray();
        Set<Long> seen = new HashSet<>();
        for (int round = 0; round < 300; round++) {
            edit(
                    doors[random.nextInt(doors.length)],
                    door -> door.withPriority(random.nextInt(2)).withEnabled(random.nextInt(4) > 0));
            tick();
            world.set(avatar, Transform.at(random.nextFloat(12), random.nextFloat(12)));
            long foretold = input.autoCaptor(input.keyboard(), Key.E);
            seen.add(foretold);
            play(() -> feed.tap(Key.E));
            assertThat(Arrays.stream(doors)
                            .filter(door -> input.justPressed(door, "interact"))
                            .findAny()
                            .orElse(Entity.NONE))
                    .as("round %d", round)
                    .isEqualTo(foretold);
        }
        assertThat(seen).contains(Entity.NONE).hasSizeGreaterThan(8);
    }

    @Test
    void theAutoCaptorIsNeverDeadUnboundOrShutOutByACapture() {
        long near = door(1, 0);
        long far = door(2, 0);
        tick();
        assertThat(input.autoCaptor(input.keyboard(), Key.E)).isEqualTo(near);
        assertThat(input.autoCaptor(input.keyboard(), Key.F)).isEqualTo(Entity.NONE);
        world.destroy(near);
        assertThat(input.autoCaptor(input.keyboard(), Key.E)).isEqualTo(far);
        play(() -> input.capture(world.spawn(InputReceiver.of(HERO))));
        assertThat(input.autoCaptor(input.keyboard(), Key.E)).isEqualTo(Entity.NONE);
        assertThat(interact(far)).containsExactly("");
    }

    @Test
    void aDeadAvatarReachesOnlyWhatHasNoLimit() {
        long door = door(0, 0);
        long plain = world.spawn(InputReceiver.of(DOORS));
        world.destroy(avatar);
        play(() -> feed.tap(Key.E));
        assertThat(interact(door, plain)).containsExactly("", "PHR");
        assertThatThrownBy(() -> input.setAvatar(input.mouse(), avatar)).hasMessageContaining("is not alive");
    }

    @Test
    void detachedAndDisabledReceiversGetNothingAndTakeNothing() {
        long detached = door(0, 0);
        long disabled = door(0, 0);
        long far = door(2, 0);
        world.detach(detached);
        edit(disabled, receiver -> receiver.withEnabled(false));
        play(() -> feed.tap(Key.E));
        assertThat(interact(detached, disabled, far)).containsExactly("", "", "PHR");
    }

    @Test
    void aMenuStopsTheHeroAndTheEscapeThatClosesItDoesNotPause() {
        long hero = world.spawn(InputReceiver.of(HERO.button("pause", Key.ESCAPE)));
        long menu = world.spawn(InputReceiver.of(Bindings.named("menu").button("close", Key.ESCAPE)));
        system(Phase.UPDATE, () -> {
            if (input.justPressed(menu, "close")) {
                input.releaseCapture(menu);
            }
        });
        List<String> steps = log(Phase.FIXED, () -> read(hero, "pause") + move(hero).y);
        play(() -> feed.press(Key.W), () -> input.capture(menu), () -> feed.press(Key.ESCAPE), Rig::nothing);
        assertThat(read(Key.ESCAPE)).as("raw state is never routed").isEqualTo("H");
        play(Rig::nothing, () -> feed.release(Key.ESCAPE), () -> feed.press(Key.ESCAPE));
        assertThat(steps).containsExactly("-1.0", "0.0", "0.0", "-1.0", "-1.0", "-1.0", "PH-1.0");
    }

    @Test
    void theNewestCaptureWinsUntilItIsReleasedGoneOrDisabled() {
        long plain = door(0, 0);
        long[] menus = LongStream.range(0, 4)
                .map(i -> world.spawn(InputReceiver.of(DOORS)))
                .toArray();
        Arrays.stream(menus).forEach(input::capture);
        Supplier<List<String>> tap = () -> {
            play(() -> feed.tap(Key.E));
            return interact(plain, menus[0], menus[1], menus[2]);
        };
        assertThat(tap.get()).containsOnly("");
        assertThat(interact(menus[3])).containsExactly("PHR");
        world.destroy(menus[3]);
        assertThat(tap.get()).containsExactly("", "", "", "PHR");
        edit(menus[2], receiver -> receiver.withEnabled(false));
        assertThat(tap.get()).containsExactly("", "", "PHR", "");
        edit(menus[2], receiver -> receiver.withEnabled(true));
        assertThat(input.releaseCapture(menus[1])).isTrue();
        assertThat(tap.get()).containsExactly("", "PHR", "", "");
        world.detach(menus[0]);
        assertThat(tap.get()).containsExactly("PHR", "", "", "");
        assertThat(input.releaseCapture(menus[0])).isFalse();
    }

    @Test
    void aCaptureTakesOnlyItsOwnSourcesAndTheCaptorKeepsItsHold() {
        long all = world.spawn(InputReceiver.of(HERO));
        long menu = world.spawn(InputReceiver.of(HERO).withSources(input.keyboard()));
        play(() -> feed.press(Key.SPACE), () -> input.capture(menu));
        assertThat(List.of(read(all, "jump"), read(menu, "jump"))).containsExactly("R", "H");
        feed.scroll(2);
        play(() -> feed.press(MouseButton.LEFT));
        assertThat(read(all, "jump")).isEqualTo("PH");
        assertThat(input.axis(all, "zoom")).isEqualTo(2);
        edit(menu, receiver -> receiver.withSources(InputSources.ALL));
        play(() -> feed.scroll(2));
        assertThat(List.of(input.axis(all, "zoom"), input.axis(menu, "zoom"))).containsExactly(0f, 2f);
    }

    private long door(float x, float y) {
        return world.spawn(
                Transform.at(x, y),
                InputReceiver.of(DOORS).withAutoCapture(true).withActivationDistance(2));
    }

    private List<String> interact(long... entities) {
        return Arrays.stream(entities)
                .mapToObj(entity -> read(entity, "interact"))
                .toList();
    }
}
