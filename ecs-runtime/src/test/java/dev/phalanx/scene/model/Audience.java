package dev.phalanx.scene.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Phase;
import dev.phalanx.scene.BehaviourAdded;
import dev.phalanx.scene.BehaviourDetached;
import dev.phalanx.scene.BehaviourRemoved;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.ObjectAdded;
import dev.phalanx.scene.ObjectRemoved;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.TagAdded;
import dev.phalanx.scene.TagRemoved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Knows the scene only from the built-in messages, and compares that with the truth after each turn. */
final class Audience {
    private final Scene scene;
    private final Set<GameObject> shown = new HashSet<>();
    private final Set<GameObject> tagged = new HashSet<>();
    private final Set<GameObject> buried = new HashSet<>();
    private final List<String> faults = new ArrayList<>();

    /** By owner and behaviour: the calls that have a message, and the messages. */
    private final Map<List<Object>, String> calls = new HashMap<>();

    private final Map<List<Object>, String> messages = new HashMap<>();
    private Set<GameObject> known = Set.of();

    Audience(Scene scene) {
        this.scene = scene;
        scene.world().addSystem(Phase.RENDER, context -> {
            context.inbox(Object.class);
            return delta -> {};
        });
        scene.world().extensions().events().tap(this::hear);
    }

    /** Comes before the role takes the call. */
    void expect(Role role, String call) {
        if (call.equals("attach")
                || call.equals("remove")
                || (call.equals("detach") && role.stage == Role.Stage.AWAKE)) {
            calls.merge(List.of(role.owner, role.actor), call.substring(0, 1), String::concat);
        }
    }

    void begin(List<GameObject> living) {
        known = new HashSet<>(living);
        Stream.of(shown, tagged, buried, faults).forEach(all -> all.clear());
        shown.addAll(scene.query(Aspect.all()));
        living.stream().filter(object -> object.hasTag(Play.TAG)).forEach(tagged::add);
        calls.clear();
        messages.clear();
    }

    List<String> faults(List<GameObject> living) {
        require(shown.equals(new HashSet<>(scene.query(Aspect.all()))), "wrong objects");
        living.forEach(object -> require(tagged.contains(object) == object.hasTag(Play.TAG), "tag of " + object));
        known.forEach(object -> require(object.isAlive() != buried.contains(object), "death of " + object));
        require(calls.keySet().containsAll(messages.keySet()), "messages with no call");
        calls.forEach((key, made) -> {
            GameObject owner = (GameObject) key.get(0);
            String told = messages.getOrDefault(key, "");
            // The dead send only their removals, and what came and went may send nothing.
            boolean right = owner.isAlive()
                    ? told.equals(made)
                    : told.replaceAll("[ad]", "").equals(made.replaceAll("[ad]", ""))
                            || (told.isEmpty() && !known.contains(owner) && !buried.contains(owner));
            require(right, key + " had " + made + " but told " + told);
        });
        return faults;
    }

    private void hear(Object event) {
        if (event instanceof ObjectAdded added) {
            require(shown.add(added.object()), "doubled " + event);
        } else if (event instanceof ObjectRemoved removed) {
            require(shown.remove(removed.object()) || !removed.object().isAlive(), "doubled " + event);
            require(!removed.destroyed() || (!removed.object().isAlive() && buried.add(removed.object())), "" + event);
        } else if (event instanceof TagAdded added) {
            require(tagged.add(added.object()), "doubled " + event);
        } else if (event instanceof TagRemoved removed) {
            require(tagged.remove(removed.object()), "doubled " + event);
        } else if (event instanceof BehaviourAdded added) {
            messages.merge(List.of(added.object(), added.behaviour()), "a", String::concat);
        } else if (event instanceof BehaviourDetached detached) {
            messages.merge(List.of(detached.object(), detached.behaviour()), "d", String::concat);
        } else if (event instanceof BehaviourRemoved removed) {
            messages.merge(List.of(removed.object(), removed.behaviour()), "r", String::concat);
        }
    }

    private void require(boolean right, String fault) {
        if (!right) {
            faults.add(fault);
        }
    }
}
