package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.rollback.Rollback;
import dev.phalanx.scene.Attribute;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.DelayedCall;
import dev.phalanx.scene.GameObject;
import dev.phalanx.scene.GameObjectBuilder;
import dev.phalanx.scene.Scene;
import dev.phalanx.scene.SceneRestored;
import dev.phalanx.scene.TagAdded;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/scene.md}. */
class SceneExamplesTest {
    record Health(int points) {}

    record Hit(int damage) {}

    static final Attribute<Integer> ARMOUR = Attribute.of("armour");

    static final class Guard extends Behaviour {
        @Override
        protected void onInit() {
            subscribe(Hit.class, hit -> {
                if (hit.payload().damage() > owner().attribute(ARMOUR)) {
                    hit.respond("down");
                    owner().destroy();
                }
            });
        }
    }

    static final class Garrison extends Behaviour {
        @Override
        protected void onInit() {
            subscribe(
                    SceneRestored.class,
                    restored -> scene().callWithDelay(0, () -> {
                        for (GameObject tower : scene().findAllByTag("tower")) {
                            if (tower.findBehaviour(Guard.class) == null) {
                                tower.addBehaviour(new Guard());
                            }
                        }
                    }));
        }
    }

    private final World world = new World();

    @Test
    void aGuardedTower() {
        Scene scene = Scene.install(world);
        GameObject tower = scene.builder()
                .withName("tower")
                .relativePos(0.5f, 0.9f)
                .withAttribute(ARMOUR, 3)
                .withBehaviour(Guard::new)
                .build();
        assertThat(scene.send(new Hit(3)).responses()).isEmpty();
        assertThat(tower.position()).isEqualTo(new Vector2f(400, 540));

        List<Object> answers = scene.send(new Hit(5)).responses(); // ["down"]
        assertThat(answers).containsExactly("down");
        assertThat(tower.isAlive()).isFalse();
    }

    @Test
    void theBuilder() {
        Scene scene = Scene.install(world);

        GameObjectBuilder barrel = scene.builder().withTag("barrel").localPos(10, 0);
        GameObject tank = scene.builder()
                .with(new Health(20))
                .globalPos(100, 50)
                .scale(2)
                .withChild(barrel)
                .build();

        assertThat(tank.children()).containsExactly(scene.findByTag("barrel"));
        assertThat(scene.findByTag("barrel").worldPosition()).isEqualTo(new Vector2f(120, 50));
    }

    @Test
    void aDelayedTask() {
        Scene scene = Scene.install(world);
        GameObject bomb = scene.builder().build();

        DelayedCall fuse = scene.callWithDelay(2, bomb::destroy);

        for (int frame = 0; frame < 8; frame++) {
            assertThat(bomb.isAlive()).isTrue();
            world.update(0.25f);
        }
        assertThat(bomb.isAlive()).isFalse();
        assertThat(fuse.cancel()).isFalse();
    }

    @Test
    void builtInMessagesInAnInbox() {
        GameObject door = Scene.install(world).builder().build();
        List<Long> marked = new ArrayList<>();

        world.addSystem(Phase.UPDATE, context -> {
            Inbox<TagAdded> tagged = context.inbox(TagAdded.class);
            return delta -> tagged.forEach(added -> marked.add(added.object().id()));
        });

        door.addTag("open");
        world.update(0);
        assertThat(marked).containsExactly(door.id());
    }

    @Test
    void behavioursArePutBackOnWhatAReplayHasSpawned() {
        Scene scene = Scene.install(world);
        scene.addGlobalBehaviourAndRun(new Garrison());
        Rollback<Boolean> rollback = Rollback.of(world, 8, (step, builds) -> {
            if (builds) {
                world.addTag(world.spawn(), "tower");
            }
        });
        rollback.advance(false);

        rollback.correct(0, true);
        rollback.advance(false);
        world.update(0);

        assertThat(scene.findByTag("tower").behaviours()).singleElement().isInstanceOf(Guard.class);
    }
}
