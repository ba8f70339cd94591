package dev.phalanx.scene.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.GameObjectBuilder;
import dev.phalanx.scene.Message;
import dev.phalanx.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One seeded game. A turn is one deed from outside, with all that callbacks then do. */
final class Play {
    static final String TAG = "marked";

    private static final float FRAME = 0.25f;
    private static final List<String> DEEDS = List.of(
            "spawn", "spawn", "build", "add", "add", "run", "run", "finish", "detach", "attach", "attach", "move",
            "move", "destroy", "send", "tag", "delay", "clear", "fail", "loop", "restore");

    record Cue() {}

    private static final class Planned extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    final Random random;
    final List<String> faults = new ArrayList<>();
    final List<String> story = new ArrayList<>();
    final Set<String> nestings = new HashSet<>();
    final List<Role> updated = new ArrayList<>();

    private final Set<Hazard> hazards;
    private final World world = World.builder().fixedStep(FRAME).build();
    private final Scene scene;
    private final Audience audience;
    private final List<Actor> actors = new ArrayList<>();
    private final List<Role> roles = new ArrayList<>();

    /** The objects, in the order that their subtrees first got a behaviour. */
    private final List<GameObject> seniority = new ArrayList<>();

    private Snapshot snapshot;
    private int budget;
    private int sweeps;
    private boolean swept;
    private boolean restored;

    Play(int seed, Set<Hazard> hazards) {
        random = new Random(seed);
        this.hazards = hazards;
        if (hazards.contains(Hazard.MEDDLING)) {
            world.extensions().addListener(meddler());
        }
        scene = Scene.install(world);
        // With no audience, the scene hears only of the entities that it follows.
        audience = seed % 2 == 0 && !hazards.contains(Hazard.MEDDLING) ? new Audience(scene) : null;
        snapshot = world.snapshot();
    }

    void takeTurn() {
        story.clear();
        swept = false;
        restored = false;
        budget = random.nextInt(12);
        if (audience != null) {
            audience.begin(living());
        }
        try {
            switch (random.nextInt(10)) {
                case 0 -> frame();
                case 1 -> quietFrame();
                default -> act("the open", null);
            }
        } catch (RuntimeException e) {
            requirePlanned(e);
        }
        noteSeniority();
        roles.forEach(role -> check(role.isAtRest(), role + " is " + role.actor.lifecycle()));
        roles.removeIf(role -> !role.isCurrent());
        if (audience != null && !swept) {
            faults.addAll(audience.faults(living()));
        }
        if (random.nextInt(10) == 0) {
            snapshot = world.snapshot();
        }
    }

    void close() {
        budget = 0;
        restored = false;
        world.close();
        roles.forEach(role -> check(!role.isCurrent() && role.isAtRest(), role + " outlasts the world"));
    }

    void check(boolean right, String fault) {
        if (!right) {
            faults.add(fault);
        }
    }

    void called(Role role, String call) {
        story.add(role + ": " + call);
        if (audience != null) {
            audience.expect(role, call);
        }
        check(role.take(call), role + " got " + call);
        role.dismissed |= sweeps > 0 && call.equals("finish");
        check(role.actor.owner().equals(role.owner), role + " has the wrong owner");
        boolean late = role.stage == Role.Stage.OVER || (role.stage == Role.Stage.ENDING && call.equals("detach"));
        check(late || restored || role.owner.isAlive(), role + " cannot read its owner in " + call);
        int attaching = call.equals("attach") ? 1 : 0;
        role.attaching += attaching;
        try {
            improvise(call, role);
        } catch (RuntimeException e) {
            if (call.equals("init") && role.stage == Role.Stage.BEGUN) {
                role.stage = Role.Stage.OVER;
                role.dismissed = true;
            }
            throw e;
        } finally {
            role.attaching -= attaching;
        }
    }

    private void improvise(String place, Role self) {
        noteSeniority();
        while (budget > 0 && random.nextBoolean()) {
            budget--;
            act(place, self);
        }
    }

    private void act(String place, Role self) {
        String deed = pick(DEEDS);
        GameObject object = self != null && self.owner.isAlive() && random.nextBoolean() ? self.owner : pick(living());
        Role role = roles.isEmpty() || (self != null && random.nextBoolean()) ? self : pick(roles);
        story.add(deed + "(" + Entity.slot(object.id()) + ") {");
        try {
            if (perform(deed, object, role)) {
                nestings.add(deed + " in " + place);
            }
        } finally {
            story.add("}");
            noteSeniority();
        }
    }

    /** Tells whether it could be done. */
    private boolean perform(String deed, GameObject object, Role role) {
        boolean movable = !object.equals(scene.stage());
        return switch (deed) {
            case "spawn" -> when(world.size() < 14, () -> world.spawn());
            case "build" -> when(world.size() < 14 && !hazards.contains(Hazard.MEDDLING), () -> build(object));
            case "add" -> when(roles.size() < 30, () -> object.addBehaviour(cast(object)));
            case "run" -> when(roles.size() < 30 && object.isAttached(), () -> object.addBehaviourAndRun(cast(object)));
            case "finish" ->
                when(role != null && role.isCurrent(), () -> {
                    role.dismissed = true;
                    role.actor.finish();
                });
            case "detach" -> when(movable, object::detach);
            case "attach" -> when(true, object::attach);
            case "move" -> when(movable, () -> move(object, pick(living())));
            case "destroy" -> when(movable, object::destroy);
            case "send" -> when(true, () -> send(role));
            case "tag" -> object.hasTag(TAG) ? object.removeTag(TAG) : object.addTag(TAG);
            case "delay" -> when(true, () -> scene.callWithDelay(0, () -> improvise("a task", null)));
            case "clear" -> when(hazards.contains(Hazard.CLEARS) && random.nextInt(3) == 0, () -> sweep(scene::clear));
            case "fail" ->
                when(hazards.contains(Hazard.FAILURES), () -> {
                    throw new Planned();
                });
            case "loop" ->
                when(
                        hazards.contains(Hazard.LOOPS),
                        () -> world.query(Aspect.all()).forEach(row -> improvise("a loop", null)));
            default ->
                when(hazards.contains(Hazard.RESTORES) && world.extensions().isIdle(), this::restore);
        };
    }

    private void restore() {
        restored = true;
        sweep(() -> world.restore(snapshot));
    }

    /** What is added meanwhile may be swept away too. */
    private void sweep(Runnable edit) {
        swept = true;
        sweeps++;
        try {
            edit.run();
        } finally {
            sweeps--;
            roles.forEach(role -> role.dismissed |= !role.isCurrent());
        }
    }

    private void move(GameObject object, GameObject parent) {
        if (ancestry(parent).noneMatch(object::equals)) {
            if (subtree(object).anyMatch(below -> !below.behaviours().isEmpty())) {
                noteSenior(parent);
            }
            object.setParent(parent);
        }
    }

    private void build(GameObject parent) {
        Supplier<Actor> understudy = () -> {
            Actor actor = new Actor(this, "built" + random.nextInt(1000));
            actors.add(actor);
            return actor;
        };
        GameObjectBuilder child = scene.builder().withBehaviour(understudy);
        scene.builder()
                .withParent(parent)
                .withBehaviour(understudy)
                .withChild(child)
                .withChild(child)
                .build();
    }

    /** Gives an actor, new or finished, its next role. */
    private Actor cast(GameObject owner) {
        Actor actor = actors.isEmpty() || random.nextBoolean() ? null : pick(actors);
        if (actor == null || actor.hasOwner() || actor.role == null) {
            actor = new Actor(this, "a" + actors.size());
            actors.add(actor);
        }
        actor.role = new Role(actor, owner);
        roles.add(actor.role);
        return actor;
    }

    private void send(Role from) {
        Map<Role, Integer> due = new HashMap<>();
        roles.stream()
                .filter(role -> role.isCurrent() && role.stage == Role.Stage.AWAKE && role.attaching == 0)
                .forEach(role -> due.put(role, role.changes));
        Message<Cue> message = from != null && from.isCurrent() ? from.actor.send(new Cue()) : scene.send(new Cue());
        due.forEach((role, changes) -> check(
                role.changes != changes || role.actor == message.sender() || restored || role.heard.contains(message),
                role + " missed a message"));
    }

    private void frame() {
        Map<Role, Integer> due = new HashMap<>();
        roles.forEach(role -> role.updates = 0);
        roles.stream().filter(role -> role.stage == Role.Stage.AWAKE).forEach(role -> due.put(role, role.changes));
        updated.clear();
        world.update(FRAME);
        roles.forEach(role -> check(role.updates <= 1, role + " was updated twice"));
        due.forEach((role, changes) -> check(role.changes != changes || role.updates == 1, role + " was not updated"));
    }

    private void quietFrame() {
        budget = 0;
        frame();
        List<GameObject> roots = new ArrayList<>(scene.stage().children());
        if (hazards.contains(Hazard.RESTORES) || hazards.contains(Hazard.MEDDLING)) {
            // These two rearrange the tree behind the back of the list of seniors.
            List<GameObject> seen =
                    updated.stream().flatMap(role -> ancestry(role.owner)).toList();
            roots.sort(Comparator.comparingInt(seen::indexOf));
        } else {
            roots.sort(Comparator.comparingInt(seniority::indexOf));
        }
        List<?> inTreeOrder = Stream.concat(
                        Stream.of(scene.stage()), roots.stream().flatMap(this::subtree))
                .filter(GameObject::isAttached)
                .flatMap(object -> roles.stream().filter(role -> role.owner.equals(object)))
                .toList();
        check(updated.equals(inTreeOrder), "the order is " + updated + ", not " + inTreeOrder);
    }

    /** Catches up with the behaviours that have been added since the last look, by a builder too. */
    void noteSeniority() {
        for (Actor actor : actors) {
            if (actor.role == null && actor.hasOwner()) {
                actor.role = new Role(actor, actor.owner());
                roles.add(actor.role);
            }
        }
        for (Role role : roles) {
            if (!role.placed && role.isCurrent() && role.owner.isAlive()) {
                role.placed = true;
                noteSenior(role.owner);
            }
        }
    }

    private void noteSenior(GameObject object) {
        ancestry(object).filter(above -> !seniority.contains(above)).forEach(seniority::add);
    }

    private Stream<GameObject> ancestry(GameObject object) {
        return Stream.iterate(object, Objects::nonNull, GameObject::parent);
    }

    private Stream<GameObject> subtree(GameObject object) {
        return Stream.concat(Stream.of(object), object.children().stream().flatMap(this::subtree));
    }

    private List<GameObject> living() {
        return subtree(scene.stage()).toList();
    }

    private WorldListener meddler() {
        return new WorldListener() {
            @Override
            public void destroying(long entity) {
                improvise("a listener", null);
            }

            @Override
            public void parentChanged(long entity, long oldParent, long newParent) {
                improvise("a listener", null);
            }

            @Override
            public void detached(long entity) {
                improvise("a listener", null);
            }

            @Override
            public void attached(long entity) {
                improvise("a listener", null);
            }
        };
    }

    private void requirePlanned(Throwable failure) {
        if (failure.getCause() != null) {
            requirePlanned(failure.getCause());
        } else if (!(failure instanceof Planned)) {
            faults.add(failure + " at " + Arrays.asList(failure.getStackTrace()).subList(0, 8));
        }
        Arrays.stream(failure.getSuppressed()).forEach(this::requirePlanned);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static boolean when(boolean possible, Runnable deed) {
        if (possible) {
            deed.run();
        }
        return possible;
    }
}
