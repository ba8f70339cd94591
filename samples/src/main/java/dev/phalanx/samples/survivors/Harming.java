package dev.phalanx.samples.survivors;

import dev.phalanx.audio.Audio;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.World;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Harm;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.spatial.Neighbours;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;

/** Lets every weapon hurt the enemies around it. The dead are counted, and some leave a gem. */
final class Harming implements EntitySystem {
    private static final int HIT = 0xFFFFFFD0;
    /** In a small horde kills are few, so gems are less rare. */
    private static final int MOST_KILLS_PER_GEM = 20;

    private final World world;
    private final Audio audio;
    private final long hero;
    private final Query weapons;
    private final Neighbours struck = new Neighbours();
    private final FloatField x;
    private final FloatField y;
    private final FloatField radius;
    private final FloatField damage;
    private final FloatField health;
    private final FloatField survived;
    private final IntField flash;
    private final IntField kills;
    private final Resource<SpatialGrid> grid;

    Harming(SystemContext context, Audio audio, long hero) {
        this.audio = audio;
        this.hero = hero;
        world = context.world();
        grid = context.readResource(SpatialGrid.class);
        weapons = context.query(Aspect.all(Harm.class, Transform.class));
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
        radius = context.read(Harm.class).floatField(Harm::radius);
        damage = context.read(Harm.class).floatField(Harm::damage);
        health = context.write(Enemy.class).floatField(Enemy::health);
        survived = context.read(Hero.class).floatField(Hero::survived);
        flash = context.write(Sprite.class).intField(Sprite::flash);
        kills = context.write(Hero.class).intField(Hero::kills);
    }

    @Override
    public void update(float delta) {
        Night night = world.resource(Night.class);
        float power = delta * (1 + 0.6f * night.rank(Upgrade.POWER)) / Night.furyAfter(survived.get(hero));
        int killsPerGem = Math.min(MOST_KILLS_PER_GEM, 1 + night.horde() / 100);
        weapons.forEach(weapon -> {
            grid.get().findInRadius(x.get(weapon), y.get(weapon), radius.get(weapon), struck);
            for (int i = 0; i < struck.size(); i++) {
                hurt(struck.entity(i), power * damage.get(weapon), killsPerGem);
            }
        });
    }

    private void hurt(long enemy, float amount, int killsPerGem) {
        health.add(enemy, -amount);
        flash.set(enemy, HIT);
        if (health.get(enemy) <= 0) {
            audio.playAt(Sounds.DEATH, x.get(enemy), y.get(enemy));
            kills.add(hero, 1);
            if (kills.get(hero) % killsPerGem == 0) {
                long gem = world.spawn(Cast.GEM);
                x.set(gem, x.get(enemy));
                y.set(gem, y.get(enemy));
            }
            world.destroy(enemy);
        }
    }
}
