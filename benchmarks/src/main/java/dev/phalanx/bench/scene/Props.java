package dev.phalanx.bench.scene;

import dev.phalanx.bench.common.Motion;
import dev.phalanx.bench.common.PhalanxParts;
import dev.phalanx.ecs.World;
import dev.phalanx.scene.Scene;
import java.util.Arrays;

/** A scene of objects with one behaviour each. Every contestant has the same, and differs in how it calls them. */
final class Props {
    final World world = PhalanxParts.warmedWorld();
    final Scene scene = Scene.install(world);
    final Prop[] props;

    private int oldest;

    Props(int count) {
        props = new Prop[count];
        Arrays.setAll(props, index -> build(index, Prop.Gust.class));
    }

    /** Makes an object whose behaviour has subscribed to a type. */
    Prop build(int index, Class<?> subscription) {
        Prop prop = Prop.of(index);
        prop.subscribe(subscription);
        scene.builder().withBehaviour(prop).build();
        return prop;
    }

    /** One fixed step and one update. */
    void frame() {
        world.update(Motion.DELTA);
    }

    void loop() {
        for (Prop prop : props) {
            prop.tick(Motion.DELTA);
        }
    }

    void send() {
        scene.send(new Prop.Gust(Motion.DELTA));
    }

    void replaceOldest() {
        props[oldest].owner().destroy();
        props[oldest] = build(oldest, Prop.Gust.class);
        oldest = (oldest + 1) % props.length;
    }
}
