package dev.phalanx.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A scene whose behaviours write each call to one log. An update is a quarter second, and two fixed steps. */
abstract class SceneFixture {
    static final float FRAME = 0.25f;
    static final Attribute<Integer> ARMOUR = Attribute.of("armour");

    record Hit(int damage) {}

    record Ping() {}

    record Health(int points) {}

    final World world = World.builder().fixedStep(FRAME / 2).build();
    final Scene scene = Scene.install(world);
    final List<String> log = new ArrayList<>();

    /** Logs "name.call", and then does what it has been given for that call. */
    class Probe extends Behaviour {
        private final Map<String, Consumer<Probe>> deeds = new HashMap<>();

        Probe(String name) {
            super(name);
        }

        Probe on(String call, Consumer<Probe> deed) {
            deeds.merge(call, deed, Consumer::andThen);
            return this;
        }

        Probe once(String call, Consumer<Probe> deed) {
            boolean[] done = {false};
            return on(call, self -> {
                if (!done[0]) {
                    done[0] = true;
                    deed.accept(self);
                }
            });
        }

        Probe failingIn(String call) {
            return once(call, self -> {
                throw new ArithmeticException(name() + " in " + call);
            });
        }

        Probe hearing(Class<?>... types) {
            return on("init", self -> Arrays.stream(types).forEach(self::subscribe));
        }

        @Override
        protected void onInit() {
            called("init", "");
        }

        @Override
        protected void onAttach() {
            called("attach", "");
        }

        @Override
        protected void onUpdate(float delta) {
            called("update", delta == FRAME ? "" : "(" + delta + ")");
        }

        @Override
        protected void onFixedUpdate(float delta) {
            called("fixed", "(" + delta + ")");
        }

        @Override
        protected void onMessage(Message<?> message) {
            called("got", " " + words(message.payload()));
        }

        @Override
        protected void onDetach() {
            called("detach", "");
        }

        @Override
        protected void onFinish() {
            called("finish", "");
        }

        @Override
        protected void onRemove() {
            called("remove", "");
        }

        private void called(String call, String detail) {
            log.add(name() + "." + call + detail);
            deeds.getOrDefault(call, self -> {}).accept(this);
        }
    }

    private final Map<GameObject, String> names = new HashMap<>(Map.of(scene.stage(), "stage"));

    GameObject object(String name) {
        GameObject object = scene.object(world.spawn());
        object.setName(name);
        names.put(object, name);
        return object;
    }

    GameObject child(GameObject parent, String name) {
        GameObject child = object(name);
        parent.addChild(child);
        return child;
    }

    /** Starts a probe, and forgets all that has been logged. */
    Probe running(GameObject owner, Probe probe) {
        owner.addBehaviourAndRun(probe);
        log.clear();
        return probe;
    }

    Probe running(GameObject owner, String name) {
        return running(owner, new Probe(name));
    }

    /** Starts a global behaviour that has a handler, and logs nothing itself. */
    <T> Behaviour handle(Class<T> type, Consumer<Message<T>> handler) {
        Behaviour behaviour = new Behaviour("handler") {};
        behaviour.subscribe(type, handler);
        return scene.addGlobalBehaviourAndRun(behaviour);
    }

    /** Logs the messages of these types from now on. */
    void overhear(Class<?>... types) {
        for (Class<?> type : types) {
            handle(type, message -> log.add(words(message.payload())));
        }
    }

    /** What a new system's inbox gets, as its phase runs. */
    List<String> inbox(Phase phase, Class<?> type) {
        List<String> got = new ArrayList<>();
        world.addSystem(phase, context -> {
            // Naming an object is a call on the scene.
            context.world();
            Inbox<?> inbox = context.inbox(type);
            return delta -> inbox.forEach(event -> got.add(words(event)));
        });
        return got;
    }

    void update() {
        world.update(FRAME);
    }

    /** Checks all that has been logged since the last check. */
    void expect(String... entries) {
        assertThat(log).containsExactly(entries);
        log.clear();
    }

    /** A record as its class and values, with objects by the name that they have or had. */
    String words(Object payload) {
        if (payload instanceof GameObject object) {
            return Objects.toString(names.computeIfAbsent(object, key -> key.isAlive() ? key.name() : null), "?");
        }
        if (!(payload instanceof Record)) {
            return payload.toString();
        }
        StringBuilder words = new StringBuilder(payload.getClass().getSimpleName());
        for (var component : payload.getClass().getRecordComponents()) {
            try {
                words.append(' ').append(words(component.getAccessor().invoke(payload)));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return words.toString();
    }
}
