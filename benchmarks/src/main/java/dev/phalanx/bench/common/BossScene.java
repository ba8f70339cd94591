package dev.phalanx.bench.common;

import dev.phalanx.ecs.World;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Scene;

/** A scene with a boss, for workloads that must not notice it. */
public final class BossScene {
    private static final Attribute<Integer> ARMOUR = Attribute.of("armour");

    private BossScene() {}

    private record Hit() {}

    private static final class Boss extends Behaviour {
        @Override
        protected void onInit() {
            subscribe(Hit.class);
            fixedFrequency(60);
        }
    }

    /** The boss gets these components and no others. */
    public static void install(World world, Object... components) {
        Scene scene = Scene.install(world);
        scene.addGlobalBehaviourAndRun(new Boss());
        scene.builder()
                .withAttribute(ARMOUR, 3)
                .withBehaviour(Boss::new)
                .buildInto(scene.object(world.spawn(components)));
    }
}
