package dev.phalanx.samples.village;

import dev.phalanx.ecs.Phase;
import dev.phalanx.engine.Engine;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadButton;
import dev.phalanx.samples.common.DemoPad;
import dev.phalanx.samples.village.Quest.State;
import dev.phalanx.scene.GameObject;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Plays with a gamepad. It does not peek at the secrets: it asks for the clues, and tries each tree that fits. */
final class Demo {
    /** How the demo selects whom it calls to. */
    enum Calls {
        BY_MOUSE,
        BY_GAMEPAD
    }

    private static final float READING = 1.2f;

    private final Engine engine;
    private final Village village;
    private final Calls calls;
    private final InputFeed feed;
    private final DemoPad pad;
    /** The speakers that it has called to and the trees that it has been behind. */
    private final Set<Object> tried = new HashSet<>();

    private Object goal = "";
    private Deque<Vector2f> route = new ArrayDeque<>();
    private State lastState = State.TITLE;
    private float rest = 0.8f;

    private Demo(Engine engine, Village village, Calls calls) {
        this.engine = engine;
        this.village = village;
        this.calls = calls;
        feed = engine.input().feed();
        pad = new DemoPad(engine.input());
    }

    static void play(Engine engine, Village village, Calls calls) {
        Demo demo = new Demo(engine, village, calls);
        engine.world().addExclusiveSystem(Phase.RENDER, demo::update);
    }

    private void update(float delta) {
        Quest quest = village.quest();
        GameObject hero = engine.scene().findByName(Hero.NAME);
        pad.steer(0, 0);
        if (quest.state() != lastState) {
            lastState = quest.state();
            rest = quest.isPlaying() ? READING / 2 : 4;
            tried.clear();
        }
        rest -= delta;
        if (rest > 0 || hero == null) {
            return;
        }
        if (quest.isPlaying()) {
            pursue(quest, hero);
        } else {
            press(PadButton.A);
        }
    }

    private void pursue(Quest quest, GameObject hero) {
        Optional<GameObject> speaker = engine.scene().findAllByTag(Selection.SPEAKER).stream()
                .filter(each -> !tried.contains(each))
                .min(Comparator.comparingDouble(each -> each.position().x));
        switch (quest.task()) {
            case FIND_KEY -> speaker.ifPresentOrElse(each -> callTo(each, hero), () -> lookBehindTrees(quest, hero));
            case OPEN_DOOR -> use("Bram's door", hero);
            case FIND_CLAPPER -> {
                if (isIndoors()) {
                    speaker.ifPresentOrElse(
                            cat -> callTo(cat, hero),
                            () -> use(quest.notes().get(0).replace("in the ", ""), hero));
                }
            }
            case RING_BELL -> use(isIndoors() ? "door" : "bell", hero);
        }
    }

    private void callTo(GameObject speaker, GameObject hero) {
        Vector2f at = engine.renderer().worldToVirtual(speaker.position().sub(0, 6));
        GameObject ring = engine.scene().findByName("ring");
        if (ring != null && speaker.equals(ring.parent())) {
            tried.add(speaker);
            rest = READING;
        } else if (Math.abs(at.x - Village.WIDTH / 2f) > 130 || Math.abs(at.y - Village.HEIGHT / 2f) > 95) {
            walk(hero, speaker, speaker.position());
        } else if (calls == Calls.BY_GAMEPAD) {
            press(PadButton.X);
        } else {
            engine.renderer().virtualToWindow(at);
            feed.moveTo(at.x, at.y);
            feed.tap(MouseButton.LEFT);
            feed.leave();
            rest = 0.6f;
        }
    }

    private void lookBehindTrees(Quest quest, GameObject hero) {
        Tree tree = goal instanceof Tree chosen && !tried.contains(chosen)
                ? chosen
                : quest.trees.stream()
                        .filter(each -> !tried.contains(each) && each.clues().containsAll(quest.notes()))
                        .min(Comparator.comparingDouble(each -> each.foot().distance(hero.position())))
                        .orElse(null);
        if (isPrompted("key")) {
            press(PadButton.A);
        } else if (tree == null) {
            tried.clear();
        } else if (!walk(hero, tree, tree.behind())) {
            tried.add(tree);
        }
    }

    private void use(String name, GameObject hero) {
        GameObject thing = engine.scene().findByName(name);
        if (isPrompted(name)) {
            press(PadButton.A);
        } else if (thing != null) {
            walk(hero, thing, thing.position().add(0, 8));
        }
    }

    /** Steers towards a place, and tells whether there is still a way to go. */
    private boolean walk(GameObject hero, Object newGoal, Vector2fc place) {
        if (!newGoal.equals(goal) || route.isEmpty()) {
            goal = newGoal;
            route = Route.find(isIndoors() ? Indoors.MAP : Outdoors.MAP, hero.position(), place);
        }
        while (!route.isEmpty() && route.element().distance(hero.position()) < 7) {
            route.remove();
        }
        if (!route.isEmpty()) {
            Vector2f way = new Vector2f(route.element()).sub(hero.position()).normalize();
            pad.steer(way.x, way.y);
        }
        return !route.isEmpty();
    }

    private boolean isPrompted(String name) {
        GameObject near = engine.scene().findById(engine.input().autoCaptor(pad.source(), PadButton.A));
        return near != null && name.equals(near.name());
    }

    private boolean isIndoors() {
        return engine.scene().findByName("fireplace") != null;
    }

    private void press(PadButton button) {
        pad.tap(button);
        rest = 0.6f;
    }
}
