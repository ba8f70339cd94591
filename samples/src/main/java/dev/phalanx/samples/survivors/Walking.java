package dev.phalanx.samples.survivors;

import dev.phalanx.ecs.BooleanField;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.IntField;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.input.Input;
import dev.phalanx.render.view.Sprite;
import dev.phalanx.render.view.SpriteAnimation;
import dev.phalanx.samples.survivors.Parts.Enemy;
import dev.phalanx.samples.survivors.Parts.Hero;
import dev.phalanx.spatial.Neighbours;
import dev.phalanx.spatial.SpatialGrid;
import dev.phalanx.spatial.Transform;

/** Moves the hero as the player says, and lets the enemies in reach bite. */
final class Walking implements EntitySystem {
    private static final float SPEED = 56;
    private static final float REACH = 8;
    private static final int BITTEN = 0xFF2030C0;

    private final Input input;
    private final long hero;
    private final Resource<Night> night;
    private final Resource<SpatialGrid> enemies;
    private final Neighbours biters = new Neighbours();
    private final FloatField x;
    private final FloatField y;
    private final FloatField health;
    private final FloatField bite;
    private final FloatField stride;
    private final IntField flash;
    private final BooleanField facesLeft;

    Walking(SystemContext context, Input input, long hero) {
        this.input = input;
        this.hero = hero;
        night = context.readResource(Night.class);
        enemies = context.readResource(SpatialGrid.class);
        x = context.write(Transform.class).floatField(Transform::x);
        y = context.write(Transform.class).floatField(Transform::y);
        health = context.write(Hero.class).floatField(Hero::health);
        bite = context.read(Enemy.class).floatField(Enemy::bite);
        stride = context.write(SpriteAnimation.class).floatField(SpriteAnimation::speed);
        flash = context.write(Sprite.class).intField(Sprite::flash);
        facesLeft = context.write(Sprite.class).booleanField(Sprite::flipX);
    }

    @Override
    public void update(float delta) {
        float dx = push("right") - push("left");
        float dy = push("down") - push("up");
        float length = (float) Math.sqrt(dx * dx + dy * dy);
        float step = (SPEED + 12 * night.get().rank(Upgrade.BOOTS)) * delta / Math.max(1, length);
        x.add(hero, dx * step);
        y.add(hero, dy * step);
        stride.set(hero, Math.min(1, length));
        if (dx != 0) {
            facesLeft.set(hero, dx < 0);
        }

        float change = night.get().rank(Upgrade.HEART);
        enemies.get().findInRadius(x.get(hero), y.get(hero), REACH, biters);
        for (int i = 0; i < biters.size(); i++) {
            change -= bite.get(biters.entity(i));
        }
        health.set(hero, Math.min(Night.FULL_HEALTH, health.get(hero) + change * delta));
        flash.set(hero, biters.size() > 0 ? BITTEN : 0);
    }

    /** From 0 to 1: a stick reads below 0 when it points the other way. */
    private float push(String direction) {
        return Math.max(0, Math.min(1, input.axis(hero, direction)));
    }
}
