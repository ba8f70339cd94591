package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Template;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the scene tells of edits, and when. */
class BuiltInMessageTest extends SceneFixture {
    private final GameObject ship = object("ship");
    private final GameObject gun = child(ship, "gun");

    @Test
    void eachEditHasItsMessageAndNoChangeHasNone() {
        overhear(Object.class);
        log.clear();
        for (int twice = 0; twice < 2; twice++) {
            ship.addTag("foe");
            ship.setFlag(3);
            ship.setState(2);
            ship.setAttribute(ARMOUR, 1000);
        }
        expect(
                "TagAdded ship foe",
                "FlagChanged ship 3 true",
                "StateChanged ship 0 2",
                "AttributeAdded ship armour 1000");

        ship.setAttribute(ARMOUR, 2);
        for (int twice = 0; twice < 2; twice++) {
            ship.removeTag("foe");
            ship.clearFlag(3);
            ship.removeAttribute(ARMOUR);
            ship.attach();
        }
        expect(
                "AttributeChanged ship armour 1000 2",
                "TagRemoved ship foe",
                "FlagChanged ship 3 false",
                "AttributeRemoved ship armour 2");
    }

    @Test
    void theObjectIsTheSourceAndThereIsNoSender() {
        List<Message<TagAdded>> got = new ArrayList<>();
        handle(TagAdded.class, got::add);

        ship.addTag("foe");

        assertThat(got).singleElement().satisfies(message -> {
            assertThat(message.source()).isEqualTo(message.payload().object()).isEqualTo(ship);
            assertThat(message.sender()).isNull();
        });
    }

    @Test
    void allOfThemAreTransient() {
        assertThat(List.of(
                        ObjectAdded.class,
                        ObjectRemoved.class,
                        BehaviourAdded.class,
                        BehaviourDetached.class,
                        BehaviourRemoved.class,
                        AttributeAdded.class,
                        AttributeRemoved.class,
                        AttributeChanged.class,
                        StateChanged.class,
                        FlagChanged.class,
                        TagAdded.class,
                        TagRemoved.class,
                        SceneCleared.class,
                        SceneRestored.class))
                .allMatch(world.extensions().data().typeRules()::isTransient);
    }

    @Test
    void eachObjectOfASubtreeIsToldButNotWhatWasHiddenAlready() {
        GameObject spare = child(ship, "spare");
        child(gun, "sight");
        spare.detach();
        overhear(ObjectAdded.class, ObjectRemoved.class);

        ship.detach();
        expect("ObjectRemoved ship false", "ObjectRemoved gun false", "ObjectRemoved sight false");
        gun.detach();
        gun.attach();
        expect();
        ship.attach();
        expect("ObjectAdded ship", "ObjectAdded gun", "ObjectAdded sight");

        spare.addChild(gun);
        expect("ObjectRemoved gun false", "ObjectRemoved sight false");
        ship.destroy();
        expect(
                "ObjectRemoved ship true",
                "ObjectRemoved spare true",
                "ObjectRemoved gun true",
                "ObjectRemoved sight true");
    }

    @Test
    void theyGoOutWhenTheEditIsWhole() {
        gun.set(new Health(1));
        world.onRemove(Health.class, (entity, health) -> log.add("hook"));
        handle(ObjectRemoved.class, message -> log.add(words(message.payload()) + ", left " + world.size()));
        overhear(BehaviourRemoved.class);
        running(gun, "a");

        ship.destroy();

        expect(
                "a.finish",
                "a.detach",
                "a.remove",
                "hook",
                "ObjectRemoved ship true, left 1",
                "BehaviourRemoved gun a",
                "ObjectRemoved gun true, left 1");
    }

    @Test
    void bulkEditsAndTemplatesTellOfEachEntityWhenAllAreDone() {
        Query counted = world.query(Aspect.all(Health.class));
        Template squad = Template.of(new Health(1)).withTag("foe").withChild(Template.of(new Health(2)));
        handle(ObjectAdded.class, message -> log.add("+" + counted.count()));
        handle(ObjectRemoved.class, message -> log.add("-" + counted.count()));
        overhear(TagAdded.class);

        world.spawnMany(Template.of(new Health(1)), 3);
        expect("+3", "+3", "+3");
        world.spawn(squad);
        expect("+5", "+5");
        counted.destroyAll();
        expect("-0", "-0", "-0", "-0", "-0");
    }

    @Test
    void aSubscriberThatComesInTheMiddleOfARunOfSpawnsOrDeathsMissesNone() {
        Template plain = Template.of(new Health(1));
        long[] ids = LongStream.range(0, 200).map(i -> world.spawn(plain)).toArray();
        Arrays.stream(ids, 0, 100).forEach(world::destroy);
        overhear(ObjectAdded.class, ObjectRemoved.class);

        world.destroy(ids[100]);
        world.spawn(plain);

        expect("ObjectRemoved ? true", "ObjectAdded ?");
    }

    @Test
    void theyWaitForTheOutermostLoopButCallbacksDoNot() {
        overhear(TagAdded.class, BehaviourDetached.class, AttributeAdded.class);
        running(gun, "a");
        Query once = world.query(Aspect.all().state(1));
        ship.setState(1);

        once.forEach(outer -> {
            once.forEach(inner -> ship.addTag("foe"));
            gun.detach();
            ship.setAttribute(ARMOUR, 1);
            log.add("loop ends");
        });

        expect("a.detach", "loop ends", "TagAdded ship foe", "BehaviourDetached gun a", "AttributeAdded ship armour 1");
    }

    @Test
    void inALoopTheDeadSendOnlyTheirRemovalsAndWhatCameAndWentNothing() {
        running(gun, "a");
        overhear(Object.class);
        log.clear();

        inALoop(() -> {
            gun.addTag("hot");
            gun.setAttribute(ARMOUR, 1);
            GameObject shot = object("shot");
            shot.addBehaviourAndRun(new Probe("s"));
            shot.addTag("hot");
            shot.destroy();
            gun.destroy();
            log.clear();
        });

        expect("BehaviourRemoved gun a", "ObjectRemoved gun true");
    }

    @ParameterizedTest
    @ValueSource(classes = {ObjectRemoved.class, BehaviourRemoved.class, TagAdded.class})
    void whatCameAndWentSendsNothingToOneWhoHearsOfNoSpawn(Class<?> type) {
        overhear(type);

        inALoop(() -> {
            GameObject shot = object("shot");
            running(shot, "s");
            shot.addTag("hot");
            shot.destroy();
            log.clear();
        });

        expect();
    }

    @Test
    void aLoopThatFailsStillTells() {
        overhear(TagAdded.class);

        assertThatThrownBy(() -> inALoop(() -> {
                    ship.addTag("foe");
                    throw new ArithmeticException();
                }))
                .isInstanceOf(ArithmeticException.class);

        expect("TagAdded ship foe");
    }

    @Test
    void aHandlersEditIsToldAtOnceButNeverBeforeOlderNewsOfItsObject() {
        GameObject other = object("other");
        handle(StateChanged.class, message -> {
            log.add(words(message.payload()));
            if (message.payload().object().equals(ship)) {
                other.setState(5);
                gun.setState(2);
                log.add("handled");
            }
        });

        inALoop(() -> {
            ship.setState(1);
            gun.setState(1);
        });

        expect(
                "StateChanged ship 0 1",
                "StateChanged other 0 5",
                "handled",
                "StateChanged gun 0 1",
                "StateChanged gun 1 2");
    }

    @Test
    void aFailedHandlerLosesNoOtherMessageOfTheEdit() {
        running(scene.stage(), new Probe("a").hearing(ObjectRemoved.class).failingIn("got"));

        assertThatThrownBy(ship::destroy).hasMessageContaining("handler of ObjectRemoved");

        expect("a.got ObjectRemoved ship true", "a.got ObjectRemoved gun true");
    }

    @Test
    void anInboxAloneIsAnAudienceForAsLongAsItIsOpen() {
        ship.addTag("unheard");
        List<String> first = inbox(Phase.RENDER, TagAdded.class);
        ship.addTag("heard");
        update();
        assertThat(first).containsExactly("TagAdded ship heard");

        List<Object> sent = new ArrayList<>();
        world.extensions().events().tap(sent::add);
        world.schedule().systems(Phase.RENDER).get(0).remove();
        handle(Object.class, message -> {}).finish();
        sent.clear();
        ship.addTag("unheard again");
        running(object("new"), "a").owner().destroy();
        assertThat(sent).isEmpty();
    }

    @Test
    @Timeout(20)
    void handlersThatEditForEverAreStoppedAndTheSceneGoesOn() {
        Behaviour restless = handle(FlagChanged.class, message -> {
            ship.invertFlag(1);
            gun.invertFlag(1);
        });
        assertThatThrownBy(() -> ship.setFlag(1)).hasMessageContainingAll("keep causing each other", "FlagChanged");
        assertThatThrownBy(() -> inALoop(() -> {
                    ship.invertFlag(1);
                    gun.invertFlag(1);
                    ship.invertFlag(1);
                }))
                .hasMessageContainingAll("keep causing each other", "FlagChanged");
        restless.finish();

        overhear(TagAdded.class);
        ship.addTag("calm");
        expect("TagAdded ship calm");
    }

    private void inALoop(Runnable body) {
        scene.stage().set(new Ping());
        world.query(Aspect.all(Ping.class)).forEach(row -> body.run());
    }
}
