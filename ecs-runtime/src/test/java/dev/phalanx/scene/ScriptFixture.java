package dev.phalanx.scene;

import dev.phalanx.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A scene with one object and a log, for the tests of the ready-made behaviours. */
abstract class ScriptFixture {
    static final float FRAME = 0.25f;

    record Hit(int damage) {}

    final World world = new World();
    final Scene scene = Scene.install(world);
    final GameObject hero = scene.builder().withName("hero").build();
    final List<String> log = new ArrayList<>();

    Consumer<Object> say(String line) {
        return self -> log.add(line);
    }

    /** Logs its start and its end, and runs until it is ended. */
    FuncBehaviour helper(String name) {
        return new FuncBehaviour(name).doOnInit(say("+" + name)).doOnFinish(say("-" + name));
    }

    /** What has been logged since the last call. */
    String heard() {
        String lines = String.join(" ", log);
        log.clear();
        return lines;
    }

    String update() {
        world.update(FRAME);
        return heard();
    }

    /** The log of each of some updates. */
    List<String> updates(int count) {
        return Stream.generate(this::update).limit(count).toList();
    }
}
