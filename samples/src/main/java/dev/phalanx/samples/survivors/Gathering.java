package dev.phalanx.samples.survivors;

import dev.phalanx.audio.Audio;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.samples.survivors.Parts.Gem;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.spatial.Transform;

/** Draws nearby gems to the hero, and collects those that arrive. */
final class Gathering implements EntitySystem {
    private static final float REACH = 6;
    private static final float PULL = 150;

    private final World world;
    private final Audio audio;
    private final long hero;
    private final Query lying;
    private final FloatField x;
    private final FloatField y;
    private final IntField gems;

    Gathering(SystemContext context, Audio audio, long hero) {
        this.audio = audio;
        this.hero = hero;
        world = context.world();
        lying = context.query(Aspect.all(Gem.class, Transform.class));
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
        gems = context.write(Hero.class).intField(Hero::gems);
    }

    @Override
    public void update(float delta) {
        float magnet = 32 + 20 * world.resource(Night.class).rank(Upgrade.BOOTS);
        lying.forEach(row -> {
            float dx = x.get(hero) - x.get(row);
            float dy = y.get(hero) - y.get(row);
            float distance = (float) Math.sqrt(dx * dx + dy * dy);
            if (distance < REACH) {
                gems.add(hero, 1);
                audio.play(Sounds.GEM);
                world.destroy(row.entity());
            } else if (distance < magnet) {
                x.add(row, dx / distance * PULL * delta);
                y.add(row, dy / distance * PULL * delta);
            }
        });
    }
}
