package dev.phalanx.samples.village;

import dev.phalanx.engine.Engine;
import dev.phalanx.input.PointerTap;
import dev.phalanx.render.view.Shape;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.GameObject;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Selects what is clicked on, or with the call button the next speaker in sight, and puts a ring round its feet. */
final class Selection extends Behaviour {
    /** The tag of those that the call button goes through. */
    static final String SPEAKER = "speaker";

    private static final Shape RING =
            Shape.ellipse(11, 5).withFill(0).withStroke(0xFFFFFFFF, 1.5f).withLayer("floor");

    private final Engine engine;
    private final Quest quest;
    private final GameObject hero;
    private @Nullable GameObject ring;

    Selection(Engine engine, Quest quest, GameObject hero) {
        this.engine = engine;
        this.quest = quest;
        this.hero = hero;
    }

    @Override
    protected void onInit() {
        // The engine has done the picking: the target is the front entity under the pointer.
        subscribe(PointerTap.class, tap -> select(scene().findById(tap.payload().target())));
    }

    @Override
    protected void onUpdate(float delta) {
        if (engine.input().justPressed(hero.id(), "call")) {
            List<GameObject> speakers = scene().findAllByTag(SPEAKER).stream()
                    .filter(this::isInSight)
                    .toList();
            int last = ring == null ? -1 : speakers.indexOf(ring.parent());
            if (!speakers.isEmpty()) {
                select(speakers.get((last + 1) % speakers.size()));
            } else if (quest.isPlaying()) {
                quest.say("Nobody is in sight.");
            }
        }
    }

    private void select(@Nullable GameObject target) {
        if (!quest.isPlaying()) {
            return;
        }
        if (ring != null) {
            ring.destroy();
            ring = null;
        }
        Selectable selectable = target == null ? null : target.findBehaviour(Selectable.class);
        if (selectable != null) {
            ring = scene().builder()
                    .withName("ring")
                    .with(RING)
                    .withParent(selectable.owner())
                    .localPos(0, selectable.owner().get(Sprite.class).sortOffsetY())
                    .build();
            selectable.answer.run();
        }
    }

    /** Whether an object's feet are in the picture. */
    private boolean isInSight(GameObject object) {
        Vector2f at = engine.renderer().worldToVirtual(object.position());
        return at.x > 0 && at.x < Village.WIDTH && at.y > 0 && at.y < Village.HEIGHT;
    }
}
